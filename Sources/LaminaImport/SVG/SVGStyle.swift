import LaminaGeometry
import LaminaRaster
import LaminaSupport
import LaminaText

/// The inherited properties at an element. A value that cannot be read leaves the inherited one.
struct SVGStyle {
  indirect enum Ink {
    case none, currentColor
    case color(Color)
    case server(id: String, fallback: Ink)
    case contextFill, contextStroke
  }

  enum Axis { case x, y, diagonal }

  var fill = Ink.color(.black), stroke = Ink.none
  var fillOpacity = 1.0, strokeOpacity = 1.0
  var fillRule = FillRule.nonZero, clipRule = FillRule.nonZero
  var line = StrokeStyle(miterLimit: 4)
  var strokesFirst = false
  var color = Color.black
  /// The inks of the `use` or the marked shape that this is drawn for.
  var context: (fill: Ink, stroke: Ink) = (.none, .none)
  var isVisible = true
  var font = Font(source: .families(["serif"]), size: 16)
  var letterSpacing = 0.0
  var textAnchor = 0.0
  /// How far the baseline lies below the text's y, in ems.
  var baselineShift = 0.0
  /// How far superscripts have raised the baseline, in points.
  var rise = 0.0
  var keepsSpaces = false
  var filter = ImageFilter.best
  var markers: (start: String?, middle: String?, end: String?) = (nil, nil, nil)
  var variables: [String: String] = [:]
  /// What percentages are of.
  var viewport = Size(width: 100, height: 100)
  var rootViewport = Size(width: 100, height: 100)
  var rootFontSize = 16.0

  /// The inks for what is drawn on this element's behalf. They never refer to a context again.
  var inksAsContext: (fill: Ink, stroke: Ink) {
    func resolved(_ ink: Ink) -> Ink {
      switch ink {
      case .contextFill: context.fill
      case .contextStroke: context.stroke
      case .server(let id, let fallback): .server(id: id, fallback: resolved(fallback))
      case .none, .currentColor, .color: ink
      }
    }
    return (resolved(fill), resolved(stroke))
  }

  func inherited(by element: Element, warnings: Warnings) -> SVGStyle {
    var style = self
    // The font's size comes first, since other lengths may be in ems.
    for (name, value) in element.declarations where name.hasPrefix("--") { style.variables[name] = value }
    if let size = element.property("font-size", fontSize) { style.font.size = size }
    for (name, value) in element.attributes { style.set(name, to: value, parent: self, warnings: warnings) }
    for (name, value) in element.declarations { style.set(name, to: value, parent: self, warnings: warnings) }
    return style
  }

