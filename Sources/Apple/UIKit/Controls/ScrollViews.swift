internal import Lamina

/// It shows its subviews from an offset. Nothing drags it.
open class UIScrollView: UIView {
  open var contentSize = CGSize.zero
  open var bounces = true
  open var isScrollEnabled = true
  open var isPagingEnabled = false
  open var showsHorizontalScrollIndicator = true
  open var showsVerticalScrollIndicator = true

  public override init(frame: CGRect) {
    super.init(frame: frame)
    clipsToBounds = true
  }

  public required init?(coder: NSCoder) { nil }

  public class func appearance() -> UIScrollView { UIScrollView().asProxy() }

  open var contentOffset: CGPoint {
    get { bounds.origin }
    set { bounds.origin = newValue }
  }
}

open class UITableView: UIScrollView {
  open var separatorColor: UIColor?
  open var separatorStyle = UITableViewCell.SeparatorStyle.singleLine
  open var tableFooterView: UIView?

  public override class func appearance() -> UITableView { UITableView().asWarningProxy() }

  override func content() -> Layer? { missingContent() }
}

open class UITableViewCell: UIView {
  public enum SeparatorStyle: Sendable { case none, singleLine }
  public enum SelectionStyle: Sendable { case none, blue, gray, `default` }

  open var selectionStyle = SelectionStyle.default

  public class func appearance() -> UITableViewCell { UITableViewCell().asWarningProxy() }

  override func content() -> Layer? { missingContent() }
}

open class UITextView: UIScrollView {
  open var textContainerInset = UIEdgeInsets.zero

  public override class func appearance() -> UITextView { UITextView().asWarningProxy() }

  override func content() -> Layer? { missingContent() }
}
