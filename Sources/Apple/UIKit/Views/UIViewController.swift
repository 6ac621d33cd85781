import LaminaRuntime
import LaminaTime

@MainActor @preconcurrency open class UIViewController: UIResponder {
  public private(set) var viewIfLoaded: UIView?
  public private(set) var children: [UIViewController] = []
  public private(set) weak var parent: UIViewController?

  open var title: String?
  open var preferredContentSize = CGSize.zero
  open var additionalSafeAreaInsets = UIEdgeInsets.zero { didSet { viewIfLoaded?.setNeedsLayoutThroughout() } }
  open var overrideUserInterfaceStyle = UIUserInterfaceStyle.unspecified { didSet { viewIfLoaded?.updateTraits() } }

  /// The colour that a storyboard gives its view.
  package var storyboardBackground: UIColor?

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
    }
  }

  open var isViewLoaded: Bool { viewIfLoaded != nil }

  open var traitCollection: UITraitCollection {
    let inherited = viewIfLoaded?.superview?.traitCollection ?? .current
    return inherited.overriding(styleInForce)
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

  // MARK: For subclasses

  open func viewDidLoad() {}
  open func viewWillAppear(_ animated: Bool) {}
  open func viewDidAppear(_ animated: Bool) {}
  open func viewWillDisappear(_ animated: Bool) {}
  open func viewDidDisappear(_ animated: Bool) {}
  open func viewWillLayoutSubviews() {}
  open func viewDidLayoutSubviews() {}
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

  func beginAppearance(_ isAppearing: Bool) {
    if isAppearing { viewWillAppear(false) } else { viewWillDisappear(false) }
  }

  /// A view has appeared only once it has been laid out and drawn.
  func endAppearance(_ isAppearing: Bool) {
    Device.current.clock.after(0) {
      if isAppearing { self.viewDidAppear(false) } else { self.viewDidDisappear(false) }
    }
  }
}
