package import Lamina

extension Insets {
  /// What lies between a rectangle and one around it.
  package init(from outer: Rect, to inner: Rect) {
    self.init(
      top: inner.minY - outer.minY, right: outer.maxX - inner.maxX, bottom: outer.maxY - inner.maxY,
      left: inner.minX - outer.minX)
  }
}

extension Rect {
  package func inset(by insets: Insets) -> Rect {
    insets.inside(size).offsetBy(dx: minX, dy: minY)
  }
}