  private mutating func set(_ name: String, to written: String, parent: SVGStyle, warnings: Warnings) {
    // Every inherited property has a longer name than the attributes of geometry.
    guard name.utf8.count > 3 else { return }
    var value: String { substituted(written.trimmed) }
    func read<Value>(_ key: WritableKeyPath<SVGStyle, Value>, _ parsed: @autoclosure () -> Value?) -> Value {
      value == "inherit" ? parent[keyPath: key] : parsed() ?? self[keyPath: key]
    }
    switch name {
    case "fill": fill = Self.ink(value) ?? read(\.fill, nil)
    case "stroke": stroke = Self.ink(value) ?? read(\.stroke, nil)
    case "fill-opacity": fillOpacity = Self.opacity(value) ?? read(\.fillOpacity, nil)
    case "stroke-opacity": strokeOpacity = Self.opacity(value) ?? read(\.strokeOpacity, nil)
    case "fill-rule": fillRule = FillRule(rawValue: value) ?? read(\.fillRule, nil)
    case "clip-rule": clipRule = read(\.clipRule, FillRule(rawValue: value))
    case "stroke-width":
      line.lineWidth = length(value, .diagonal).flatMap { $0 < 0 ? nil : $0 } ?? read(\.line.lineWidth, nil)
    case "stroke-linecap": line.lineCap = LineCap(rawValue: value) ?? read(\.line.lineCap, nil)
    case "stroke-linejoin": line.lineJoin = LineJoin(rawValue: value) ?? read(\.line.lineJoin, nil)
    case "stroke-miterlimit":
      line.miterLimit = Double(value).flatMap { $0 >= 1 && $0.isFinite ? $0 : nil } ?? read(\.line.miterLimit, nil)
    case "stroke-dasharray": line.dash = value == "inherit" ? parent.line.dash : lengths(value, .diagonal)
    case "stroke-dashoffset": line.dashPhase = length(value, .diagonal) ?? read(\.line.dashPhase, nil)
    case "paint-order":
      strokesFirst = read(\.strokesFirst, value.split(separator: " ").first { $0 != "markers" } == "stroke")
    case "color": color = Color.parse(css: value) ?? read(\.color, nil)
    case "visibility": isVisible = read(\.isVisible, ["visible": true, "hidden": false, "collapse": false][value])
    case "font-family": font.source = read(\.font.source, .families(fontFamilies(value)))
    case "font-weight": font.weight = read(\.font.weight, Self.weight(value))
    case "font-style": font.isItalic = read(\.font.isItalic, value == "italic" || value.hasPrefix("oblique"))
    case "font": setFont(shorthand: value, parent: parent)
    case "text-anchor": textAnchor = read(\.textAnchor, ["start": 0, "middle": 0.5, "end": 1][value])
    case "dominant-baseline", "alignment-baseline":
      baselineShift =
        ["middle": 0.27, "central": 0.35, "hanging": 0.74, "text-before-edge": 0.92, "text-after-edge": -0.23][value]
        ?? 0
    case "baseline-shift":
      rise =
        parent.rise
        + (["super": 0.4, "sub": -0.2][value].map { $0 * parent.font.size } ?? length(value, whole: font.size) ?? 0)
    case "xml:space", "white-space": keepsSpaces = value.hasPrefix("pre")
    case "image-rendering": filter = ["pixelated", "optimizeSpeed", "crisp-edges"].contains(value) ? .nearest : .best
    case "marker-start": markers.start = read(\.markers.start, .some(Self.reference(value)?.id))
    case "marker-mid": markers.middle = read(\.markers.middle, .some(Self.reference(value)?.id))
    case "marker-end": markers.end = read(\.markers.end, .some(Self.reference(value)?.id))
    case "marker": markers = (Self.reference(value)?.id, Self.reference(value)?.id, Self.reference(value)?.id)
    case "letter-spacing": letterSpacing = read(\.letterSpacing, length(value, whole: font.size) ?? 0)
    case "vector-effect", "text-decoration", "word-spacing", "writing-mode", "textLength", "font-variant",
      "text-transform":
      if !["none", "normal", "0", "0px", "0em", "lr", "lr-tb", "horizontal-tb", "inherit"].contains(value) {
        warnings.add("SVG: \(name) is ignored")
      }
    default: break
    }
  }

  private mutating func setFont(shorthand: String, parent: SVGStyle) {
    let words = shorthand.split(separator: " ").map(String.init)
    let sizes = words.map { Double($0) == nil ? parent.fontSize(String($0.prefix { $0 != "/" })) : nil }
    guard let index = sizes.firstIndex(where: { $0 != nil }), let size = sizes[index] else { return }
    font = Font(source: .families(fontFamilies(words[(index + 1)...].joined(separator: " "))), size: size)
    font.weight = words[..<index].compactMap(Self.weight).last ?? .regular
    font.isItalic = words[..<index].contains { $0 == "italic" || $0 == "oblique" }
  }

  private static func weight(_ text: String) -> Font.Weight? {
    (["normal": 400, "bold": 700, "bolder": 700, "lighter": 300][text] ?? Double(text)).map {
      Font.Weight($0.clamped(1, 1000))
    }
  }

