extension UIView {
  public struct AutoresizingMask: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let flexibleLeftMargin = Self(rawValue: 1 << 0)
    public static let flexibleWidth = Self(rawValue: 1 << 1)
    public static let flexibleRightMargin = Self(rawValue: 1 << 2)
    public static let flexibleTopMargin = Self(rawValue: 1 << 3)
    public static let flexibleHeight = Self(rawValue: 1 << 4)
    public static let flexibleBottomMargin = Self(rawValue: 1 << 5)
  }

  func resizingSubviews(after change: () -> Void) {
    let old = untransformedFrame
    change()
    guard old != untransformedFrame else { return }
    if !isPlacedByConstraints, superview?.constraints.isEmpty == false { superview?.setNeedsSolving() }
    if safeAreaInsets != knownSafeArea { setNeedsLayoutThroughout() }
    guard old.size != bounds.size, autoresizesSubviews else { return }
    for view in subviews where !view.autoresizingMask.isEmpty && !view.isPlacedByConstraints {
      view.follow(from: old.size, to: bounds.size)
    }
  }

  var untransformedFrame: CGRect {
    get {
      let size = layer.bounds.size
      let corner = CGPoint(
        x: layer.position.x - layer.anchorPoint.x * size.width, y: layer.position.y - layer.anchorPoint.y * size.height)
      return CGRect(origin: corner, size: size)
    }
    set {
      guard newValue != untransformedFrame else { return }
      bounds.size = newValue.size
      center = CGPoint(
        x: newValue.minX + layer.anchorPoint.x * newValue.width,
        y: newValue.minY + layer.anchorPoint.y * newValue.height)
    }
  }

  private func follow(from old: CGSize, to new: CGSize) {
    let left = share(frame.minX, if: .flexibleLeftMargin)
    let width = share(frame.width, if: .flexibleWidth)
    let right = share(old.width - frame.maxX, if: .flexibleRightMargin)
    let top = share(frame.minY, if: .flexibleTopMargin)
    let height = share(frame.height, if: .flexibleHeight)
    let bottom = share(old.height - frame.maxY, if: .flexibleBottomMargin)
    let across = (new.width - old.width) / max(left + width + right, Self.leastShare)
    let down = (new.height - old.height) / max(top + height + bottom, Self.leastShare)
    frame = CGRect(
      x: frame.minX + left * across,
      y: frame.minY + top * down,
      width: frame.width + width * across,
      height: frame.height + height * down)
  }

  /// Flexible parts share the growth by their sizes, and evenly if none has a size.
  private func share(_ length: CGFloat, if part: AutoresizingMask) -> CGFloat {
    autoresizingMask.contains(part) ? max(length, Self.leastShare) : 0
  }

  private static let leastShare: CGFloat = 1e-6
}
