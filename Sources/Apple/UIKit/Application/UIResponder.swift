import LaminaRuntime

private final class FirstResponder: DeviceService {
  weak var responder: UIResponder?
}

@MainActor @preconcurrency open class UIResponder: NSObject {
  public override init() {}

  open var accessibilityLabel: String?
  open var accessibilityValue: String?
  open var accessibilityHint: String?
  open var accessibilityIdentifier: String?
  open var accessibilityTraits = UIAccessibilityTraits.none
  open var accessibilityElements: [Any]?
  open var accessibilityElementsHidden = false
  open var accessibilityViewIsModal = false
  open var isAccessibilityElement = false
  open var shouldGroupAccessibilityChildren = false

  open var next: UIResponder? { nil }
  open var canResignFirstResponder: Bool { true }
  open var canBecomeFirstResponder: Bool { false }
  open var isFirstResponder: Bool { Self.first === self }

  package private(set) static var first: UIResponder? {
    get { Device.current[FirstResponder.self].responder }
    set { Device.current[FirstResponder.self].responder = newValue }
  }

  @discardableResult open func becomeFirstResponder() -> Bool {
    guard !isFirstResponder else { return true }
    guard canBecomeFirstResponder, Self.first?.resignFirstResponder() != false else { return false }
    Self.first = self
    editingChanged(to: true)
    return true
  }

  @discardableResult open func resignFirstResponder() -> Bool {
    guard isFirstResponder else { return true }
    guard canResignFirstResponder else { return false }
    Self.first = nil
    editingChanged(to: false)
    return true
  }

  func editingChanged(to isEditing: Bool) {}

  open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { next?.touchesBegan(touches, with: event) }
  open func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) { next?.touchesMoved(touches, with: event) }
  open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { next?.touchesEnded(touches, with: event) }
  open func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) {
    next?.touchesCancelled(touches, with: event)
  }
  open func canPerformAction(_ action: Selector, withSender sender: Any?) -> Bool { responds(to: action) }
}

public struct UIAccessibilityTraits: OptionSet, Sendable {
  public let rawValue: UInt64

  public init(rawValue: UInt64) { self.rawValue = rawValue }

  public static let none: Self = []
  public static let button = Self(rawValue: 1 << 0)
  public static let link = Self(rawValue: 1 << 1)
  public static let image = Self(rawValue: 1 << 2)
  public static let selected = Self(rawValue: 1 << 3)
  public static let staticText = Self(rawValue: 1 << 6)
  public static let summaryElement = Self(rawValue: 1 << 7)
  public static let notEnabled = Self(rawValue: 1 << 8)
  public static let updatesFrequently = Self(rawValue: 1 << 9)
  public static let searchField = Self(rawValue: 1 << 10)
  public static let adjustable = Self(rawValue: 1 << 12)
  public static let header = Self(rawValue: 1 << 16)
}

// There is no keyboard, so only the program itself posts these.
nonisolated extension UIResponder {
  public static var keyboardWillShowNotification: Notification.Name { keyboardNotification("WillShow") }
  public static var keyboardDidShowNotification: Notification.Name { keyboardNotification("DidShow") }
  public static var keyboardWillHideNotification: Notification.Name { keyboardNotification("WillHide") }
  public static var keyboardDidHideNotification: Notification.Name { keyboardNotification("DidHide") }
  public static var keyboardWillChangeFrameNotification: Notification.Name { keyboardNotification("WillChangeFrame") }
  public static var keyboardFrameEndUserInfoKey: String { "UIKeyboardFrameEndUserInfoKey" }
  public static var keyboardFrameBeginUserInfoKey: String { "UIKeyboardFrameBeginUserInfoKey" }
  public static var keyboardAnimationCurveUserInfoKey: String { "UIKeyboardAnimationCurveUserInfoKey" }
  public static var keyboardAnimationDurationUserInfoKey: String { "UIKeyboardAnimationDurationUserInfoKey" }

  private static func keyboardNotification(_ event: String) -> Notification.Name {
    Notification.Name("UIKeyboard\(event)Notification")
  }
}
