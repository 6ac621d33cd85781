import LaminaGeometry
import LaminaLayers
import LaminaSupport

extension SVGConverter {
  func markers(on path: Path, style: SVGStyle, scalesStroke: Bool) throws -> [Layer] {
    let vertices = path.contours.flatMap(\.vertices)
    let inks = style.inksAsContext(owner: tracksTransforms ? PaintOwner(toRoot: toRoot, box: path.tightBox) : nil)
    let lineWidth =
      style.line.lineWidth / (scalesStroke ? 1 : abs(toRoot.a * toRoot.d - toRoot.b * toRoot.c).squareRoot())
    return try vertices.enumerated().compactMap { index, vertex in
      let id = index == 0 ? style.markers.start : index == vertices.count - 1 ? style.markers.end : style.markers.middle
      guard let marker = id.flatMap({ ids[$0] }), marker.name == "marker" else { return nil }
      let angle =
        switch marker[.orient] ?? "0" {
        case "auto-start-reverse" where index == 0: vertex.angle + .pi
        case "auto", "auto-start-reverse": vertex.angle
        case let text: dimension(text).flatMap { number, unit in radiansPerUnit[unit].map { $0 * number } } ?? 0
        }
      let scale = marker[.markerUnits] == "userSpaceOnUse" ? 1 : lineWidth
      let placement = Transform2D(translation: vertex.point).rotated(by: angle).scaledBy(x: scale, y: scale)
      var inner = self.style(at: marker, for: style)
      inner.context = inks
      return try entering(marker) { try draw(marker, style: inner, for: style, at: placement) }
    }
  }

  /// `placement` takes the origin to where the marker's reference point goes.
  private func draw(_ marker: SVGElement, style: SVGStyle, for user: SVGStyle, at placement: Transform2D) throws
    -> Layer?
  {
    let frame = Rect(
      x: 0, y: 0, width: user.length(marker[.markerWidth], .x) ?? 3,
      height: user.length(marker[.markerHeight], .y) ?? 3)
    guard frame.size.width > 0, frame.size.height > 0 else { return nil }
    let fit = marker.fit(marker.viewBox, into: frame)
    let outer = Transform2D(translation: -user.point(of: marker, .refX, .refY).applying(fit)).concatenating(placement)
    let content = try within(fit.concatenating(outer)) { try children(of: marker, style: style) }.layer.applying(fit)
    return (marker.clipsOverflow ? content.clipped(to: frame) : content).applying(outer)
  }
}

extension Contour {
  /// Each with the angle halfway between the ways in and out.
  fileprivate var vertices: [(point: Point, angle: Double)] {
    (0...curves.count).map { index in
      let arriving = (index > 0 ? curves[index - 1] : isClosed ? curves.last : nil)?.endDirection
      let leaving = (index < curves.count ? curves[index] : isClosed ? curves.first : nil)?.startDirection
      let angles = [arriving, leaving].compactMap { $0 }.map { atan2($0.y, $0.x) }
      let first = angles.first ?? 0
      let last = angles.last ?? 0
      // An outline that closes by turning right round has no halfway, so each of its ends keeps its own way.
      if abs(last - first) == .pi, index == 0 || index == curves.count { return (start, index == 0 ? last : first) }
      return (index > 0 ? curves[index - 1].end : start, (first + last) / 2 + (abs(last - first) > .pi ? .pi : 0))
    }
  }
}
