/// For the system's views, which place the views that a program hands them.
extension UIView {
  /// What its constraints, its content or else its frame ask for.
  package var ownSize: CGSize {
    guard !usesConstraints, bounds.size == .zero || !translatesAutoresizingMaskIntoConstraints else {
      let fitting = usesConstraints ? systemLayoutSizeFitting(Self.layoutFittingCompressedSize) : .zero
      let prefersFrame = translatesAutoresizingMaskIntoConstraints && !bounds.isEmpty && !(self is UIStackView)
      return prefersFrame || fitting == .zero ? bounds.size : fitting
    }
    let size = intrinsicContentSize
    return CGSize(
      width: size.width < 0 ? bounds.width : size.width, height: size.height < 0 ? bounds.height : size.height)
  }

  /// Makes a view a subview with a frame, whatever it says of constraints.
  func hold(_ view: UIView, at frame: CGRect, isBehind: Bool = false) {
    if view.superview !== self {
      view.translatesAutoresizingMaskIntoConstraints = true
      Self.performWithoutAnimation { view.untransformedFrame = frame }
      if isBehind { insertSubview(view, at: 0) } else { addSubview(view) }
    }
    view.untransformedFrame = frame
  }

  /// For a property that holds one of its parts. The new one is placed by the next layout.
  func retire(_ old: UIView?, for new: UIView?) {
    if old !== new, old?.superview === self { old?.removeFromSuperview() }
    setNeedsLayout()
  }

  /// The height that it needs at a width.
  func fittingHeight(at width: CGFloat) -> CGFloat {
    systemLayoutSizeFitting(
      CGSize(width: width, height: 0), withHorizontalFittingPriority: .required,
      verticalFittingPriority: .fittingSizeLevel
    ).height
  }
}
