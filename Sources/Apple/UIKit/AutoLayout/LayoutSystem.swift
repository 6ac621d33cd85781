import LaminaRuntime

/// The rules for the views that are solved with one root, and their solution.
@MainActor final class LayoutSystem {
  typealias Axis = NSLayoutConstraint.Axis

  /// A wish for the root's own length.
  struct Target {
    let axis: Axis
    let length: CGFloat
    let priority: UILayoutPriority
  }

  let frames: LayoutFrames
  private var rules: [LinearRule] = []
  /// By the place of its rule.
  private var names: [Int: () -> String] = [:]
  private var solution = ConstraintSolver.Solution(values: [], broken: [])

  /// Programs ask for the greatest number that there is, which would drown all others.
  private static let longest = 1e7

  /// Solves once for the widths, and again if text wraps at those.
  ///
  /// - Parameter targets: Nil keeps the root at its size.
  static func solved(within root: UIView, sizing targets: [Target]?) -> LayoutSystem {
    let first = LayoutSystem(root, targets, wrappedAs: nil)
    let wraps = first.frames.views.contains {
      $0.wrapsText && first.frame(of: $0).width < $0.intrinsicContentSize.width
    }
    return wraps ? LayoutSystem(root, targets, wrappedAs: first) : first
  }

  private init(_ root: UIView, _ targets: [Target]?, wrappedAs earlier: LayoutSystem?) {
    frames = LayoutFrames(root: root, isSized: targets != nil)
    for target in targets ?? [] {
      let length = target.length.isNaN ? 0 : min(target.length, Self.longest)
      add(frames.length(of: root, target.axis) - length, priority: target.priority)
    }
    for view in frames.views { view.addOwnRules(to: self) }
    for constraint in constraints { add(constraint) }
    for view in frames.views where frames.isSized(view) {
      if view.wrapsText { view.wrappingWidth = earlier?.frame(of: view).width }
      addContentRules(of: view)
    }
    // A length that nothing decides is none.
    for length in frames.lengths {
      rules.append(LinearRule(expression: length, againstExcess: 0, againstShortfall: LinearRule.unbreakable))
    }
    solution = ConstraintSolver.solve(rules, variables: frames.variableCount)
  }

  /// Wishes that an expression be zero, or on one side of it.
  func add(
    _ expression: LinearExpression, is relation: NSLayoutConstraint.Relation = .equal,
    priority: UILayoutPriority = .required
  ) {
    let strength = min(priority.rawValue, LinearRule.required)
    rules.append(
      LinearRule(
        expression: expression, againstExcess: relation == .greaterThanOrEqual ? nil : strength,
        againstShortfall: relation == .lessThanOrEqual ? nil : strength))
  }

  /// As on a phone, an intrinsic size gives way to a required constraint in silence.
  private static let firmestWish = LinearRule.required.nextDown

  var conflicts: [String] {
    solution.broken.map { names[$0]?() ?? "one that a view's own size or arrangement implies" }
  }

  /// Whether the insets that it was solved with are those of the frames that it gave.
  var guidesStillHold: Bool { frames.insetGuides.allSatisfy { $0.guide.insets == $0.insets } }

  /// In whole pixels, and the coordinates of the view that it lies in.
  func frame(of item: any ConstraintItem) -> CGRect {
    func edges(_ axis: Axis) -> (start: Double, length: Double) {
      let span = frames.span(of: item, axis)
      let start = span.start.value(solution.values)
      let snapped = Device.current.snapped(start)
      return (snapped, max(Device.current.snapped(start + span.length.value(solution.values)) - snapped, 0))
    }
    let across = edges(.horizontal)
    let down = edges(.vertical)
    return CGRect(x: across.start, y: down.start, width: across.length, height: down.length)
  }

  func placeViews() {
    let placed = frames.views.filter { $0.isPlacedByConstraints || ($0 === frames.root && frames.isSized($0)) }
    for view in placed { view.untransformedFrame = frame(of: view) }
    for guide in frames.solvedGuides {
      guide.solvedFrame = frame(of: guide)
      if guide.role == .scrolledContent { (guide.owningView as? UIScrollView)?.contentSize = guide.solvedFrame.size }
    }
  }

  /// From the oldest. One that reaches into a view with a frame of its own is solved with that view.
  private var constraints: [NSLayoutConstraint] {
    let inner = frames.views.flatMap(\.constraints).filter { constraint in
      constraint.items.contains(where: frames.decides) || !constraint.items.contains(where: \.isSolvedSomewhere)
    }
    let outer = frames.root.ancestry.dropFirst().flatMap(\.constraints).filter { constraint in
      constraint.items.contains { $0.nearestView !== frames.root && frames.decides($0) }
    }
    return (inner + outer).sorted { $0.serial < $1.serial }
  }

  private func add(_ constraint: NSLayoutConstraint) {
    guard let first = constraint.firstItem as? any ConstraintItem, let holder = constraint.holder else { return }
    guard !constraint.constant.isNaN, constraint.multiplier.isFinite else {
      return Device.current.warn("the constraint \(constraint.summary) is left out, since it has no number")
    }
    let isMirrored =
      (constraint.firstAttribute.followsWriting || constraint.secondAttribute.followsWriting) && holder.isRightToLeft
    var expression = frames.position(constraint.firstAttribute, of: first, in: holder, isMirrored: isMirrored)
    if let second = constraint.secondItem as? any ConstraintItem {
      let other = frames.position(constraint.secondAttribute, of: second, in: holder, isMirrored: isMirrored)
      expression.add(other, times: -constraint.multiplier)
    }
    names[rules.count] = { constraint.summary }
    let constant = min(max(constraint.constant, -Self.longest), Self.longest)
    add(expression - constant, is: constraint.relation, priority: constraint.priority)
  }

  private func addContentRules(of view: UIView) {
    let size = view.intrinsicContentSize
    for (axis, length) in [(Axis.horizontal, size.width), (.vertical, size.height)] where length >= 0 {
      rules.append(
        LinearRule(
          expression: frames.length(of: view, axis) - min(length, Self.longest),
          againstExcess: min(view.contentHuggingPriority(for: axis).rawValue, Self.firmestWish),
          againstShortfall: min(view.contentCompressionResistancePriority(for: axis).rawValue, Self.firmestWish)))
    }
  }
}

extension ConstraintItem {
  /// Whether any solution can move it.
  fileprivate var isSolvedSomewhere: Bool {
    if let guide = self as? UILayoutGuide, guide.insets == nil { return true }
    return nearestView?.isPlacedByConstraints == true
  }
}
