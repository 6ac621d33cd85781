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
    guard let text = text.map(substituted) else { return nil }
    return Color.parse(css: text, current: color, isDark: isDark)
      ?? Color.parse(css: Calculation.simplified(text), current: color, isDark: isDark)
  }
}
