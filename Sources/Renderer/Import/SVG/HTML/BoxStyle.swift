import LaminaGeometry
import LaminaLayers
import LaminaPaint

/// The size of an HTML box and the room around it. Percentages are of its container.
struct BoxStyle {
  enum Kind {
    case block
    /// As narrow as its content allows, and placed as text is.
    case inlineBlock
    /// As narrow as its content allows, and never narrower.
    case table
    /// The one cell of a table, which it fills.
    case cell
    case flex
  }

  struct Sides {
    var top = 0.0, right = 0.0, bottom = 0.0, left = 0.0

    var horizontal: Double { left + right }
    var vertical: Double { top + bottom }
  }

  let kind: Kind
  private(set) var margin = Sides()
  /// With the border.
  private(set) var padding = Sides()
  private(set) var border: Layer.Border?
  /// Of the content.
  private(set) var width, height, maxWidth, maxHeight: Double?

  private static let kinds: [String: Kind] = [
    "block": .block, "inline-block": .inlineBlock, "inline": .inlineBlock, "table": .table, "table-cell": .table,
    "flex": .flex, "inline-flex": .flex,
  ]

  /// That of a box around some text.
  init() { kind = .block }

  /// The container's height is nil if it follows its content.
  init(of element: SVGElement, style: SVGStyle, containerWidth: Double, containerHeight: Double?) {
    let isCell = element.property(.display) == "table-cell" && element.parent?.property(.display) == "table"
    kind = isCell ? .cell : element.property(.display) { Self.kinds[$0] } ?? .block
    for setting in element.attributes + element.declarations.settings {
      let words = style.substituted(setting.value).spaceSeparated
      apply(setting.name, words.map { $0 == "auto" ? 0 : style.length($0, whole: containerWidth) })
      if setting.name == .border { border = Self.border(words, style: style) }
    }
    let line = border?.width ?? 0
    padding = Sides(
      top: padding.top + line, right: padding.right + line, bottom: padding.bottom + line, left: padding.left + line)
    let inset = element.property(.boxSizing) == "border-box" ? padding : Sides()
    func extent(_ name: Name, of whole: Double?, less: Double) -> Double? {
      element.property(name).flatMap { $0.hasSuffix("%") && whole == nil ? nil : style.length($0, whole: whole ?? 0) }
        .map { max($0 - less, 0) }
    }
    width = extent(.width, of: containerWidth, less: inset.horizontal)
    maxWidth = extent(.maxWidth, of: containerWidth, less: inset.horizontal)
    height = extent(.height, of: containerHeight, less: inset.vertical)
    maxHeight = extent(.maxHeight, of: containerHeight, less: inset.vertical)
  }

  private mutating func apply(_ name: Name, _ written: [Double?]) {
    guard case let v = written.compactMap({ $0 }), v.count == written.count, (1...4).contains(v.count) else { return }
    let right = v[v.count > 1 ? 1 : 0]
    let all = Sides(top: v[0], right: right, bottom: v[v.count > 2 ? 2 : 0], left: v.count > 3 ? v[3] : right)
    switch name {
    case .margin: margin = all
    case .marginTop: margin.top = v[0]
    case .marginRight: margin.right = v[0]
    case .marginBottom: margin.bottom = v[0]
    case .marginLeft: margin.left = v[0]
    case .padding: padding = all
    case .paddingTop: padding.top = v[0]
    case .paddingRight: padding.right = v[0]
    case .paddingBottom: padding.bottom = v[0]
    case .paddingLeft: padding.left = v[0]
    default: break
    }
  }

  private static func border(_ words: [String], style: SVGStyle) -> Layer.Border? {
    guard words.contains("solid") else { return nil }
    let width = words.lazy.compactMap { style.length($0, whole: 0) }.first ?? 3
    return Layer.Border(.color(words.lazy.compactMap(style.color).first ?? style.color), width: max(width, 0))
  }
}
