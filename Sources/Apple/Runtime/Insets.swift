package import Lamina

/// A length for each side of a rectangle.
package struct Insets: Equatable, Sendable {
  package var top, left, bottom, right: Double

  package init(top: Double = 0, left: Double = 0, bottom: Double = 0, right: Double = 0) {
    self.top = top
    self.left = left
    self.bottom = bottom
    self.right = right
  }

  /// What lies between a rectangle and one around it.
  package init(from outer: Rect, to inner: Rect) {
    top = inner.minY - outer.minY
    left = inner.minX - outer.minX
    bottom = outer.maxY - inner.maxY
    right = outer.maxX - inner.maxX
  }
}

extension Rect {
  package func inset(by insets: Insets) -> Rect {
    Rect(
      x: minX + insets.left, y: minY + insets.top, width: max(width - insets.left - insets.right, 0),
      height: max(height - insets.top - insets.bottom, 0))
  }
}
