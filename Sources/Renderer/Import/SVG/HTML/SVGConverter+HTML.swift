import LaminaGeometry
import LaminaLayers
import LaminaPaint

extension SVGConverter {
  /// HTML as drawing tools use it: labels, and boxes with a conic gradient or a blurred backdrop.
  func foreignObject(_ element: SVGElement, style: SVGStyle) throws -> Drawn? {
    guard let width = style.length(element.property(.width), .x),
      let height = style.length(element.property(.height), .y),
      width > 0, height > 0
    else { return nil }
    let frame = Rect(origin: style.point(of: element), size: Size(width: width, height: height))
    let boxes = try HTMLReader.boxes(
      in: element, look: HTMLText.Look(style: style), width: width, height: height, converter: self)
    let body = HTMLBox(nil, style: style, box: BoxStyle(), content: .boxes(boxes))
    let layer = try body.layout(in: width, converter: self).layer.applying(Transform2D(translation: frame.origin))
    return Drawn(layer: element.clipsOverflow ? layer.clipped(to: frame) : layer) { Box(frame) }
  }

  /// A block's content with its background, border and effects.
  func decorated(_ content: Layer, as element: SVGElement, style: SVGStyle, border: Layer.Border?, size: Size) throws
    -> Layer
  {
    var layer = Layer(frame: Rect(size: size), sublayers: [content])
    layer.cornerRadius = max(style.length(element.property(.borderRadius), whole: min(size.width, size.height)) ?? 0, 0)
    if element.property(.overflow) == "hidden" { layer.masksToBounds = true }
    if style.isVisible {
      layer.background =
        gradient(of: element, style: style, size: size) ?? element.backgroundColor(style: style).map(Paint.color)
      if let border { layer.border = border }
      for case .function(let effect) in element.property(.backdropFilter, { filters($0, style: style) }) ?? [] {
        layer.backdrop.append(effect)
      }
    }
    return try applyEffects(of: element, style: style, to: Drawn(layer: layer) { Box(Rect(size: size)) })?.layer
      ?? Layer()
  }

  private func gradient(of element: SVGElement, style: SVGStyle, size: Size) -> Paint? {
    let written = (element.property(.backgroundImage) ?? element.property(.background)).map(style.substituted) ?? ""
    guard let image = written.spaceSeparated.first(where: { $0.hasSuffix(")") && style.color($0) == nil }) else {
      return nil
    }
    if let paint = image.argument(of: "conic-gradient").flatMap({ Paint(conicGradient: $0, in: size, style: style) }) {
      return paint
    }
    warnings.add("SVG: a background of \(image.prefix { $0 != "(" }.prefix(40))() in a foreignObject is not drawn")
    return nil
  }
}

extension SVGElement {
  func backgroundColor(style: SVGStyle) -> Color? {
    property(.backgroundColor, style.color)
      ?? property(.background) { $0.spaceSeparated.lazy.compactMap(style.color).first }
  }
}
