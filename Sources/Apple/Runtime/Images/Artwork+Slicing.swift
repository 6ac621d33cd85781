internal import Lamina

extension Artwork {
  /// Covers a frame by stretching or tiling the middle. The caps around that, which are in pixels, keep their size.
  ///
  /// - Parameter spare: So much at the far ends of the middle is not used.
  func layer(
    in frame: Rect, caps: Insets, leavingOut spare: Size = .zero, pixelsAPoint: Double, tiles: Bool = false,
    filter: ImageFilter = .best
  ) -> Layer {
    let whole = Rect(size: size)
    let sources = whole.ninths(within: caps, leavingOut: spare)
    let targets = frame.ninths(within: caps.scaled(by: 1 / pixelsAPoint), leavingOut: .zero)
    var parts: [Layer] = []
    for (source, target) in zip(sources, targets) {
      guard min(source.width, source.height, target.width, target.height) > 0 else { continue }
      if tiles {
        let paint = self.tiles(
          of: Box(source).applying(Transform2D(from: whole, to: .unit)).rect, scale: 1 / pixelsAPoint)
        parts.append(Layer(frame: target, content: .path(CorePath(Rect(size: target.size)), fill: paint)))
      } else {
        parts.append(layer(of: source, in: target, filter: filter))
      }
    }
    return Layer(sublayers: parts)
  }
}

extension Insets {
  func scaled(by factor: Double) -> Insets {
    Insets(top: top * factor, right: right * factor, bottom: bottom * factor, left: left * factor)
  }
}

extension Rect {
  fileprivate func ninths(within caps: Insets, leavingOut spare: Size) -> [Rect] {
    let start = Point(minX + caps.left, minY + caps.top)
    let end = Point(maxX - caps.right, maxY - caps.bottom)
    let columns = [(minX, start.x), (start.x, end.x - spare.width), (end.x, maxX)]
    let rows = [(minY, start.y), (start.y, end.y - spare.height), (end.y, maxY)]
    return rows.flatMap { top, bottom in
      columns.map { left, right in Rect(x: left, y: top, width: max(right - left, 0), height: max(bottom - top, 0)) }
    }
  }
}
