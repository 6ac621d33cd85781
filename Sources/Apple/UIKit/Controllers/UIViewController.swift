import LaminaRuntime
import LaminaTime

public enum UIStatusBarStyle: Sendable { case `default`, lightContent, darkContent }

/// A screen is never turned or resized while it is drawn.
@MainActor @preconcurrency public protocol UIViewControllerTransitionCoordinator {}

@MainActor @preconcurrency open class UIViewController: UIResponder {
  public private(set) var viewIfLoaded: UIView?
  public private(set) var children: [UIViewController] = []
  public private(set) weak var parent: UIViewController?

  open var preferredContentSize = CGSize.zero
  open var additionalSafeAreaInsets = UIEdgeInsets.zero { didSet { viewIfLoaded?.setNeedsLayoutThroughout() } }
  open var overrideUserInterfaceStyle = UIUserInterfaceStyle.unspecified { didSet { viewIfLoaded?.updateTraits() } }
  open var viewRespectsSystemMinimumLayoutMargins = true
  open var edgesForExtendedLayout = UIRectEdge.all
  open var extendedLayoutIncludesOpaqueBars = false
  open var hidesBottomBarWhenPushed = false
  open var toolbarItems: [UIBarButtonItem]?
  open var isEditing = false { didSet { ownEditButtonItem?.become(isEditing ? .done : .edit) } }
  open var restorationIdentifier: String?
  open var modalPresentationStyle = UIModalPresentationStyle.automatic
  open var modalTransitionStyle = UIModalTransitionStyle.coverVertical
  open var isModalInPresentation = false
  open var definesPresentationContext = false

  open var title: String? {
    didSet {
      navigationItem.title = title
      ownTabBarItem?.title = title
      if parent?.children.first === self, parent is UINavigationController { parent?.title = title }
    }
  }

  /// The colour that a storyboard gives its view.
  package var storyboardBackground: UIColor?
  /// What the bars of the controller around it take of its view.
  var barInsets = UIEdgeInsets.zero { didSet { if barInsets != oldValue { viewIfLoaded?.setNeedsLayoutThroughout() } } }
  var presentation = PresentationState()
  private let ownNavigationItem = UINavigationItem()
  private var ownTabBarItem: UITabBarItem?
  private var ownEditButtonItem: UIBarButtonItem?
  private var isAppearing = false

  public init(nibName: String?, bundle: Bundle?) {
    if nibName != nil { unsupported("nibs", instead: "the controller's view starts empty") }
  }

  public convenience override init() { self.init(nibName: nil, bundle: nil) }
  public required init?(coder: NSCoder) {}

  // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
  open var view: UIView! {
    get {
      loadViewIfNeeded()
      return viewIfLoaded
    }
    set {
      viewIfLoaded = newValue
      newValue?.controller = self
      newValue?.updateTraits()
      parent?.viewIfLoaded?.setNeedsLayout()
    }
  }

  open var isViewLoaded: Bool { viewIfLoaded != nil }
  open override var next: UIResponder? { viewIfLoaded?.superview ?? presentingViewController }

  open var traitCollection: UITraitCollection {
    let inherited = viewIfLoaded?.superview?.traitCollection ?? .current
    return inherited.overriding(styleInForce)
  }

  open var systemMinimumLayoutMargins: NSDirectionalEdgeInsets {
    let margin = Theme.current.navigationBar.margin.length
    return NSDirectionalEdgeInsets(leading: margin, trailing: margin)
  }

  open func loadView() {
    view = UIView(frame: UIScreen.main.bounds)
    view.backgroundColor = storyboardBackground
  }

  open func loadViewIfNeeded() {
    guard viewIfLoaded == nil else { return }
    loadView()
    // An override may have made none.
    if viewIfLoaded == nil { view = UIView(frame: UIScreen.main.bounds) }
    viewDidLoad()
  }

  // MARK: Containers

  open var navigationItem: UINavigationItem { ownNavigationItem }
  open var navigationController: UINavigationController? {
    parent as? UINavigationController ?? parent?.navigationController
  }
  open var tabBarController: UITabBarController? { parent as? UITabBarController ?? parent?.tabBarController }

  // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
  open var tabBarItem: UITabBarItem! {
    get {
      if let known = ownTabBarItem ?? (self as? UINavigationController)?.viewControllers.first?.tabBarItem {
        return known
      }
      ownTabBarItem = UITabBarItem(title: title, image: nil, tag: 0)
      return ownTabBarItem
    }
    set {
      ownTabBarItem = newValue
      tabBarController?.viewIfLoaded?.setNeedsLayout()
    }
  }

