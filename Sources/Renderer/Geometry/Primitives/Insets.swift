/// Room inside each side of a rectangle.
package struct Insets: Hashable, Sendable {
  package var top, right, bottom, left: Double

  package init(top: Double = 0, right: Double = 0, bottom: Double = 0, left: Double = 0) {
    self.top = top
    self.right = right
    self.bottom = bottom
    self.left = left
  }

  /// What is left of a size, which may be infinite.
  package func inside(_ size: Size) -> Rect {
    Rect(x: left, y: top, width: max(size.width - left - right, 0), height: max(size.height - top - bottom, 0))
  }

  package func around(_ size: Size) -> Size {
    Size(width: size.width + left + right, height: size.height + top + bottom)
  }
}
