import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

extension SVGConverter {
  func shape(_ element: SVGElement, style: SVGStyle) throws -> Drawn? {
    guard let path = element.outline(style: style), !path.isEmpty else { return nil }
    var style = style
    if !style.line.dash.isEmpty, let claimed = element.numbers(.pathLength).first, claimed > 0 {
      let scale = path.length / claimed
      style.line.dash = style.line.dash.map { $0 * scale }
      style.line.dashPhase = style.line.dashPhase * scale
    }
    let scalesStroke = !tracksTransforms || element.scalesStroke
    let (start, middle, end) = style.markers
    let isMarked =
      start ?? middle ?? end != nil && style.isVisible && (element.name.hasPrefix("p") || element.name == "line")
    var layers = try painted(.path(path), style: style, scalesStroke: scalesStroke, areApart: isMarked) {
      path.tightBox
    }
    if isMarked {
      layers.insert(
        contentsOf: try markers(on: path, style: style, scalesStroke: scalesStroke),
        at: Int(style.paintOrder.beforeMarkers))
    }
    return Drawn(layer: Layer(group: layers)) { path.tightBox }
  }

  /// The fill and the stroke in their order. They are one layer where they can be, unless they `areApart`.
  func painted(_ figure: Figure, style: SVGStyle, scalesStroke: Bool = true, areApart: Bool = false, box: () -> Box)
    throws
    -> [Layer]
  {
    guard style.isVisible else { return [] }
    let fill = try paint(style.fill, opacity: style.fillOpacity, style: style, box: box)
    let line =
      style.line.lineWidth > 0 ? try paint(style.stroke, opacity: style.strokeOpacity, style: style, box: box) : nil
    func layer(_ figure: Figure, fill: Paint?, line: Paint?) -> Layer {
      Layer(
        content: Layer.Content(
          .figure(
            figure, fill: fill, rule: style.fillRule, stroke: line.map { Layer.Stroke($0, style: style.line) })))
    }
    guard areApart || style.paintOrder.strokesFirst || !scalesStroke else {
      return [layer(figure, fill: fill, line: line)]
    }
    var stroke = layer(figure, fill: nil, line: line)
    if !scalesStroke, let path = figure.fixedPath, let back = toRoot.inverted() {
      stroke = layer(.path(path.applying(toRoot)), fill: nil, line: line?.applying(toRoot)).applying(back)
    }
    let inside = layer(figure, fill: fill, line: nil)
    return style.paintOrder.strokesFirst ? [stroke, inside] : [inside, stroke]
  }
}

extension SVGElement {
  var scalesStroke: Bool { property(.vectorEffect) != "non-scaling-stroke" }
}