  open var editButtonItem: UIBarButtonItem {
    if let ownEditButtonItem { return ownEditButtonItem }
    let item = UIBarButtonItem(
      systemItem: isEditing ? .done : .edit,
      primaryAction: UIAction { [weak self] _ in self?.setEditing(self?.isEditing == false, animated: true) })
    ownEditButtonItem = item
    return item
  }

  open func setEditing(_ editing: Bool, animated: Bool) { isEditing = editing }
  open func setToolbarItems(_ items: [UIBarButtonItem]?, animated: Bool) { toolbarItems = items }

  open func addChild(_ child: UIViewController) {
    guard !sequence(first: self, next: { $0.parent }).contains(child) else {
      return Device.current.warn("a view controller cannot be put inside itself")
    }
    child.removeFromParent()
    child.willMove(toParent: self)
    children.append(child)
    child.parent = self
  }

  open func removeFromParent() {
    guard let parent else { return }
    parent.children.removeAll { $0 === self }
    self.parent = nil
    didMove(toParent: nil)
  }

  // MARK: Presenting

  open func present(_ controller: UIViewController, animated: Bool, completion: (() -> Void)? = nil) {
    outermost.beginPresenting(controller, animated: animated, completion: completion)
  }

  open func dismiss(animated: Bool, completion: (() -> Void)? = nil) {
    let presenter = presentedViewController == nil ? presentingViewController : outermost
    presenter?.endPresenting(animated: animated, completion: completion)
  }

  open func show(_ controller: UIViewController, sender: Any?) {
    guard let stack = self as? UINavigationController ?? navigationController else {
      return present(controller, animated: true)
    }
    stack.pushViewController(controller, animated: true)
  }

  // MARK: For subclasses

  open var preferredStatusBarStyle: UIStatusBarStyle { .default }
  open var prefersStatusBarHidden: Bool { false }
  open var shouldAutorotate: Bool { true }
  open var supportedInterfaceOrientations: UIInterfaceOrientationMask { .all }
  open var childForStatusBarStyle: UIViewController? { nil }

  /// It is asked whenever it is drawn.
  open func setNeedsStatusBarAppearanceUpdate() {}
  open func viewDidLoad() {}
  open func viewWillAppear(_ animated: Bool) {}
  open func viewIsAppearing(_ animated: Bool) {}
  open func viewDidAppear(_ animated: Bool) {}
  open func viewWillDisappear(_ animated: Bool) {}
  open func viewDidDisappear(_ animated: Bool) {}
  open func viewWillLayoutSubviews() {}
  open func viewDidLayoutSubviews() {}
  open func viewSafeAreaInsetsDidChange() {}
  open func updateViewConstraints() { viewIfLoaded?.updateConstraints() }
  open func viewWillTransition(to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator) {}
  open func willMove(toParent parent: UIViewController?) {}
  open func didMove(toParent parent: UIViewController?) {}
  open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}
  open func didReceiveMemoryWarning() {}

  // MARK: For its view

  /// Its own override. Before its view is placed, that of the nearest controller around it counts too.
  var styleInForce: UIUserInterfaceStyle? {
    guard overrideUserInterfaceStyle == .unspecified else { return overrideUserInterfaceStyle }
    return viewIfLoaded?.superview == nil ? parent?.styleInForce : nil
  }

  /// The scroll view that bars watch.
  package var contentScrollView: UIScrollView? {
    if let top = (self as? UINavigationController)?.topViewController { return top.contentScrollView }
    return sequence(first: viewIfLoaded, next: { $0?.subviews.first }).lazy.compactMap { $0 as? UIScrollView }.first
  }

  func beginAppearance(_ isAppearing: Bool) {
    self.isAppearing = isAppearing
    if isAppearing { viewWillAppear(false) } else { viewWillDisappear(false) }
  }

  /// Is called before each layout of its view.
  func prepareForLayout() {
    if isAppearing { viewIsAppearing(false) }
    isAppearing = false
    viewWillLayoutSubviews()
  }

  /// A view has appeared only once it has been laid out and drawn.
  func endAppearance(_ isAppearing: Bool) {
    Device.current.clock.after(0) {
      if isAppearing { self.viewDidAppear(false) } else { self.viewDidDisappear(false) }
    }
  }
}
