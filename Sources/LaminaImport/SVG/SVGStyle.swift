import LaminaGeometry
import LaminaRaster
import LaminaSupport
import LaminaText

/// The inherited properties at an element, and the values that depend on them.
struct SVGStyle {
  enum Ink {
    case none, currentColor
    case color(Color)
    indirect case server(id: String, fallback: Ink)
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
  /// As it is written, since most elements that have one draw no text.
  var fontFamily = "serif"
  var fontSize = 16.0
  var fontWeight = Font.Weight.regular
  var isItalic = false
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

  var font: Font {
    var font = Font(source: .families(fontFamilies(fontFamily)), size: fontSize)
    font.weight = fontWeight
    font.isItalic = isItalic
    return font
  }

  /// The value of a `var(--name, fallback)`.
  func substituted(_ value: String) -> String {
    guard value.utf8.last == UInt8(ascii: ")"), value.hasPrefix("var(") else { return value }
    let parts = value.dropFirst(4).dropLast().split(separator: ",", maxSplits: 1).map(\.trimmed)
    return parts.first.flatMap { variables[$0.lowercased()] } ?? parts.dropFirst().first ?? ""
  }

  func length(_ text: String?, _ axis: Axis) -> Double? {
    let diagonal = Point(viewport.width, viewport.height).length / 2.0.squareRoot()
    return length(text, whole: axis == .x ? viewport.width : axis == .y ? viewport.height : diagonal)
  }

  func lengths(_ text: String?, _ axis: Axis) -> [Double] {
    guard let text, text != "none" else { return [] }
    return text.utf8.split { $0 == UInt8(ascii: ",") || $0.isSpace }.compactMap { length(String($0), axis) }
  }

  /// `whole` is 100%.
  func length(_ text: String?, whole: Double) -> Double? {
    guard let text else { return nil }
    var scanner = Scanner(text)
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
    case "em", "ic": return number * fontSize
    case "ex", "ch": return number * fontSize / 2
    case "rem": return number * rootFontSize
    case "vw": return number * rootViewport.width / 100
    case "vh": return number * rootViewport.height / 100
    case "vmin": return number * min(rootViewport.width, rootViewport.height) / 100
    case "vmax": return number * max(rootViewport.width, rootViewport.height) / 100
    default: return nil
    }
  }

  static func opacity(_ text: String?) -> Double? {
    guard let text else { return nil }
    var scanner = Scanner(text)
    guard let number = scanner.number(), case let unit = scanner.unit(),
      unit == "" || unit == "%"
    else { return nil }
    return (unit == "" ? number : number / 100).clamped(0, 1)
  }

  /// The id in a `url(#id)`, and what follows it.
  static func reference(_ text: String?) -> (id: String, rest: String)? {
    guard let text, text.hasPrefix("url("), let end = text.utf8.firstIndex(of: UInt8(ascii: ")")) else { return nil }
    let unquoted = text.utf8[..<end].dropFirst(4).filter { $0 != UInt8(ascii: "'") && $0 != UInt8(ascii: "\"") }
    let address = String(decoding: unquoted, as: UTF8.self).trimmed
    return (address.hasPrefix("#") ? String(address.dropFirst()) : address, text[end...].dropFirst().trimmed)
  }

  static func ink(_ text: String, allowsServer: Bool = true) -> Ink? {
    if text == "none" { return Ink.none }
    if allowsServer, let (id, rest) = reference(text) {
      return .server(id: id, fallback: rest.isEmpty ? .none : ink(rest, allowsServer: false) ?? .none)
    }
    if let color = Color.parse(css: text) { return .color(color) }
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
