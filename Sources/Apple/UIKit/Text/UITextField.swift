internal import Lamina
import LaminaRuntime

open class UITextField: UIControl, UIKeyInput, UITextInputTraits {
  public enum BorderStyle: Sendable { case none, line, bezel, roundedRect }
  public enum ViewMode: Sendable { case never, whileEditing, unlessEditing, always }

  open weak var delegate: (any UITextFieldDelegate)?
  open var font: UIFont? = .systemFont(ofSize: UIFont.labelFontSize) { didSet { stored.drop(.font) } }
  open var textColor: UIColor? = .label { didSet { stored.drop(.foregroundColor) } }
  open var textAlignment = NSTextAlignment.natural
  open var borderStyle = BorderStyle.none { didSet { invalidateIntrinsicContentSize() } }
  open var isSecureTextEntry = false
  open var adjustsFontSizeToFitWidth = false
  open var minimumFontSize: CGFloat = 0
  open var adjustsFontForContentSizeCategory = false
  open var clearsOnBeginEditing = false
  open var clearButtonMode = ViewMode.never { didSet { setNeedsLayout() } }
  open var leftViewMode = ViewMode.never { didSet { setNeedsLayout() } }
  open var rightViewMode = ViewMode.never { didSet { setNeedsLayout() } }
  open var leftView: UIView? { didSet { retire(oldValue, for: leftView) } }
  open var rightView: UIView? { didSet { retire(oldValue, for: rightView) } }
  public var _keyboard = _KeyboardSettings()
  private var clearButton: UIButton?
  private var stored = StoredText() {
    didSet {
      invalidateIntrinsicContentSize()
      setNeedsLayout()
    }
  }
  private var hint = StoredText() { didSet { invalidateIntrinsicContentSize() } }

  private static let clearButtonSide: CGFloat = 28

  nonisolated public static let textDidChangeNotification = Notification.Name("UITextFieldTextDidChangeNotification")

  open var isEditing: Bool { isFirstResponder }
  open var hasText: Bool { text?.isEmpty == false }

  open var text: String? {
    get { stored.string ?? "" }
    set { stored.string = newValue }
  }

  open var attributedText: NSAttributedString? {
    get { stored.asAttributed(font: font, color: textColor) }
    set {
      stored.string = nil
      stored.attributed = newValue
    }
  }

  open var placeholder: String? {
    get { hint.string }
    set { hint.string = newValue }
  }

  open var attributedPlaceholder: NSAttributedString? {
    get { hint.asAttributed(font: font, color: .placeholderText) }
    set {
      hint.string = nil
      hint.attributed = newValue
    }
  }