  private func fontSize(_ text: String) -> Double? {
    let named: [String: Double] = [
      "xx-small": 9, "x-small": 10, "small": 13, "medium": 16, "large": 18, "x-large": 24, "xx-large": 32,
      "larger": font.size * 1.2,
      "smaller": font.size / 1.2,
    ]
    return named[text] ?? length(text, whole: font.size).flatMap { $0 < 0 ? nil : $0 }
  }

  /// The value of a `var(--name, fallback)`.
  func substituted(_ value: String) -> String {
    guard value.hasPrefix("var("), value.hasSuffix(")") else { return value }
    let parts = value.dropFirst(4).dropLast().split(separator: ",", maxSplits: 1).map(\.trimmed)
    return parts.first.flatMap { variables[$0.lowercased()] } ?? parts.dropFirst().first ?? ""
  }

  func length(_ text: String?, _ axis: Axis) -> Double? {
    let diagonal = Point(viewport.width, viewport.height).length / 2.0.squareRoot()
    return length(text, whole: axis == .x ? viewport.width : axis == .y ? viewport.height : diagonal)
  }

  func lengths(_ text: String?, _ axis: Axis) -> [Double] {
    text?.split { $0 == "," || $0.isWhitespace }.compactMap { length(String($0), axis) } ?? []
  }

  /// `whole` is 100%.
  func length(_ text: String?, whole: Double) -> Double? {
    guard var scanner = text.map(Scanner.init) else { return nil }
    scanner.skipSpace()
    guard let number = scanner.number() else { return nil }
    switch scanner.unit() {
    case "", "px": return number
    case "%": return number * whole / 100
    case "pt": return number * 4 / 3
    case "pc": return number * 16
    case "in": return number * 96
    case "cm": return number * 96 / 2.54
    case "mm": return number * 96 / 25.4
    case "q": return number * 96 / 101.6
    case "em", "ic": return number * font.size
    case "ex", "ch": return number * font.size / 2
    case "rem": return number * rootFontSize
    case "vw": return number * rootViewport.width / 100
    case "vh": return number * rootViewport.height / 100
    case "vmin": return number * min(rootViewport.width, rootViewport.height) / 100
    case "vmax": return number * max(rootViewport.width, rootViewport.height) / 100
    default: return nil
    }
  }

  static func opacity(_ text: String?) -> Double? {
    guard var scanner = text.map(Scanner.init), let number = scanner.number(), case let unit = scanner.unit(),
      unit == "" || unit == "%"
    else { return nil }
    return (unit == "" ? number : number / 100).clamped(0, 1)
  }

  /// The id in a `url(#id)`, and what follows it.
  static func reference(_ text: String?) -> (id: String, rest: String)? {
    guard let text, text.hasPrefix("url("), let end = text.firstIndex(of: ")") else { return nil }
    let address = text[..<end].dropFirst(4).filter { $0 != "'" && $0 != "\"" }.trimmed
    return (address.hasPrefix("#") ? String(address.dropFirst()) : address, text[end...].dropFirst().trimmed)
  }

  static func ink(_ text: String, allowsServer: Bool = true) -> Ink? {
    if let color = Color.parse(css: text) { return .color(color) }
    if allowsServer, let (id, rest) = reference(text) {
      return .server(id: id, fallback: ink(rest, allowsServer: false) ?? .none)
    }
    switch text.lowercased() {
    case "none": return Ink.none
    case "currentcolor": return .currentColor
    case "context-fill": return .contextFill
    case "context-stroke": return .contextStroke
    default: return text.hasPrefix("#") ? Color.parse(css: String(text.prefix { $0 != " " })).map(Ink.color) : nil
    }
  }

  /// A property that is a plain colour.
  func color(_ text: String?) -> Color? {
    text.map(substituted).flatMap { $0.lowercased() == "currentcolor" ? color : Color.parse(css: $0) }
  }
}
