import LaminaRuntime

/// What a view keeps for Auto Layout.
struct AutoLayoutState {
  var constraints: [NSLayoutConstraint] = []
  var guides: [UILayoutGuide] = []
  var hugging: [NSLayoutConstraint.Axis: UILayoutPriority] = [:]
  var resistance: [NSLayoutConstraint.Axis: UILayoutPriority] = [:]
  /// Nil for the usual ones.
  var margins: UIEdgeInsets?
  var needsUpdate = true
  var needsSolving = true
  var isSolving = false
  /// Those that the last solution had to break. They are told of only if that is drawn.
  var conflicts: [String] = []
}

extension UIView {
  nonisolated public static let noIntrinsicMetric: CGFloat = -1
  nonisolated public static let layoutFittingCompressedSize = CGSize.zero
  nonisolated public static let layoutFittingExpandedSize = CGSize(width: 10_000, height: 10_000)

  /// Frames, safe areas and wrapped text depend on each other, so a layout may take a few rounds to settle.
  static let mostLayoutRounds = 6

  public var constraints: [NSLayoutConstraint] { autoLayout.constraints }

  public func addConstraint(_ constraint: NSLayoutConstraint) { constraint.isActive = true }
  public func addConstraints(_ constraints: [NSLayoutConstraint]) { NSLayoutConstraint.activate(constraints) }
  public func removeConstraint(_ constraint: NSLayoutConstraint) { constraint.isActive = false }
  public func removeConstraints(_ constraints: [NSLayoutConstraint]) { NSLayoutConstraint.deactivate(constraints) }

  public func contentHuggingPriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
    autoLayout.hugging[axis] ?? (hugsContent(along: axis) ? .defaultHigh : .defaultLow)
  }

  public func setContentHuggingPriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
    autoLayout.hugging[axis] = priority
    setNeedsSolving()
  }

  public func contentCompressionResistancePriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
    autoLayout.resistance[axis] ?? .defaultHigh
  }

  public func setContentCompressionResistancePriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
    autoLayout.resistance[axis] = priority
    setNeedsSolving()
  }

  public func needsUpdateConstraints() -> Bool { autoLayout.needsUpdate }

  public func setNeedsUpdateConstraints() {
    autoLayout.needsUpdate = true
    setNeedsSolving()
  }

  public func updateConstraintsIfNeeded() {
    if autoLayout.needsUpdate {
      autoLayout.needsUpdate = false
      if let controller { controller.updateViewConstraints() } else { updateConstraints() }
    }
    for subview in subviews { subview.updateConstraintsIfNeeded() }
  }

  /// Whether constraints give its frame. Whatever shows it in a picture overrules them.
  var isPlacedByConstraints: Bool {
    !translatesAutoresizingMaskIntoConstraints && superview != nil && !(superview is StageView)
  }

  /// Whether its size is its superview's, less fixed margins.
  var followsSuperview: Bool {
    !isPlacedByConstraints && autoresizingMask.isSuperset(of: [.flexibleWidth, .flexibleHeight])
  }

  /// The nearest view whose size no constraint can change. All within it that they do place is solved together.
  var layoutRoot: UIView {
    guard let superview, isPlacedByConstraints || followsSuperview else { return self }
    let root = superview.layoutRoot
    return isPlacedByConstraints || root !== superview ? root : self
  }

  /// Whether anything but its intrinsic size has a say in its fitting size.
  var usesConstraints: Bool { !constraints.isEmpty || subviews.contains { $0.isPlacedByConstraints } }

  func setNeedsSolving() {
    let root = layoutRoot
    guard !root.autoLayout.isSolving else { return }
    root.autoLayout.needsSolving = true
    root.setNeedsLayout()
  }

  /// Gives their frames to the views that are solved with this one.
  func solveConstraints() {
    guard layoutRoot === self, !autoLayout.isSolving else { return }
    updateConstraintsIfNeeded()
    autoLayout.needsSolving = false
    autoLayout.conflicts = []
    guard usesConstraints else { return }
    autoLayout.isSolving = true
    defer { autoLayout.isSolving = false }
    let hasOwnSize = superview == nil && !translatesAutoresizingMaskIntoConstraints
    for _ in 0..<Self.mostLayoutRounds {
      let system = LayoutSystem.solved(within: self, sizing: hasOwnSize ? [] : nil)
      system.placeViews()
      autoLayout.conflicts = system.conflicts
      if system.guidesStillHold { break }
    }
  }

  func warnOfConflicts() {
    for conflict in autoLayout.conflicts {
      Device.current.warn("the constraints within a \(type(of: self)) conflict, so this one is broken: \(conflict)")
    }
  }

  /// Deactivates those that it and the views around it hold for some items.
  func dropConstraints(of isDropped: (any ConstraintItem) -> Bool) {
    for view in ancestry { view.removeConstraints(view.constraints.filter { $0.items.contains(where: isDropped) }) }
  }
}
