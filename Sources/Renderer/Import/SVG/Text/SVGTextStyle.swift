import LaminaSupport
import LaminaText

/// The inherited properties that only text needs.
struct SVGTextStyle {
  /// An element, and by way of its style those around it.
  final class Source {
    private let element: SVGElement
    /// The element's own, still with its parent's source.
    private let style: SVGStyle

    private(set) lazy var resolved = style.text.inherited(by: element, style: style)

    init(element: SVGElement, style: SVGStyle) {
      self.element = element
      self.style = style
    }
  }

  struct WhiteSpace {
    var keepsSpaces = false
    var keepsLines = false
    var wraps = true
  }

  enum LineHeight {
    case normal
    case multiple(Double)
    case points(Double)
  }

  /// A percentage is inherited as one, and is of the size of the font that it ends up with.
  private struct Spacing {
    var points = 0.0
    var share = 0.0

    init() {}

    init?(_ text: String, style: SVGStyle) {
      guard text != "normal" else { return }
      guard let fixed = style.length(text, whole: 0), let atOne = style.length(text, whole: 1) else { return nil }
      points = fixed
      share = atOne - fixed
    }
  }

  private var run = RunStyle()
  private var letterSpacing = Spacing(), wordSpacing = Spacing()
  /// By the property that sets them. A later one of these outranks an earlier one.
  private var variantFeatures: [String: Int] = [:], featureSettings: [String: Int] = [:]
  private var lineHeight = LineHeight.normal
  private(set) var anchor = 0.0
  private(set) var baseline: Baseline?
  private(set) var whiteSpace = WhiteSpace()
  private(set) var isRightToLeft = false
  private(set) var isVertical = false
  private(set) var orientation = TextStyle.Orientation.mixed
  private(set) var alignment = "start"
  private(set) var cutsLongWords = false
  private var casing = "none"

  init() { run.font.source = .families(["serif"]) }

  func runStyle(size: Double, fonts: FontCollection?) -> RunStyle {
    var style = run
    style.font.size = size
    style.font.embedded = fonts
    style.letterSpacing = letterSpacing.points + letterSpacing.share * size
    style.wordSpacing = wordSpacing.points + wordSpacing.share * size
    style.font.features = variantFeatures.merging(featureSettings) { _, setting in setting }
    style.lineHeight =
      switch lineHeight {
      case .normal: nil
      case .multiple(let multiple): multiple
      case .points(let points): size > 0 ? points / size : nil
      }
    return style
  }

  /// The text after `text-transform`.
  func cased(_ text: String, startsWord: Bool) -> String {
    switch casing {
    case "uppercase": return text.uppercased()
    case "lowercase": return text.lowercased()
    case "capitalize":
      let before = [startsWord] + text.map(\.isWhitespace)
      return zip(text, before).map { $1 ? $0.uppercased() : String($0) }.joined()
    default: return text
    }
  }

  private func inherited(by element: SVGElement, style: SVGStyle) -> SVGTextStyle {
    var settings: [Setting] = []
    // The shorthand is no attribute.
    for setting in element.attributes.filter({ $0.name != .font }) + element.declarations.settings {
      if setting.value == "initial" {
        settings.append(Setting(name: setting.name, value: Self.initialValues[setting.name] ?? "normal"))
      } else if setting.value == "inherit" || setting.value.isReset {
        settings.removeAll { $0.name == setting.name || (setting.name == .font && Self.partsOfFont.contains($0.name)) }
      } else {
        settings.append(setting)
      }
    }
    var text = self
    for setting in settings {
      let value = style.substituted(setting.value)
      text.applyToFont(setting.name, value, inheritedWeight: run.font.weight.value, style: style)
      text.applyToLayout(setting.name, value, style: style)
    }
    return text
  }

  private mutating func applyToFont(_ name: Name, _ value: String, inheritedWeight: Double, style: SVGStyle) {
    switch name {
    case .fontFamily: if !value.isEmpty { run.font.source = .families(fontFamilies(value)) }
    case .fontWeight:
      run.font.weight = fontWeight(value, inherited: inheritedWeight).map(Font.Weight.init) ?? run.font.weight
    case .fontStyle: run.font.isItalic = isItalic(fontStyle: value) ?? run.font.isItalic
    case .fontStretch: run.font.stretch = fontStretch(value) ?? run.font.stretch
    case .fontVariationSettings: run.font.variations = taggedValues(value) ?? run.font.variations
    case .fontFeatureSettings:
      featureSettings = taggedValues(value)?.mapValues { $0.integer(0, 0xFFFF) } ?? featureSettings
    case .fontKerning: variantFeatures["kern"] = value == "none" ? 0 : nil
    case .kerning: variantFeatures["kern"] = value == "0" ? 0 : nil
    case .fontVariant, .fontVariantCaps, .fontVariantLigatures, .fontVariantNumeric:
      setVariants(name, to: Scanner(value).words)
    case .font:
      guard let font = FontShorthand(value) else { return }
      for name in [Name.fontWeight, .fontStyle, .fontStretch] {
        for word in ["normal"] + font.keywords.filter({ $0 != "normal" }) {
          applyToFont(name, word, inheritedWeight: inheritedWeight, style: style)
        }
      }
      setVariants(.fontVariant, to: font.keywords)
      run.font.source = .families(fontFamilies(font.families))
      for name in [Name.fontKerning, .fontFeatureSettings, .fontVariationSettings] {
        applyToFont(name, "normal", inheritedWeight: inheritedWeight, style: style)
      }
      applyToLayout(.lineHeight, font.lineHeight ?? "normal", style: style)
    default: break
    }
  }

