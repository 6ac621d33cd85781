import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

extension SVGConverter {
  func shape(_ element: Element, style: SVGStyle) throws -> Drawn? {
    guard let path = element.outline(style: style), !path.isEmpty else { return nil }
    var style = style
    if !style.line.dash.isEmpty, let claimed = element.numbers(.pathLength).first, claimed > 0 {
      let scale = path.length / claimed
      style.line.dash = style.line.dash.map { $0 * scale }
      style.line.dashPhase = style.line.dashPhase * scale
    }
    var layer = try painted(.path(path), style: style) { path.tightBox }
    let (start, middle, end) = style.markers
    if start ?? middle ?? end != nil, style.isVisible, element.name.hasPrefix("p") || element.name == "line" {
      layer = Layer(sublayers: [layer] + (try markers(on: path, style: style)))
    }
    return Drawn(layer: layer) { path.tightBox }
  }

  func painted(_ figure: Figure, style: SVGStyle, box: () -> Box) throws -> Layer {
    guard style.isVisible else { return Layer() }
    let fill = try paint(style.fill, opacity: style.fillOpacity, style: style, box: box)
    let line =
      style.line.lineWidth > 0 ? try paint(style.stroke, opacity: style.strokeOpacity, style: style, box: box) : nil
    func layer(fill: Paint?, line: Paint?) -> Layer {
      Layer(
        content: Layer.Content(
          .figure(
            figure, fill: fill, rule: style.fillRule, stroke: line.map { Layer.Stroke($0, style: style.line) })))
    }
    guard style.strokesFirst else { return layer(fill: fill, line: line) }
    return Layer(sublayers: [layer(fill: nil, line: line), layer(fill: fill, line: nil)])
  }

  private func markers(on path: Path, style: SVGStyle) throws -> [Layer] {
    let vertices = path.contours.flatMap { contour -> [(point: Point, direction: Point)] in
      (0...contour.curves.count).map { index in
        let arriving = index > 0 ? contour.curves[index - 1] : contour.isClosed ? contour.curves.last : nil
        let leaving =
          index < contour.curves.count ? contour.curves[index] : contour.isClosed ? contour.curves.first : nil
        return (
          index > 0 ? contour.curves[index - 1].end : contour.start,
          (arriving?.endDirection ?? .zero) + (leaving?.startDirection ?? .zero)
        )
      }
    }
    return try vertices.enumerated().compactMap { index, vertex in
      let id = index == 0 ? style.markers.start : index == vertices.count - 1 ? style.markers.end : style.markers.middle
      guard let marker = id.flatMap({ ids[$0] }), marker.name == "marker" else { return nil }
      let angle =
        switch marker[.orient] ?? "0" {
        case "auto-start-reverse" where index == 0: atan2(-vertex.direction.y, -vertex.direction.x)
        case "auto", "auto-start-reverse": atan2(vertex.direction.y, vertex.direction.x)
        default: (marker.numbers(.orient).first ?? 0) * .pi / 180
        }
      let scale = marker[.markerUnits] == "userSpaceOnUse" ? 1 : style.line.lineWidth
      return try entering(marker) { try draw(marker, for: style) }?.applying(
        Transform2D(translation: vertex.point).rotated(by: angle).scaledBy(x: scale, y: scale))
    }
  }

  /// A marker with its reference point at the origin.
  private func draw(_ marker: Element, for user: SVGStyle) throws -> Layer? {
    let frame = Rect(
      x: 0, y: 0, width: user.length(marker[.markerWidth], .x) ?? 3,
      height: user.length(marker[.markerHeight], .y) ?? 3)
    guard frame.size.width > 0, frame.size.height > 0 else { return nil }
    let fit = marker.fit(marker.viewBox, into: frame)
    let content = try children(of: marker, style: style(at: marker, for: user)).layer.applying(fit)
    return (marker.clipsOverflow ? content.clipped(to: frame) : content).applying(
      Transform2D(translation: -user.point(of: marker, .refX, .refY).applying(fit)))
  }
}
