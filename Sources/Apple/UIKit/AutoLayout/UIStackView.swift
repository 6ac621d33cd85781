open class UIStackView: UIView {
  public enum Distribution: Int, Sendable { case fill, fillEqually, fillProportionally, equalSpacing, equalCentering }

  public enum Alignment: Int, Sendable {
    case fill, leading, firstBaseline, center, trailing, lastBaseline

    public static var top: Self { .leading }
    public static var bottom: Self { .trailing }
  }

  nonisolated public static let spacingUseDefault = CGFloat(Float.greatestFiniteMagnitude)
  nonisolated public static let spacingUseSystem = CGFloat(Float.leastNormalMagnitude)

  public private(set) var arrangedSubviews: [UIView] = [] { didSet { setNeedsSolving() } }
  open var axis = NSLayoutConstraint.Axis.horizontal { didSet { setNeedsSolving() } }
  open var distribution = Distribution.fill { didSet { setNeedsSolving() } }
  open var alignment = Alignment.fill { didSet { setNeedsSolving() } }
  open var spacing: CGFloat = 0 { didSet { setNeedsSolving() } }
  open var isLayoutMarginsRelativeArrangement = false { didSet { setNeedsSolving() } }
  open var isBaselineRelativeArrangement = false { didSet { setNeedsSolving() } }
  private var customSpacings: [ObjectIdentifier: CGFloat] = [:] { didSet { setNeedsSolving() } }

  public override init(frame: CGRect) { super.init(frame: frame) }
  public required init(coder: NSCoder) { super.init(frame: .zero) }

  public convenience init(arrangedSubviews views: [UIView]) {
    self.init(frame: .zero)
    for view in views { addArrangedSubview(view) }
  }

  open func addArrangedSubview(_ view: UIView) { insertArrangedSubview(view, at: arrangedSubviews.count) }

  open func insertArrangedSubview(_ view: UIView, at index: Int) {
    if view.superview === self { removeArrangedSubview(view) } else { addSubview(view) }
    guard view.superview === self else { return }
    view.translatesAutoresizingMaskIntoConstraints = false
    arrangedSubviews.insert(view, at: min(max(index, 0), arrangedSubviews.count))
  }

  open func removeArrangedSubview(_ view: UIView) {
    arrangedSubviews.removeAll { $0 === view }
    customSpacings[ObjectIdentifier(view)] = nil
  }

  open func setCustomSpacing(_ spacing: CGFloat, after view: UIView) {
    if view.superview === self { customSpacings[ObjectIdentifier(view)] = spacing }
  }

  open func customSpacing(after view: UIView) -> CGFloat {
    customSpacings[ObjectIdentifier(view)] ?? Self.spacingUseDefault
  }

  override func forget(_ subview: UIView) { removeArrangedSubview(subview) }
  override func addOwnRules(to system: LayoutSystem) { StackRules(stack: self, system: system).add() }

  override var usualMargins: UIEdgeInsets { .zero }

  override var baselineInsets: (first: CGFloat, last: CGFloat) {
    let shown = arrangedSubviews.filter { !$0.isHidden }
    return (shown.first?.baselineInsets.first ?? 0, shown.last?.baselineInsets.last ?? 0)
  }

  func gap(after view: UIView) -> CGFloat {
    let custom = customSpacing(after: view)
    let gap = custom == Self.spacingUseDefault ? spacing : custom
    return gap == Self.spacingUseSystem
      ? NSLayoutConstraint.systemSpacing : gap.isFinite && gap != Self.spacingUseDefault ? gap : 0
  }
}