  private mutating func setVariants(_ name: Name, to words: [String]) {
    if name == .fontVariant || name == .fontVariantCaps {
      run.hasSmallCapitals = words.contains { $0.hasSuffix("small-caps") }
    }
    for (property, keywords) in Self.variants where name == .fontVariant || name == property {
      for tag in keywords.values.flatMap(\.keys) { variantFeatures[tag] = nil }
      for word in words { variantFeatures.merge(keywords[word] ?? [:]) { _, new in new } }
    }
  }

  private mutating func applyToLayout(_ name: Name, _ value: String, style: SVGStyle) {
    switch name {
    case .letterSpacing: letterSpacing = Spacing(value, style: style) ?? letterSpacing
    case .wordSpacing: wordSpacing = Spacing(value, style: style) ?? wordSpacing
    case .lang, .xmlLang: run.language = languageTag(value)
    case .textAnchor: anchor = Self.anchors[value] ?? anchor
    case .dominantBaseline: baseline = value == "auto" ? nil : Baseline(value) ?? baseline
    case .xmlSpace: whiteSpace.keepsSpaces = value == "preserve"
    case .whiteSpace: whiteSpace = Self.whiteSpaces[value] ?? whiteSpace
    case .direction: isRightToLeft = ["ltr": false, "rtl": true][value] ?? isRightToLeft
    case .writingMode: isVertical = Self.writingModes[value] ?? isVertical
    case .textOrientation: orientation = Self.orientations[value] ?? orientation
    case .textTransform: if ["none", "uppercase", "lowercase", "capitalize"].contains(value) { casing = value }
    case .textAlign: if ["left", "center", "right", "start", "end", "justify"].contains(value) { alignment = value }
    case .overflowWrap, .wordWrap, .wordBreak: cutsLongWords = ["break-word", "anywhere", "break-all"].contains(value)
    case .lineHeight:
      guard let points = value == "normal" ? 0 : style.length(value, whole: style.fontSize), points >= 0 else { return }
      lineHeight = value == "normal" ? .normal : Double(value) == nil ? .points(points) : .multiple(points)
    default: break
    }
  }

  private static let partsOfFont: [Name] = [
    .fontFamily, .fontWeight, .fontStyle, .fontStretch, .fontVariant, .fontVariantCaps, .fontVariantLigatures,
    .fontVariantNumeric, .fontKerning, .fontFeatureSettings, .fontVariationSettings, .lineHeight,
  ]
  /// Where it is not `normal`.
  private static let initialValues: [Name: String] = [
    .font: "medium serif", .fontFamily: "serif", .textAnchor: "start", .dominantBaseline: "auto", .direction: "ltr",
    .writingMode: "horizontal-tb", .textOrientation: "mixed", .textTransform: "none", .textAlign: "start",
  ]
  private static let anchors = ["start": 0, "middle": 0.5, "end": 1]
  private static let orientations: [String: TextStyle.Orientation] = [
    "mixed": .mixed, "upright": .upright, "sideways": .sideways,
  ]
  private static let writingModes = [
    "tb": true, "tb-rl": true, "vertical-rl": true, "vertical-lr": true, "horizontal-tb": false, "lr": false,
    "lr-tb": false, "rl": false, "rl-tb": false,
  ]
  private static let whiteSpaces = [
    "normal": WhiteSpace(), "nowrap": WhiteSpace(wraps: false), "pre-line": WhiteSpace(keepsLines: true),
    "pre": WhiteSpace(keepsSpaces: true, keepsLines: true, wraps: false),
    "pre-wrap": WhiteSpace(keepsSpaces: true, keepsLines: true),
    "break-spaces": WhiteSpace(keepsSpaces: true, keepsLines: true),
  ]
  /// For each property, the OpenType features of its keywords.
  private static let variants: [Name: [String: [String: Int]]] = [
    .fontVariantCaps: ["all-small-caps": ["c2sc": 1], "titling-caps": ["titl": 1], "unicase": ["unic": 1]],
    .fontVariantLigatures: [
      "none": ["liga": 0, "clig": 0, "calt": 0], "no-common-ligatures": ["liga": 0, "clig": 0],
      "discretionary-ligatures": ["dlig": 1], "historical-ligatures": ["hlig": 1], "no-contextual": ["calt": 0],
    ],
    .fontVariantNumeric: [
      "lining-nums": ["lnum": 1], "oldstyle-nums": ["onum": 1], "proportional-nums": ["pnum": 1],
      "tabular-nums": ["tnum": 1], "diagonal-fractions": ["frac": 1], "ordinal": ["ordn": 1],
      "slashed-zero": ["zero": 1],
    ],
  ]
}
