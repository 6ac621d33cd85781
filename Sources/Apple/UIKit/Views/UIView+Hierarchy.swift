import LaminaRuntime

extension UIView {
  /// It and the views around it, from the inside out.
  package var ancestry: [UIView] { Array(sequence(first: self, next: \.superview)) }
  package var takesTouches: Bool { isUserInteractionEnabled && !isHidden && alpha > 0.01 }

  public func isDescendant(of view: UIView) -> Bool { self === view || superview?.isDescendant(of: view) == true }

  /// Makes a view a subview, at the place among the layers where `insertLayer` puts it.
  func adopt(_ view: UIView, _ insertLayer: () -> Void) {
    guard layer.canHold(view.layer) else { return }
    setNeedsLayout()
    guard view.superview !== self else {
      insertLayer()
      return orderSubviews()
    }
    view.move(to: self, insertLayer)
    didAddSubview(view)
  }

  func move(to newSuperview: UIView?, _ moveLayer: () -> Void) {
    let newWindow = newSuperview?.window
    let changesWindow = newWindow !== window
    willMove(toSuperview: newSuperview)
    if changesWindow { prepareToMove(toWindow: newWindow) }
    superview?.release(self)
    moveLayer()
    superview = newSuperview
    if let newSuperview {
      newSuperview.list(self)
      if isPlacedByConstraints { setNeedsSolving() }
      updateTraits()
      Self.performWithoutAnimation { if ownTint == nil { updateTint() } }
    }
    if changesWindow { finishMoveToWindow() }
    didMoveToSuperview()
  }

  /// A colour as it shows in this view.
  func resolved(_ color: UIColor) -> CGColor { CGColor(color.core(with: traitCollection, tint: tintColor)) }

  /// Tells it and the views within it of traits that have changed.
  func updateTraits() {
    let previous = knownTraits
    let traits = traitCollection
    knownTraits = traits
    if traits != previous {
      Self.performWithoutAnimation { resolveBackground() }
      traits.performAsCurrent {
        controller?.traitCollectionDidChange(previous)
        traitCollectionDidChange(previous)
        for observer in traitObservers { observer(previous) }
      }
      setNeedsLayout()
    }
    for subview in subviews { subview.updateTraits() }
    mask?.updateTraits()
  }

  func updateTint() {
    resolveBackground()
    tintColorDidChange()
    setNeedsDisplay()
    for subview in subviews where subview.ownTint == nil { subview.updateTint() }
  }

  func setNeedsLayoutThroughout() {
    setNeedsLayout()
    for subview in subviews { subview.setNeedsLayoutThroughout() }
  }

  private func release(_ subview: UIView) {
    willRemoveSubview(subview)
    if subview.isPlacedByConstraints { subview.setNeedsSolving() }
    dropConstraints { $0.nearestView?.isDescendant(of: subview) == true }
    subviews.removeAll { $0 === subview }
    forget(subview)
  }

  /// A colour that cannot have changed is left alone, since the program may have given the layer another.
  private func resolveBackground() {
    guard let backgroundColor, backgroundColor.dynamic.constant == nil else { return }
    layer.backgroundColor = resolved(backgroundColor)
  }

  /// Most views are added in front, and those need no search.
  private func list(_ subview: UIView) {
    guard layer.sublayers?.last === subview.layer else { return orderSubviews() }
    subviews.append(subview)
  }

  private func orderSubviews() {
    let views = layer.sublayers?.compactMap { ($0.owner as? ViewBacking)?.view } ?? []
    subviews = views.filter { $0.superview === self }
  }

  private func prepareToMove(toWindow newWindow: UIWindow?) {
    controller?.beginAppearance(newWindow != nil)
    willMove(toWindow: newWindow)
    for subview in subviews { subview.prepareToMove(toWindow: newWindow) }
  }

  private func finishMoveToWindow() {
    for subview in subviews { subview.finishMoveToWindow() }
    didMoveToWindow()
    controller?.endAppearance(window != nil)
  }
}