  open override var intrinsicContentSize: CGSize {
    let room = CGRect(origin: .zero, size: UIView.layoutFittingExpandedSize)
    let inner = textRect(forBounds: room)
    let line = max(
      Device.current.roundedUp(shownFont.lineHeight), min(Theme.current.field.leastHeight, shownFont.lineHeight * 1.1))
    return CGSize(
      width: lettering.size(wrappedAt: nil).width + room.width - inner.width, height: line + room.height - inner.height)
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

  open override var canBecomeFirstResponder: Bool { isEnabled && delegate?.textFieldShouldBeginEditing(self) != false }
  open override var canResignFirstResponder: Bool { delegate?.textFieldShouldEndEditing(self) != false }

  open func insertText(_ text: String) {
    if text == "\n" { submit() } else { apply(Keystroke(text, after: self.text ?? "")) }
  }
  open func deleteBackward() { if hasText { apply(Keystroke("", after: text ?? "")) } }

  override func tapped() { becomeFirstResponder() }

  override func editingChanged(to isEditing: Bool) {
    setNeedsLayout()
    if isEditing, clearsOnBeginEditing { text = "" }
    if isEditing { delegate?.textFieldDidBeginEditing(self) } else { delegate?.textFieldDidEndEditing(self) }
    sendActions(for: isEditing ? .editingDidBegin : .editingDidEnd)
  }

  private func apply(_ key: Keystroke) {
    guard delegate?.textField(self, shouldChangeCharactersIn: key.range, replacementString: key.inserted) != false
    else { return }
    userTyped(key.result)
  }

  package func userTyped(_ new: String) {
    text = new
    sendActions(for: .editingChanged)
    NotificationCenter.default.post(name: Self.textDidChangeNotification, object: self)
    delegate?.textFieldDidChangeSelection(self)
  }

  private func submit() {
    guard delegate?.textFieldShouldReturn(self) != false else { return }
    sendActions(for: [.editingDidEndOnExit, .primaryActionTriggered])
    if listens(to: .editingDidEndOnExit) { resignFirstResponder() }
  }

  open func textRect(forBounds bounds: CGRect) -> CGRect {
    let padding = borderStyle == .none ? .zero : Theme.current.field.borderedPadding
    let left = shown(leftView, leftViewMode) == nil ? padding.width : leftViewRect(forBounds: bounds).maxX - bounds.minX
    var right = showsClearButton ? bounds.maxX - clearButtonRect(forBounds: bounds).minX : padding.width
    if shown(rightView, rightViewMode) != nil { right = bounds.maxX - rightViewRect(forBounds: bounds).minX }
    return bounds.inset(by: UIEdgeInsets(top: padding.height, left: left, bottom: padding.height, right: right))
  }

  open func placeholderRect(forBounds bounds: CGRect) -> CGRect { textRect(forBounds: bounds) }
  open func editingRect(forBounds bounds: CGRect) -> CGRect { textRect(forBounds: bounds) }
  open func leftViewRect(forBounds bounds: CGRect) -> CGRect { bounds.placing(leftView?.ownSize ?? .zero, across: 0) }
  open func rightViewRect(forBounds bounds: CGRect) -> CGRect { bounds.placing(rightView?.ownSize ?? .zero, across: 1) }

  open func clearButtonRect(forBounds bounds: CGRect) -> CGRect {
    bounds.placing(CGSize(width: Self.clearButtonSide, height: Self.clearButtonSide), across: 1)
  }

  open override func layoutSubviews() {
    if showsClearButton, clearButton == nil { clearButton = makeClearButton() }
    place(clearButton, if: showsClearButton ? .always : .never, at: clearButtonRect(forBounds: bounds))
    place(leftView, if: leftViewMode, at: leftViewRect(forBounds: bounds))
    place(rightView, if: rightViewMode, at: rightViewRect(forBounds: bounds))
  }

  override var baselineInsets: (first: CGFloat, last: CGFloat) {
    let gap = (intrinsicContentSize.height - shownFont.lineHeight) / 2
    return (gap + shownFont.ascender, gap - shownFont.descender)
  }

  override func content() -> Layer? {
    let written = isEditing ? editingRect(forBounds: bounds) : textRect(forBounds: bounds)
    let room = hasText ? written : placeholderRect(forBounds: bounds)
    let line = room.placing(
      CGSize(width: room.width, height: lettering.size(wrappedAt: nil).height), down: contentVerticalAlignment.share)
    let parts = [
      borderStyle == .none ? nil : face?.layer(), lettering.layer(in: line, drop: 0, tint: tintColor), caret(in: line),
    ]
    return Layer(sublayers: parts.compactMap { $0 })
  }

  private func caret(in line: CGRect) -> Layer? {
    guard isEditing else { return nil }
    let width = hasText ? min(lettering.size(wrappedAt: nil).width, line.width) : 0
    let share: CGFloat = textAlignment == .center ? 0.5 : textAlignment == .right ? 1 : 0
    let bar = CGRect(x: line.minX + share * (line.width - width) + width, y: line.minY, width: 2, height: line.height)
    return Layer(frame: Rect(bar)).with { $0.background = .color(resolved(tintColor).core) }
  }

  private var shownFont: UIFont { font ?? .systemFont(ofSize: UIFont.labelFontSize) }

  private var lettering: Lettering {
    let dots = Lettering(String(repeating: "•", count: text?.count ?? 0), font: shownFont)
    var lettering =
      hasText ? (isSecureTextEntry ? dots : stored.lettering(font: shownFont)) : hint.lettering(font: shownFont)
    lettering.color = hasText ? textColor ?? .label : .placeholderText
    lettering.alignment = textAlignment
    lettering.lineBreakMode = .byTruncatingTail
    lettering.lineLimit = 1
    if adjustsFontSizeToFitWidth, minimumFontSize > 0 {
      lettering.minimumScale = min(minimumFontSize / shownFont.pointSize, 1)
    }
    return lettering
  }

  /// A right view takes its place.
  private var showsClearButton: Bool { hasText && shows(clearButtonMode) && shown(rightView, rightViewMode) == nil }

  private func makeClearButton() -> UIButton {
    let icon = UIImage(systemName: "xmark.circle.fill", withConfiguration: UIImage.SymbolConfiguration(scale: .small))
    let clear = UIAction(image: icon) { [unowned self] _ in
      if delegate?.textFieldShouldClear(self) != false { userTyped("") }
    }
    let button = UIButton(primaryAction: clear)
    button.tintColor = .tertiaryLabel
    button.accessibilityLabel = "Clear text"
    return button
  }

  private func shows(_ mode: ViewMode) -> Bool {
    mode == .always || mode == (isEditing ? .whileEditing : .unlessEditing)
  }

  private func shown(_ view: UIView?, _ mode: ViewMode) -> UIView? { shows(mode) ? view : nil }

  private func place(_ view: UIView?, if mode: ViewMode, at frame: CGRect) {
    guard let view = shown(view, mode) else { return view?.removeFromSuperview() ?? () }
    hold(view, at: frame)
  }
}
