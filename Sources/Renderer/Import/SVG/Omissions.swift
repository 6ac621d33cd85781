import LaminaSupport

/// Warns of the properties, values and units of an SVG file that can change its picture and are not drawn.
struct Omissions {
  let warnings: Warnings

  /// Those of CSS. One that CSS does not have is dropped by browsers too.
  private static let functions: Set = [
    "abs", "acos", "asin", "atan", "atan2", "attr", "contrast-color", "cos", "env", "exp", "hypot", "if", "log", "mod",
    "pow", "progress", "random", "rem", "round", "sibling-count", "sibling-index", "sign", "sin", "sqrt", "tan",
  ]
  private static let units: Set = ["lh", "rlh", "cap", "rcap"]
  /// Where CSS's values do not stand.
  private static let verbatim: Set<Name> = [
    .id, .class, .style, .href, .d, .points, .path, .values, .fontFamily, .in, .in2, .result, .src,
  ]
  private static let keywords: [Name: Set<String>] = [
    .strokeLinejoin: ["arcs", "miter-clip"], .mixBlendMode: ["plus-darker"],
    .vectorEffect: ["non-scaling-size", "non-rotation", "fixed-position"],
    .textTransform: ["full-width", "full-size-kana", "math-auto"], .writingMode: ["sideways-lr", "sideways-rl"],
    .font: ["caption", "icon", "menu", "message-box", "small-caption", "status-bar"],
    .fontVariantCaps: ["petite-caps", "all-petite-caps"], .fontVariantNumeric: ["stacked-fractions"],
    .fontVariant: ["petite-caps", "all-petite-caps", "sub", "super"], .display: ["contents"],
  ]
  private static let ofBoxes: [Name] = [.border, .borderRadius, .boxShadow, .backgroundImage, .padding]

  func notice(_ element: SVGElement) {
    for setting in element.attributes { notice(setting, of: element) }
    for setting in element.declarations.settings { notice(setting, of: element) }
    for (_, value) in element.declarations.variables { noticeUnitsAndFunctions(in: value) }
    for property in element.declarations.undrawn { notice(property, of: element) }
    for (name, value) in element.otherAttributes where Self.presentationAttributes.contains(name) {
      if let property = UndrawnProperty(name: name, value: value) { notice(property, of: element) }
    }
  }

  private static let presentationAttributes: Set = [
    "clip", "color-interpolation", "font-size-adjust", "glyph-orientation-horizontal", "glyph-orientation-vertical",
  ]

  private func notice(_ property: UndrawnProperty, of element: SVGElement) {
    let applies =
      switch property.scope {
      case .any: true
      case .text: element.holdsText
      case .box: element.isHTML || element.parent == nil
      case .html: element.isHTML
      case .unwrappedText: element.name == "text" && element.holdsText && element.children.allSatisfy { $0[.x] == nil }
      }
    if applies { warnings.add("SVG: \(property.name) is ignored") }
  }

  private func notice(_ setting: Setting, of element: SVGElement) {
    let (name, value) = (setting.name, setting.value)
    // Most values are a bare number, a short colour or a long list of numbers.
    guard let last = value.utf8.last, !last.isDigit || value.utf8.count > 12, value.utf8.first != UInt8(ascii: "#"),
      !Self.isVerbatim[name.index]
    else { return }
    if value.utf8.contains(where: \.isDigit) || last == UInt8(ascii: ")") { noticeUnitsAndFunctions(in: value) }
    if Self.areKeywordsMissing[name.index], Self.keywords[name]?.contains(value) == true {
      warnings.add("SVG: \(name.rawValue): \(value) is ignored")
    }
    if isUndrawn(setting, of: element) { warnings.add("SVG: \(name.rawValue) is ignored") }
  }

  private static let isVerbatim = Name.allCases.map(verbatim.contains)
  private static let areKeywordsMissing = Name.allCases.map { keywords[$0] != nil }

  private func isUndrawn(_ setting: Setting, of element: SVGElement) -> Bool {
    var isSet: Bool {
      !["none", "inherit"].contains(setting.value) && !setting.value.isReset && dimension(setting.value)?.number != 0
    }
    var isLined: Bool { !element.decorations(style: SVGStyle()).isEmpty && element.holdsText }
    switch setting.name {
    case .textDecorationStyle: return isSet && setting.value != "solid" && isLined
    case .textDecorationColor: return isSet && setting.value.lowercased() != "currentcolor" && isLined
    case .textDecoration:
      return isLined && setting.value.spaceSeparated.contains(where: ["wavy", "dotted", "dashed", "double"].contains)
    case .mask: return isSet && !setting.value.hasPrefix("var(") && !setting.value.unquoted.hasPrefix("url(#")
    case .background: return element.parent == nil && ["gradient(", "url("].contains(where: setting.value.has(part:))
    default: return element.parent == nil && Self.ofBoxes.contains(setting.name) && isSet
    }
  }

  private func noticeUnitsAndFunctions(in value: String) {
    guard !value.utf8.starts(with: "url(".utf8), !value.utf8.starts(with: "matrix(".utf8) else { return }
    var scanner = Scanner(value)
    while !scanner.isAtEnd {
      scanner.skip { !$0.isLetter }
      let isUnit = scanner.position > 0 && scanner.peek(-1).isDigit
      let word = scanner.word()
      if isUnit, Self.units.contains(word) {
        warnings.add("SVG: a length in \(word) is ignored")
      } else if isUnit, word == "ch" || word == "rch" {
        warnings.add("SVG: a length in ch is taken as half an em, and not from the font")
      } else if scanner.take("(") {
        if Self.functions.contains(word) { warnings.add("SVG: a value with \(word)() is ignored") }
        if colorFunctions.contains(word), scanner.take(word: "from ") {
          warnings.add("SVG: a colour made from another is ignored")
        }
      }
    }
  }
}

extension SVGElement {
  fileprivate var holdsText: Bool {
    name.isEmpty ? parent?.name != "style" && !text.allSatisfy(\.isWhitespace) : children.contains(where: \.holdsText)
  }
}
