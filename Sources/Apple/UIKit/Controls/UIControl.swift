import LaminaRuntime

open class UIControl: UIView {
  public struct State: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let normal: Self = []
    public static let highlighted = Self(rawValue: 1 << 0)
    public static let disabled = Self(rawValue: 1 << 1)
    public static let selected = Self(rawValue: 1 << 2)
    public static let focused = Self(rawValue: 1 << 3)
  }

  public struct Event: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let touchDown = Self(rawValue: 1 << 0)
    public static let touchDownRepeat = Self(rawValue: 1 << 1)
    public static let touchDragInside = Self(rawValue: 1 << 2)
    public static let touchDragOutside = Self(rawValue: 1 << 3)
    public static let touchDragEnter = Self(rawValue: 1 << 4)
    public static let touchDragExit = Self(rawValue: 1 << 5)
    public static let touchUpInside = Self(rawValue: 1 << 6)
    public static let touchUpOutside = Self(rawValue: 1 << 7)
    public static let touchCancel = Self(rawValue: 1 << 8)
    public static let valueChanged = Self(rawValue: 1 << 12)
    public static let primaryActionTriggered = Self(rawValue: 1 << 13)
    public static let menuActionTriggered = Self(rawValue: 1 << 14)
    public static let editingDidBegin = Self(rawValue: 1 << 16)
    public static let editingChanged = Self(rawValue: 1 << 17)
    public static let editingDidEnd = Self(rawValue: 1 << 18)
    public static let editingDidEndOnExit = Self(rawValue: 1 << 19)
    public static let allTouchEvents = Self(rawValue: 0xFFF)
    public static let allEditingEvents = Self(rawValue: 0xF_0000)
    public static let allEvents = Self(rawValue: 0xFFFF_FFFF)
  }

  public enum ContentVerticalAlignment: Sendable {
    case center, top, bottom, fill

    var share: CGFloat { self == .top ? 0 : self == .bottom ? 1 : 0.5 }
  }

  public enum ContentHorizontalAlignment: Sendable {
    case center, left, right, fill, leading, trailing

    /// Before the content is mirrored.
    func share(isRightToLeft: Bool) -> CGFloat {
      switch self {
      case .center, .fill: 0.5
      case .leading: 0
      case .trailing: 1
      case .left: isRightToLeft ? 1 : 0
      case .right: isRightToLeft ? 0 : 1
      }
    }
  }

  private enum Listener {
    case method(TargetAction)
    case action(UIAction)
  }

  open var isEnabled = true { didSet { stateDidChange() } }
  open var isSelected = false { didSet { stateDidChange() } }
  open var isHighlighted = false { didSet { stateDidChange() } }
  open var contentVerticalAlignment = ContentVerticalAlignment.center { didSet { setNeedsLayout() } }
  open var contentHorizontalAlignment = ContentHorizontalAlignment.center { didSet { setNeedsLayout() } }
  open var showsMenuAsPrimaryAction = false
  private var listeners: [(events: Event, listener: Listener)] = []

  public convenience init(frame: CGRect, primaryAction: UIAction?) {
    self.init(frame: frame)
    if let primaryAction { adopt(primaryAction) }
  }

  open var state: State {
    State(isEnabled ? [] : [.disabled]).union(isSelected ? .selected : []).union(isHighlighted ? .highlighted : [])
  }

  open func addTarget(_ target: Any?, action: Selector, for events: Event) {
    let added = TargetAction(target, action)
    // Here nil is the responder chain, while to `removeTarget` it is every target.
    remove(events) { listener in
      guard case .method(let known) = listener else { return false }
      return known.target === added.target && known.action == action
    }
    listeners.append((events, .method(added)))
  }

  open func removeTarget(_ target: Any?, action: Selector?, for events: Event) {
    remove(events) { listener in
      guard case .method(let known) = listener else { return false }
      return (target == nil || known.target === target as AnyObject) && (action == nil || known.action == action)
    }
  }

  open func addAction(_ action: UIAction, for events: Event) {
    removeAction(action, for: events)
    listeners.append((events, .action(action)))
  }

  open func removeAction(_ action: UIAction, for events: Event) {
    removeAction(identifiedBy: action.identifier, for: events)
  }

  open func removeAction(identifiedBy identifier: UIAction.Identifier, for events: Event) {
    remove(events) { if case .action(let known) = $0 { known.identifier == identifier } else { false } }
  }

  open func sendActions(for events: Event) {
    for (wanted, listener) in listeners where !wanted.isDisjoint(with: events) {
      switch listener {
      case .method(let method): method.send(from: self, startingAt: self)
      case .action(let action): action.perform(from: self)
      }
    }
  }

  /// The user has changed its value.
  package func announceChange() { sendActions(for: [.valueChanged, .primaryActionTriggered]) }

  // MARK: Touches

  public private(set) var isTracking = false
  public private(set) var isTouchInside = false

  open func beginTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }
  open func continueTracking(_ touch: UITouch, with event: UIEvent?) -> Bool { true }
  open func endTracking(_ touch: UITouch?, with event: UIEvent?) {}
  open func cancelTracking(with event: UIEvent?) {}

  open override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard isEnabled, let touch = touches.first, beginTracking(touch, with: event) else { return }
    isTracking = true
    setInside(true)
    sendActions(for: touch.tapCount > 1 ? [.touchDown, .touchDownRepeat] : .touchDown)
  }

  open override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
    guard isTracking, let touch = touches.first else { return }
    let isInside = bounds.insetBy(dx: -Touch.reach, dy: -Touch.reach).contains(touch.location(in: self))
    if isInside != isTouchInside { sendActions(for: isInside ? .touchDragEnter : .touchDragExit) }
    setInside(isInside)
    sendActions(for: isInside ? .touchDragInside : .touchDragOutside)
    isTracking = continueTracking(touch, with: event)
  }

  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    let wasInside = isTouchInside
    setInside(false)
    guard isTracking else { return }
    isTracking = false
    endTracking(touches.first, with: event)
    sendActions(for: wasInside ? .touchUpInside : .touchUpOutside)
    if wasInside { tapped() }
  }

  open override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
    setInside(false)
    guard isTracking else { return }
    isTracking = false
    cancelTracking(with: event)
    sendActions(for: .touchCancel)
  }

  private func setInside(_ isInside: Bool) {
    isTouchInside = isInside
    if isHighlighted != isInside { isHighlighted = isInside }
  }

  /// What a kind of control does after a touch that has ended inside it.
  func tapped() {}

  func listens(to events: Event) -> Bool { listeners.contains { !$0.events.isDisjoint(with: events) } }

  func adopt(_ primaryAction: UIAction) { addAction(primaryAction, for: .primaryActionTriggered) }
  func stateDidChange() {}

  private func remove(_ events: Event, where matches: (Listener) -> Bool) {
    listeners = listeners.map { (matches($1) ? $0.subtracting(events) : $0, $1) }.filter { !$0.0.isEmpty }
  }
}

extension Dictionary where Key == UIControl.State {
  /// That of a state, or else the normal one.
  func value(in state: Key) -> Value? { self[state] ?? self[.normal] }
}
