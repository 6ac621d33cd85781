import LaminaGeometry
import LaminaRaster
import LaminaSupport

/// The inherited properties at an element, and the values that depend on them.
struct SVGStyle {
  enum Ink {
    case none, currentColor
    case color(Color)
    indirect case server(id: String, fallback: Ink)
    case contextFill, contextStroke
    /// A server that belongs to another element than the one that it paints.
    indirect case borrowed(Ink, from: PaintOwner)
  }

  enum Axis { case x, y, diagonal }

  var fill = Ink.color(.black), stroke = Ink.none
  var fillOpacity = 1.0, strokeOpacity = 1.0
  var fillRule = FillRule.nonZero, clipRule = FillRule.nonZero
  var line = StrokeStyle(miterLimit: 4)
  var paintOrder = PaintOrder()
  var color = Color.black
  /// Whether `color-scheme` allows only the dark one.
  var isDark = false
  /// The inks of the `use` or the marked shape that this is drawn for.
  var context: (fill: Ink, stroke: Ink) = (.none, .none)
  var isVisible = true
  var fontSize = 16.0
  /// Most elements that set a font draw no text, so the rest is read only when it is needed.
  var textSource: SVGTextStyle.Source?
  var filter = ImageFilter.best
  var markers: (start: String?, middle: String?, end: String?) = (nil, nil, nil)
  var variables: [String: String] = [:]
  /// What percentages are of.
  var viewport = Size(width: 100, height: 100)
  var rootViewport = Size(width: 100, height: 100)
  var rootFontSize = 16.0

  var text: SVGTextStyle { textSource?.resolved ?? SVGTextStyle() }

  /// The inks for what is drawn on this element's behalf. They never refer to a context again.
  func inksAsContext(owner: PaintOwner? = nil) -> (fill: Ink, stroke: Ink) {
    func resolved(_ ink: Ink) -> Ink {
      switch ink {
      case .contextFill: return context.fill
      case .contextStroke: return context.stroke
      case .currentColor: return .color(color)
      case .server(let id, let fallback):
        let server = Ink.server(id: id, fallback: resolved(fallback))
        return owner.map { .borrowed(server, from: $0) } ?? server
      case .none, .color, .borrowed: return ink
      }
    }
    return (resolved(fill), resolved(stroke))
  }

  /// The value with each `var(--name, fallback)` replaced.
  func substituted(_ value: String) -> String {
    guard value.utf8.last == UInt8(ascii: ")") || value.utf8.starts(with: "var(".utf8),
      value.utf8.contains(UInt8(ascii: "v"))
    else { return value }
    // Variables may refer to each other, also in a circle.
    var replacementsLeft = 64
    return substituted(value, replacementsLeft: &replacementsLeft).trimmed
  }

  private func substituted(_ value: String, replacementsLeft: inout Int) -> String {
    var scanner = Scanner(value)
    var result = ""
    while !scanner.isAtEnd {
      result += scanner.text { $0 != UInt8(ascii: "v") }
      guard replacementsLeft > 0, scanner.take(word: "var(") else {
        result += scanner.take("v") ? "v" : ""
        continue
      }
      replacementsLeft -= 1
      let name = scanner.balancedText { $0 == UInt8(ascii: ",") }.trimmed.lowercased()
      let fallback = scanner.take(",") ? scanner.balancedText { _ in false } : ""
      _ = scanner.take(")")
      result += substituted(variables[name] ?? fallback, replacementsLeft: &replacementsLeft)
    }
    return result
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

  func opacity(_ text: String?) -> Double? {
    guard let text else { return nil }
    var scanner = Scanner(substituted(text))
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

  func ink(_ text: String, allowsServer: Bool = true) -> Ink? {
    if text == "none" { return Ink.none }
    if allowsServer, let (id, rest) = Self.reference(text) {
      return .server(id: id, fallback: rest.isEmpty ? .none : ink(rest, allowsServer: false) ?? .none)
    }
    if let color = Color.parse(css: text, current: nil, isDark: isDark) { return .color(color) }
    switch text.lowercased() {
    case "none": return Ink.none
    case "currentcolor": return .currentColor
    case "context-fill": return .contextFill
    case "context-stroke": return .contextStroke
    // An ICC colour may follow.
    default: return color(text.hasPrefix("#") ? String(text.prefix { $0 != " " }) : text).map(Ink.color)
    }
  }

  /// A property that is a plain colour.
  func color(_ text: String?) -> Color? {
    text.flatMap { Color.parse(css: substituted($0), current: color, isDark: isDark) }
  }
}
