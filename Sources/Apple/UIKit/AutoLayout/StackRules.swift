/// What a stack asks of its arranged views.
@MainActor struct StackRules {
  private typealias Attribute = NSLayoutConstraint.Attribute
  private typealias Side = (start: Attribute, middle: Attribute, end: Attribute, length: Attribute)

  let stack: UIStackView
  let system: LayoutSystem

  private static let across: Side = (.leading, .centerX, .trailing, .width)
  private static let down: Side = (.top, .centerY, .bottom, .height)
  /// With this a stack draws in around its views, and keeps their centres evenly apart. They are UIKit's.
  private static let fitting = UILayoutPriority(49)
  private static let centering = UILayoutPriority(150)

  private var main: Side { stack.axis == .horizontal ? Self.across : Self.down }
  private var cross: Side { stack.axis == .horizontal ? Self.down : Self.across }
  private var canvas: any ConstraintItem { stack.isLayoutMarginsRelativeArrangement ? stack.layoutMarginsGuide : stack }

  func add() {
    let shown = stack.arrangedSubviews.filter { !$0.isHidden }
    guard let first = shown.first, let last = shown.last else { return }
    system.add(place(main.start, first) - place(main.start, canvas))
    system.add(place(main.end, last) - place(main.end, canvas))
    distribute(shown)
    for view in shown { align(view, with: first) }
    if stack.alignment != .fill { system.add(place(cross.length, stack), priority: Self.fitting) }
  }

  private func distribute(_ views: [UIView]) {
    let pairs = Array(zip(views, views.dropFirst()))
    let isSpread = stack.distribution == .equalSpacing || stack.distribution == .equalCentering
    for (before, after) in pairs {
      system.add(gap(before, after) - stack.gap(after: before), is: isSpread ? .greaterThanOrEqual : .equal)
    }
    if isSpread { system.add(place(main.length, stack), priority: Self.fitting) }
    switch stack.distribution {
    case .fill: break
    case .fillEqually: equalize(views.map { place(main.length, $0) })
    case .equalSpacing: equalize(pairs.map(gap))
    case .equalCentering:
      equalize(pairs.map { place(main.middle, $1) - place(main.middle, $0) }, priority: Self.centering)
    case .fillProportionally: shareOut(among: views)
    }
  }

  private func shareOut(among views: [UIView]) {
    let ideals = views.map { view in
      let size = view.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize)
      return stack.axis == .horizontal ? size.width : size.height
    }
    let shares = zip(views, ideals).filter { $1 > 0 }.map { (1 / $1) * place(main.length, $0) }
    equalize(shares, priority: .required - 1)
  }

  private func align(_ view: UIView, with first: UIView) {
    let alignment = stack.alignment
    let hugsStart = alignment == .fill || alignment == .leading
    let hugsEnd = alignment == .fill || alignment == .trailing
    system.add(place(cross.start, view) - place(cross.start, canvas), is: hugsStart ? .equal : .greaterThanOrEqual)
    system.add(place(cross.end, view) - place(cross.end, canvas), is: hugsEnd ? .equal : .lessThanOrEqual)
    if alignment == .center { system.add(place(cross.middle, view) - place(cross.middle, canvas)) }
    guard alignment == .firstBaseline || alignment == .lastBaseline else { return }
    let baseline: Attribute = alignment == .firstBaseline ? .firstBaseline : .lastBaseline
    if stack.axis == .horizontal { system.add(place(baseline, view) - place(baseline, first)) }
    let edge = alignment == .firstBaseline ? cross.start : cross.end
    system.add(place(edge, view) - place(edge, canvas), priority: Self.fitting)
  }

  private func equalize(_ lengths: [LinearExpression], priority: UILayoutPriority = .required) {
    for length in lengths.dropFirst() { system.add(length - lengths[0], priority: priority) }
  }

  private func gap(_ before: UIView, _ after: UIView) -> LinearExpression {
    let byBaselines = stack.isBaselineRelativeArrangement && stack.axis == .vertical
    return place(byBaselines ? .firstBaseline : main.start, after)
      - place(byBaselines ? .lastBaseline : main.end, before)
  }

  private func place(_ attribute: Attribute, _ item: any ConstraintItem) -> LinearExpression {
    system.frames.position(
      attribute, of: item, in: stack, isMirrored: attribute.axis == .horizontal && stack.isRightToLeft)
  }
}
