import LaminaGeometry
import LaminaLayers
import LaminaText

/// A block of HTML, with its text shaped.
struct HTMLBox {
  enum Content {
    case boxes([HTMLBox])
    case text(HTMLText)
  }

  /// Nil for a box that only holds some text.
  let element: SVGElement?
  let style: SVGStyle
  let box: BoxStyle
  let content: Content
  /// Of the content: where it wraps wherever it can, and where it never does.
  private let leastWidth, fullWidth: Double

  init(_ element: SVGElement?, style: SVGStyle, box: BoxStyle, content: Content) {
    self.element = element
    self.style = style
    self.box = box
    self.content = content
    switch content {
    case .text(let text):
      fullWidth = text.size(width: .infinity).width
      leastWidth = text.size(width: 0).width
    case .boxes(let boxes):
      func together(_ widths: [Double]) -> Double { box.kind == .flex ? widths.reduce(0, +) : widths.max() ?? 0 }
      leastWidth = together(boxes.map { $0.outerWidth(in: 0, shrinks: true) })
      fullWidth = together(boxes.map { $0.outerWidth(in: .infinity, shrinks: true) })
    }
  }

  private func contentWidth(in room: Double, shrinks: Bool) -> Double {
    let available = max(room - box.margin.horizontal - box.padding.horizontal, 0)
    let own =
      shrinks || box.kind == .inlineBlock || box.kind == .table ? min(max(available, leastWidth), fullWidth) : available
    let width = min(box.width ?? own, box.maxWidth ?? .infinity)
    return box.kind == .table ? max(width, leastWidth) : width
  }

  private func outerWidth(in room: Double, shrinks: Bool) -> Double {
    contentWidth(in: room, shrinks: shrinks) + box.margin.horizontal + box.padding.horizontal
  }

  /// Its size without margins, and its layer with that top left at the origin.
  func layout(in room: Double, shrinks: Bool = false, converter: SVGConverter) throws -> (layer: Layer, size: Size) {
    let width = contentWidth(in: room, shrinks: shrinks)
    let (layers, height) =
      switch content {
      case .text(let text): try text.layout(width: width, converter: converter)
      case .boxes(let boxes) where box.kind == .flex: try row(boxes, width: width, converter: converter)
      case .boxes(let boxes): try column(boxes, width: width, converter: converter)
      }
    let size = Size(
      width: width + box.padding.horizontal,
      height: min(box.height ?? height, box.maxHeight ?? .infinity) + box.padding.vertical)
    let inside = Layer(sublayers: layers).applying(Transform2D(translationX: box.padding.left, y: box.padding.top))
    return (
      try element.map { try converter.decorated(inside, as: $0, style: style, border: box.border, size: size) }
        ?? inside, size
    )
  }

  private func column(_ boxes: [HTMLBox], width: Double, converter: SVGConverter) throws -> ([Layer], Double) {
    var bottom = 0.0
    var margin = 0.0
    let layers = try boxes.map { child in
      let (layer, size) = try child.layout(in: width, converter: converter)
      let slack = child.box.kind == .inlineBlock ? max(width - size.width - child.box.margin.horizontal, 0) : 0
      margin = overlapping(margin, child.box.margin.top)
      let top = bottom + margin + child.drop(in: (box.height ?? 0) - size.height)
      // The two margins of an empty box meet too.
      if size.height > 0 { (bottom, margin) = (top + size.height, 0) }
      margin = overlapping(margin, child.box.margin.bottom)
      return layer.applying(
        Transform2D(translationX: child.box.margin.left + slack * style.text.alignmentFraction, y: top))
    }
    return (layers, bottom + margin)
  }

  /// How far a cell's content lies below the top of a table that is taller by `slack`.
  private func drop(in slack: Double) -> Double {
    box.kind == .cell ? max(slack, 0) * (["middle": 0.5, "bottom": 1][element?.property(.verticalAlign)] ?? 0) : 0
  }

  /// The room that two margins take where they meet.
  private func overlapping(_ first: Double, _ second: Double) -> Double {
    max(first, second, 0) + min(first, second, 0)
  }

  private func row(_ boxes: [HTMLBox], width: Double, converter: SVGConverter) throws -> ([Layer], Double) {
    func fraction(_ name: Name) -> Double {
      let word = element?.property(name)?.spaceSeparated.last ?? ""
      return word == "center" ? 0.5 : word.hasSuffix("end") ? 1 : 0
    }
    let items = try boxes.map {
      (margin: $0.box.margin, laid: try $0.layout(in: width, shrinks: true, converter: converter))
    }
    let height = box.height ?? items.map { $0.laid.size.height + $0.margin.vertical }.max() ?? 0
    var left = items.reduce(width) { $0 - $1.laid.size.width - $1.margin.horizontal } * fraction(.justifyContent)
    let layers = items.map { margin, laid in
      defer { left += laid.size.width + margin.horizontal }
      let top = (height - laid.size.height - margin.vertical) * fraction(.alignItems)
      return laid.layer.applying(Transform2D(translationX: left + margin.left, y: top + margin.top))
    }
    return (layers, height)
  }
}

extension SVGTextStyle {
  /// From 0 at the left to 1 at the right.
  var alignmentFraction: Double {
    ["left": 0, "center": 0.5, "right": 1][alignment] ?? ((alignment == "end") != isRightToLeft ? 1 : 0)
  }
}
