import LaminaRuntime

@MainActor @preconcurrency open class NSLayoutConstraint: NSObject {
  public enum Axis: Int, Sendable { case horizontal, vertical }

  public enum Relation: Int, Sendable {
    case lessThanOrEqual = -1
    case equal, greaterThanOrEqual
  }

  public enum Attribute: Int, Sendable {
    case notAnAttribute, left, right, top, bottom, leading, trailing, width, height, centerX, centerY
    case lastBaseline, firstBaseline
    case leftMargin, rightMargin, topMargin, bottomMargin, leadingMargin, trailingMargin
    case centerXWithinMargins, centerYWithinMargins
  }

  public private(set) weak var firstItem: AnyObject?
  public private(set) weak var secondItem: AnyObject?
  public private(set) var firstAttribute = Attribute.notAnAttribute
  public private(set) var secondAttribute = Attribute.notAnAttribute
  public private(set) var relation = Relation.equal
  public private(set) var multiplier: CGFloat = 1
  open var constant: CGFloat = 0 { didSet { if constant != oldValue { noteChange() } } }
  open var priority = UILayoutPriority.required { didSet { if priority != oldValue { noteChange() } } }
  open var identifier: String?

  /// The nearest view that has both items within it, while it is active.
  private(set) weak var holder: UIView?
  /// It grows with each activation.
  private(set) var serial = 0
  private static var lastSerial = 0

  public override init() {}

  public convenience init(
    item first: Any, attribute firstAttribute: Attribute, relatedBy relation: Relation, toItem second: Any?,
    attribute secondAttribute: Attribute, multiplier: CGFloat, constant: CGFloat
  ) {
    self.init()
    firstItem = first as? any ConstraintItem
    secondItem = second as? any ConstraintItem
    self.firstAttribute = firstAttribute
    self.secondAttribute = secondAttribute
    self.relation = relation
    self.multiplier = multiplier
    self.constant = constant
  }

  public class func activate(_ constraints: [NSLayoutConstraint]) {
    for constraint in constraints { constraint.isActive = true }
  }

  public class func deactivate(_ constraints: [NSLayoutConstraint]) {
    for constraint in constraints { constraint.isActive = false }
  }

  open var isActive: Bool {
    get { holder != nil }
    set {
      guard newValue != isActive else { return }
      if newValue { install() } else { uninstall() }
    }
  }

  var items: [any ConstraintItem] { [firstItem, secondItem].compactMap { $0 as? any ConstraintItem } }

  /// As a warning names it.
  var summary: String {
    func name(_ item: AnyObject, _ attribute: Attribute) -> String { "\(type(of: item)).\(attribute)" }
    let sign = relation == .equal ? "==" : relation == .lessThanOrEqual ? "<=" : ">="
    let factor = multiplier == 1 ? "" : "\(multiplier) * "
    let other = secondItem.map { factor + name($0, secondAttribute) + " + " } ?? ""
    let formula = "\(firstItem.map { name($0, firstAttribute) } ?? "nothing") \(sign) \(other)\(constant)"
    return identifier.map { "\($0): \(formula)" } ?? formula
  }

  private func install() {
    let views = items.map(\.nearestView)
    guard let first = views.first else { return }
    guard let holder = first?.ancestry.first(where: { view in views.allSatisfy { $0?.isDescendant(of: view) == true } })
    else { Device.current.fail("the constraint \(summary) is activated, though its items have no common ancestor") }
    Self.lastSerial += 1
    serial = Self.lastSerial
    self.holder = holder
    holder.autoLayout.constraints.append(self)
    noteChange()
  }

  private func uninstall() {
    noteChange()
    holder?.autoLayout.constraints.removeAll { $0 === self }
    holder = nil
  }

  private func noteChange() {
    guard isActive else { return }
    for item in items { item.nearestView?.setNeedsSolving() }
  }
}

extension NSLayoutConstraint.Attribute {
  var axis: NSLayoutConstraint.Axis {
    switch withoutMargin {
    case .top, .bottom, .height, .centerY, .firstBaseline, .lastBaseline: .vertical
    default: .horizontal
    }
  }

  var withoutMargin: Self {
    switch self {
    case .leftMargin: .left
    case .rightMargin: .right
    case .topMargin: .top
    case .bottomMargin: .bottom
    case .leadingMargin: .leading
    case .trailingMargin: .trailing
    case .centerXWithinMargins: .centerX
    case .centerYWithinMargins: .centerY
    default: self
    }
  }

  var followsWriting: Bool { withoutMargin == .leading || withoutMargin == .trailing }
  var isEdge: Bool { [.left, .right, .top, .bottom, .leading, .trailing].contains(withoutMargin) }
}
