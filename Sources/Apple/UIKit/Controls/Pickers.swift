import LaminaRuntime

public enum UIDatePickerStyle: Sendable { case automatic, wheels, compact, inline }

open class UIDatePicker: UIControl {
  public enum Mode: Sendable { case time, date, dateAndTime }

  open var date = Date()
  open var minimumDate: Date?
  open var maximumDate: Date?
  open var locale: Locale?
  open var timeZone: TimeZone?
  // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
  open var calendar: Calendar! = .current
  open var datePickerMode = Mode.dateAndTime { didSet { invalidateIntrinsicContentSize() } }
  open var preferredDatePickerStyle = UIDatePickerStyle.automatic { didSet { invalidateIntrinsicContentSize() } }

  open func setDate(_ date: Date, animated: Bool) { self.date = date }

  open override var intrinsicContentSize: CGSize {
    let isCompact = preferredDatePickerStyle == .automatic || preferredDatePickerStyle == .compact
    return face?.size(offering: isCompact ? nil : UIPickerView.usualWidth) ?? .zero
  }

  open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

  override func hugsContent(along axis: NSLayoutConstraint.Axis) -> Bool { axis == .vertical }
}

@MainActor @preconcurrency public protocol UIPickerViewDataSource: AnyObject {
  func numberOfComponents(in pickerView: UIPickerView) -> Int
  func pickerView(_ pickerView: UIPickerView, numberOfRowsInComponent component: Int) -> Int
}

@MainActor @preconcurrency public protocol UIPickerViewDelegate: AnyObject {
  func pickerView(_ pickerView: UIPickerView, titleForRow row: Int, forComponent component: Int) -> String?
  func pickerView(_ pickerView: UIPickerView, viewForRow row: Int, forComponent component: Int, reusing view: UIView?)
    -> UIView
  func pickerView(_ pickerView: UIPickerView, attributedTitleForRow row: Int, forComponent component: Int)
    -> NSAttributedString?
  func pickerView(_ pickerView: UIPickerView, didSelectRow row: Int, inComponent component: Int)
}

extension UIPickerViewDelegate {
  public func pickerView(_: UIPickerView, titleForRow _: Int, forComponent _: Int) -> String? { nil }
  public func pickerView(_: UIPickerView, attributedTitleForRow _: Int, forComponent _: Int) -> NSAttributedString? {
    nil
  }
  public func pickerView(_: UIPickerView, didSelectRow _: Int, inComponent _: Int) {}

  public func pickerView(_ picker: UIPickerView, viewForRow row: Int, forComponent component: Int, reusing _: UIView?)
    -> UIView
  {
    let label = UILabel()
    label.font = .systemFont(ofSize: Theme.current.picker.wheelTextSize)
    label.textAlignment = .center
    label.text = pickerView(picker, titleForRow: row, forComponent: component)
    if let title = pickerView(picker, attributedTitleForRow: row, forComponent: component) {
      label.attributedText = title
    }
    return label
  }
}

open class UIPickerView: UIView {
  open weak var dataSource: (any UIPickerViewDataSource)?
  open weak var delegate: (any UIPickerViewDelegate)?
  private var selection: [Int: Int] = [:]

  static let usualWidth: CGFloat = 320

  open var numberOfComponents: Int { dataSource?.numberOfComponents(in: self) ?? 0 }

  open func numberOfRows(inComponent component: Int) -> Int {
    dataSource?.pickerView(self, numberOfRowsInComponent: component) ?? 0
  }
  open func selectRow(_ row: Int, inComponent component: Int, animated: Bool) { selection[component] = row }
  open func selectedRow(inComponent component: Int) -> Int { selection[component] ?? 0 }

  // Its rows are asked for whenever it is drawn.
  open func reloadAllComponents() {}
  open func reloadComponent(_ component: Int) {}

  open override var intrinsicContentSize: CGSize {
    CGSize(width: Self.usualWidth, height: Theme.current.picker.wheelHeight)
  }
  open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

  override func hugsContent(along axis: NSLayoutConstraint.Axis) -> Bool { axis == .vertical }
}
