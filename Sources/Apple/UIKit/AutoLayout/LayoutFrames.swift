/// The frames of views and guides, as expressions. Those that one solution decides have variables.
@MainActor final class LayoutFrames {
  typealias Axis = NSLayoutConstraint.Axis

  /// Along one axis, in the view that the item lies in.
  struct Span {
    var start, length: LinearExpression
  }

  let root: UIView
  /// The root and what is solved with it, each before its subviews.
  private(set) var views: [UIView] = []
  private(set) var variableCount = 0
  /// The variables that cannot be negative.
  private(set) var lengths: [LinearExpression] = []
  private(set) var solvedGuides: [UILayoutGuide] = []
  private(set) var insetGuides: [(guide: UILayoutGuide, insets: UIEdgeInsets)] = []

  private var members: Set<ObjectIdentifier> = []
  private var sized: Set<ObjectIdentifier> = []
  /// Across and down.
  private var spans: [ObjectIdentifier: [Span]] = [:]

  init(root: UIView, isSized: Bool) {
    self.root = root
    gather(root, isSized: isSized)
  }

  /// Whether the solution decides its size.
  func isSized(_ view: UIView) -> Bool { sized.contains(ObjectIdentifier(view)) }

  func decides(_ item: any ConstraintItem) -> Bool {
    guard let view = item.nearestView else { return false }
    return isSized(view)
      || (members.contains(ObjectIdentifier(view)) && item is UILayoutGuide && (item as? UILayoutGuide)?.insets == nil)
  }

  func length(of item: any ConstraintItem, _ axis: Axis) -> LinearExpression { span(of: item, axis).length }

  func span(of item: any ConstraintItem, _ axis: Axis) -> Span {
    if let known = spans[ObjectIdentifier(item)] { return known[axis.rawValue] }
    let made = (item as? UILayoutGuide).map(newSpans) ?? (item as? UIView).map(newSpans) ?? Self.spans(of: .zero)
    spans[ObjectIdentifier(item)] = made
    return made[axis.rawValue]
  }

  /// In the coordinates of a view around the item. Mirrored, they run from right to left.
  func position(
    _ attribute: NSLayoutConstraint.Attribute, of item: any ConstraintItem, in holder: UIView, isMirrored: Bool
  )
    -> LinearExpression
  {
    var item = item
    if attribute != attribute.withoutMargin, let view = item as? UIView { item = view.layoutMarginsGuide }
    // To what is within a scroll view, its edges are those of its content.
    if attribute.isEdge, item === holder, holder is UIScrollView { item = holder.guide(.scrolledContent) }
    let length = length(of: item, attribute.axis)
    let start = start(of: item, attribute.axis, in: holder)
    let baselines = (item as? UIView).map { view in { view.baselineInsets } }
    let place: LinearExpression
    switch attribute.withoutMargin {
    case .width, .height: return length
    case .left, .top: place = start
    case .right, .bottom: place = start + length
    case .leading: place = isMirrored ? start + length : start
    case .trailing: place = isMirrored ? start : start + length
    case .centerX, .centerY: place = start + 0.5 * length
    case .firstBaseline: place = start + Double(baselines?().first ?? 0)
    case .lastBaseline: place = start + length - Double(baselines?().last ?? 0)
    default: return LinearExpression()
    }
    return isMirrored ? -1 * place : place
  }

  private func start(of item: any ConstraintItem, _ axis: Axis, in holder: UIView) -> LinearExpression {
    var start = item is UILayoutGuide ? span(of: item, axis).start : LinearExpression()
    for view in item.nearestView?.ancestry.prefix(while: { $0 !== holder }) ?? [] {
      start.add(span(of: view, axis).start, times: 1)
    }
    return start
  }

  private func gather(_ view: UIView, isSized: Bool) {
    views.append(view)
    members.insert(ObjectIdentifier(view))
    if isSized { sized.insert(ObjectIdentifier(view)) }
    for subview in view.subviews where subview.isPlacedByConstraints || (isSized && subview.followsSuperview) {
      gather(subview, isSized: true)
    }
  }

  private func newSpans(of view: UIView) -> [Span] {
    let now = Self.spans(of: view.untransformedFrame)
    guard isSized(view) else { return now }
    if view === root { return now.map { Span(start: $0.start, length: newLength()) } }
    guard view.followsSuperview, let superview = view.superview else { return newFreeSpans() }
    let outer = [superview.bounds.width, superview.bounds.height]
    return [Axis.horizontal, .vertical].map { axis in
      let own = now[axis.rawValue]
      return Span(start: own.start, length: length(of: superview, axis) + own.length - outer[axis.rawValue])
    }
  }

  private func newSpans(of guide: UILayoutGuide) -> [Span] {
    guard let view = guide.owningView else { return Self.spans(of: .zero) }
    if let insets = guide.insets {
      insetGuides.append((guide, insets))
      return [
        Span(start: LinearExpression(insets.left), length: length(of: view, .horizontal) - insets.left - insets.right),
        Span(start: LinearExpression(insets.top), length: length(of: view, .vertical) - insets.top - insets.bottom),
      ]
    }
    guard decides(guide) else { return Self.spans(of: guide.solvedFrame) }
    solvedGuides.append(guide)
    return guide.role == .free
      ? newFreeSpans() : (0..<2).map { _ in Span(start: LinearExpression(), length: newLength()) }
  }

  private func newFreeSpans() -> [Span] { (0..<2).map { _ in Span(start: newVariable(), length: newLength()) } }

  private func newVariable() -> LinearExpression {
    variableCount += 1
    return LinearExpression(variable: variableCount - 1)
  }

  private func newLength() -> LinearExpression {
    lengths.append(newVariable())
    return lengths[lengths.count - 1]
  }

  private static func spans(of frame: CGRect) -> [Span] {
    [(frame.minX, frame.width), (frame.minY, frame.height)].map { start, length in
      Span(start: LinearExpression(start.isFinite ? start : 0), length: LinearExpression(length.isFinite ? length : 0))
    }
  }
}
