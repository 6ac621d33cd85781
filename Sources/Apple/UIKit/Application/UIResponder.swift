/// No UIKit view takes text here, so none is ever the first responder.
@MainActor @preconcurrency open class UIResponder: NSObject {
  public override init() {}

  open var canBecomeFirstResponder: Bool { false }
  open var isFirstResponder: Bool { false }

  @discardableResult open func becomeFirstResponder() -> Bool { false }
  @discardableResult open func resignFirstResponder() -> Bool { true }
}

// There is no keyboard, so only the program itself posts these.
nonisolated extension UIResponder {
  public static var keyboardWillShowNotification: Notification.Name { keyboardNotification("WillShow") }
  public static var keyboardDidShowNotification: Notification.Name { keyboardNotification("DidShow") }
  public static var keyboardWillHideNotification: Notification.Name { keyboardNotification("WillHide") }
  public static var keyboardDidHideNotification: Notification.Name { keyboardNotification("DidHide") }
  public static var keyboardWillChangeFrameNotification: Notification.Name { keyboardNotification("WillChangeFrame") }
  public static var keyboardFrameEndUserInfoKey: String { "UIKeyboardFrameEndUserInfoKey" }
  public static var keyboardAnimationDurationUserInfoKey: String { "UIKeyboardAnimationDurationUserInfoKey" }

  private static func keyboardNotification(_ event: String) -> Notification.Name {
    Notification.Name("UIKeyboard\(event)Notification")
  }
}
