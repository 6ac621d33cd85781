internal import Lamina
import LaminaRuntime

@MainActor @preconcurrency public protocol UIKeyInput: AnyObject {
  var hasText: Bool { get }
  func insertText(_ text: String)
  func deleteBackward()
}

@MainActor @preconcurrency public protocol UITextFieldDelegate: AnyObject {
  func textFieldShouldBeginEditing(_ textField: UITextField) -> Bool
  func textFieldDidBeginEditing(_ textField: UITextField)
  func textFieldShouldEndEditing(_ textField: UITextField) -> Bool
  func textFieldDidEndEditing(_ textField: UITextField)
  func textField(_ textField: UITextField, shouldChangeCharactersIn range: NSRange, replacementString string: String)
    -> Bool
  func textFieldDidChangeSelection(_ textField: UITextField)
  func textFieldShouldClear(_ textField: UITextField) -> Bool
  func textFieldShouldReturn(_ textField: UITextField) -> Bool
}

extension UITextFieldDelegate {
  public func textFieldShouldBeginEditing(_: UITextField) -> Bool { true }
  public func textFieldDidBeginEditing(_: UITextField) {}
  public func textFieldShouldEndEditing(_: UITextField) -> Bool { true }
  public func textFieldDidEndEditing(_: UITextField) {}
  public func textField(_: UITextField, shouldChangeCharactersIn _: NSRange, replacementString _: String) -> Bool {
    true
  }
  public func textFieldDidChangeSelection(_: UITextField) {}
  public func textFieldShouldClear(_: UITextField) -> Bool { true }
  public func textFieldShouldReturn(_: UITextField) -> Bool { true }
}

@MainActor @preconcurrency public protocol UITextViewDelegate: UIScrollViewDelegate {
  func textViewShouldBeginEditing(_ textView: UITextView) -> Bool
  func textViewDidBeginEditing(_ textView: UITextView)
  func textViewDidEndEditing(_ textView: UITextView)
  func textView(_ textView: UITextView, shouldChangeTextIn range: NSRange, replacementText text: String) -> Bool
  func textViewDidChange(_ textView: UITextView)
}

extension UITextViewDelegate {
  public func textViewShouldBeginEditing(_: UITextView) -> Bool { true }
  public func textViewDidBeginEditing(_: UITextView) {}
  public func textViewDidEndEditing(_: UITextView) {}
  public func textView(_: UITextView, shouldChangeTextIn _: NSRange, replacementText _: String) -> Bool { true }
  public func textViewDidChange(_: UITextView) {}
}

/// What a key does to the end of a text.
struct Keystroke {
  let range: NSRange
  let inserted: String
  let result: String

  /// An empty text deletes.
  init(_ inserted: String, after text: String) {
    let kept = inserted.isEmpty ? String(text.dropLast()) : text
    range = NSRange(location: kept.utf16.count, length: text.utf16.count - kept.utf16.count)
    self.inserted = inserted
    result = kept + inserted
  }
}
