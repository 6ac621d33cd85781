internal import Lamina
import LaminaRuntime

public final class NSTextContainer: NSObject {
  public var lineFragmentPadding = Theme.current.field.editorPadding.width
  public var maximumNumberOfLines = 0
  public var lineBreakMode = NSLineBreakMode.byWordWrapping
}

public struct UIDataDetectorTypes: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let phoneNumber = Self(rawValue: 1 << 0)
  public static let link = Self(rawValue: 1 << 1)
  public static let address = Self(rawValue: 1 << 2)
  public static let calendarEvent = Self(rawValue: 1 << 3)
  public static let all = Self(rawValue: .max)
}

open class UITextView: UIScrollView, UIKeyInput, UITextInputTraits {
  open var font: UIFont? { didSet { stored.drop(.font) } }
  open var textColor: UIColor? { didSet { stored.drop(.foregroundColor) } }
  open var textAlignment = NSTextAlignment.natural
  open var textContainerInset = UIEdgeInsets(
    top: Theme.current.field.editorPadding.height, bottom: Theme.current.field.editorPadding.height)
  open var isEditable = true
  open var isSelectable = true
  open var dataDetectorTypes: UIDataDetectorTypes = [] {
    didSet {
      if !dataDetectorTypes.isEmpty { unsupported("a text view's data detectors", instead: "its text is plain") }
    }
  }
  open var selectedRange = NSRange(location: 0, length: 0)
  open var adjustsFontForContentSizeCategory = false
  public let textContainer: NSTextContainer
  public var _keyboard = _KeyboardSettings()

  private var stored = StoredText() {
    didSet {
      invalidateIntrinsicContentSize()
      setNeedsLayout()
    }
  }

  public init(frame: CGRect, textContainer: NSTextContainer?) {
    self.textContainer = textContainer ?? NSTextContainer()
    super.init(frame: frame)
    backgroundColor = .systemBackground
  }

  public convenience override init(frame: CGRect) { self.init(frame: frame, textContainer: nil) }
  public required init?(coder: NSCoder) { nil }

  open var hasText: Bool { !text.isEmpty }

  // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
  open var text: String! {
    get { stored.string ?? "" }
    set { stored.string = newValue }
  }

  // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
  open var attributedText: NSAttributedString! {
    get { stored.asAttributed(font: font, color: textColor) ?? NSAttributedString(string: "") }
    set {
      stored.string = nil
      stored.attributed = newValue
    }
  }

  open override var intrinsicContentSize: CGSize {
    isScrollEnabled ? super.intrinsicContentSize : sizeThatFits(CGSize(width: wrappingWidth ?? 0, height: 0))
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    let own = lettering.size(wrappedAt: size.width - padding.across)
    let line = Device.current.roundedUp(lettering.font.lineHeight)
    return CGSize(width: own.width + padding.across, height: max(own.height, line) + padding.down)
  }

  nonisolated public static let textDidChangeNotification = Notification.Name("UITextViewTextDidChangeNotification")

  open override var canBecomeFirstResponder: Bool {
    isEditable && editingDelegate?.textViewShouldBeginEditing(self) != false
  }

  open func insertText(_ text: String) { apply(Keystroke(text, after: self.text)) }
  open func deleteBackward() { if hasText { apply(Keystroke("", after: text)) } }
  open override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {
    if !isEditable, lettering.has(.link) { unsupported("taps on a text view's links", instead: "nothing happens") }
    if !becomeFirstResponder() { super.touchesEnded(touches, with: event) }
  }

  override func editingChanged(to isEditing: Bool) {
    if isEditing {
      editingDelegate?.textViewDidBeginEditing(self)
    } else {
      editingDelegate?.textViewDidEndEditing(self)
    }
  }

  private var editingDelegate: (any UITextViewDelegate)? { anyDelegate as? any UITextViewDelegate }

  private func apply(_ key: Keystroke) {
    guard editingDelegate?.textView(self, shouldChangeTextIn: key.range, replacementText: key.inserted) != false else {
      return
    }
    text = key.result
    editingDelegate?.textViewDidChange(self)
    NotificationCenter.default.post(name: Self.textDidChangeNotification, object: self)
  }

  open override func layoutSubviews() {
    contentSize = CGSize(width: bounds.width, height: sizeThatFits(bounds.size).height)
    super.layoutSubviews()
  }

  package override var wrapsText: Bool { !isScrollEnabled }

  override func content() -> Layer? {
    let whole = CGRect(x: 0, y: 0, width: bounds.width, height: sizeThatFits(bounds.size).height)
    return lettering.layer(in: whole.inset(by: padding), drop: 0, tint: tintColor)
  }

  private var padding: UIEdgeInsets {
    textContainerInset.adding(
      UIEdgeInsets(left: textContainer.lineFragmentPadding, right: textContainer.lineFragmentPadding))
  }

  private var lettering: Lettering {
    var lettering = stored.lettering(font: font ?? Lettering.bareFont)
    lettering.color = textColor ?? .label
    lettering.alignment = textAlignment
    lettering.lineLimit = textContainer.maximumNumberOfLines
    lettering.lineBreakMode = textContainer.lineBreakMode
    return lettering
  }
}
