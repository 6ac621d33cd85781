import LaminaRuntime

@MainActor @preconcurrency public protocol UISearchBarDelegate: AnyObject {
  func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String)
  func searchBarTextDidBeginEditing(_ searchBar: UISearchBar)
  func searchBarSearchButtonClicked(_ searchBar: UISearchBar)
  func searchBarCancelButtonClicked(_ searchBar: UISearchBar)
}

extension UISearchBarDelegate {
  public func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String) {}
  public func searchBarTextDidBeginEditing(_ searchBar: UISearchBar) {}
  public func searchBarSearchButtonClicked(_ searchBar: UISearchBar) {}
  public func searchBarCancelButtonClicked(_ searchBar: UISearchBar) {}
}

open class UISearchBar: _UIBar, UITextInputTraits {
  public enum Style: Sendable { case `default`, prominent, minimal }

  open weak var delegate: (any UISearchBarDelegate)?
  open var searchBarStyle = Style.default
  open var showsCancelButton = false
  public let searchTextField = UITextField()
  public var _keyboard = _KeyboardSettings()

  open var text: String? {
    get { searchTextField.text }
    set { searchTextField.text = newValue }
  }

  open var placeholder: String? {
    get { searchTextField.placeholder }
    set { searchTextField.placeholder = newValue }
  }

  open func setShowsCancelButton(_ shows: Bool, animated: Bool) { showsCancelButton = shows }

  open override func resignFirstResponder() -> Bool { endEditing(true) }

  fileprivate weak var owner: UISearchController?

  package func userTyped(_ new: String) {
    text = new
    delegate?.searchBar(self, textDidChange: new)
    owner?.updateResults()
  }

  package func userActivated(_ isActive: Bool) {
    if isActive { delegate?.searchBarTextDidBeginEditing(self) } else { delegate?.searchBarCancelButtonClicked(self) }
    guard let owner else { return }
    showsCancelButton = isActive
    owner.isActive = isActive
    owner.updateResults()
  }
}

@MainActor @preconcurrency public protocol UISearchResultsUpdating: AnyObject {
  func updateSearchResults(for searchController: UISearchController)
}

@MainActor @preconcurrency public protocol UISearchControllerDelegate: AnyObject {}

open class UISearchController: UIViewController {
  public private(set) lazy var searchBar = UISearchBar(of: self)
  public private(set) var searchResultsController: UIViewController?
  open weak var searchResultsUpdater: (any UISearchResultsUpdating)?
  open weak var delegate: (any UISearchControllerDelegate)?
  open var obscuresBackgroundDuringPresentation = false
  open var hidesNavigationBarDuringPresentation = true
  open var isActive = false

  public override init(nibName: String?, bundle: Bundle?) { super.init(nibName: nibName, bundle: bundle) }
  public required init?(coder: NSCoder) { nil }

  public init(searchResultsController: UIViewController?) {
    self.searchResultsController = searchResultsController
    super.init(nibName: nil, bundle: nil)
  }

  fileprivate func updateResults() {
    if searchResultsController != nil {
      unsupported("a search's results controller", instead: "the screen beneath stays")
    }
    if obscuresBackgroundDuringPresentation || !hidesNavigationBarDuringPresentation {
      unsupported("a search's own presentation", instead: "the title hides, and nothing dims")
    }
    searchResultsUpdater?.updateSearchResults(for: self)
  }
}

extension UISearchBar {
  fileprivate convenience init(of controller: UISearchController) {
    self.init(frame: .zero)
    owner = controller
  }
}
