public enum UIUserInterfaceLayoutDirection: Int, Sendable { case leftToRight, rightToLeft }
public enum UISemanticContentAttribute: Int, Sendable {
  case unspecified, playback, spatial, forceLeftToRight, forceRightToLeft
}

extension UIView {
  public var layoutMargins: UIEdgeInsets {
    get {
      var margins = autoLayout.margins ?? (controller == nil ? usualMargins : .zero)
      if let controller, controller.viewRespectsSystemMinimumLayoutMargins {
        margins = margins.covering(controller.systemMinimumLayoutMargins.resolved(isRightToLeft: isRightToLeft))
      }
      if insetsLayoutMarginsFromSafeArea { margins = margins.adding(safeAreaInsets) }
      guard preservesSuperviewLayoutMargins, let superview else { return margins }
      return margins.covering(superview.layoutMargins.reaching(into: frame, of: superview.bounds))
    }
    set {
      autoLayout.margins = newValue
      setNeedsSolving()
    }
  }

  public var directionalLayoutMargins: NSDirectionalEdgeInsets {
    get {
      let margins = layoutMargins
      return NSDirectionalEdgeInsets(
        top: margins.top, leading: isRightToLeft ? margins.right : margins.left, bottom: margins.bottom,
        trailing: isRightToLeft ? margins.left : margins.right)
    }
    set { layoutMargins = newValue.resolved(isRightToLeft: isRightToLeft) }
  }

  public var effectiveUserInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
    switch semanticContentAttribute {
    case .unspecified: UIApplication.shared.userInterfaceLayoutDirection
    case .forceRightToLeft: .rightToLeft
    case .playback, .spatial, .forceLeftToRight: .leftToRight
    }
  }

  var isRightToLeft: Bool { effectiveUserInterfaceLayoutDirection == .rightToLeft }

  /// Where a part goes that would have this frame if writing ran from left to right.
  func mirroredIfNeeded(_ frame: CGRect) -> CGRect {
    isRightToLeft ? frame.offsetBy(dx: bounds.width - frame.maxX - frame.minX, dy: 0) : frame
  }
}
