import LaminaRuntime

@MainActor @preconcurrency public protocol UINavigationControllerDelegate: AnyObject {
  func navigationController(
    _ navigationController: UINavigationController, willShow viewController: UIViewController, animated: Bool)
  func navigationController(
    _ navigationController: UINavigationController, didShow viewController: UIViewController, animated: Bool)
}

extension UINavigationControllerDelegate {
  public func navigationController(_: UINavigationController, willShow _: UIViewController, animated _: Bool) {}
  public func navigationController(_: UINavigationController, didShow _: UIViewController, animated _: Bool) {}
}

open class UINavigationController: UIViewController {
  open weak var delegate: (any UINavigationControllerDelegate)?
  open var isNavigationBarHidden = false { didSet { viewIfLoaded?.setNeedsLayout() } }
  open var isToolbarHidden = true { didSet { viewIfLoaded?.setNeedsLayout() } }
  open var hidesBarsOnSwipe = false { didSet { warnOfHiding(if: hidesBarsOnSwipe) } }
  open var hidesBarsOnTap = false { didSet { warnOfHiding(if: hidesBarsOnTap) } }
  public private(set) lazy var navigationBar = UINavigationBar()
  public private(set) lazy var toolbar = UIToolbar()
  public let interactivePopGestureRecognizer: UIGestureRecognizer? = UIPanGestureRecognizer()

  open var viewControllers: [UIViewController] = [] { didSet { adoptScreens() } }

  public override init(nibName: String?, bundle: Bundle?) { super.init(nibName: nibName, bundle: bundle) }
  public required init?(coder: NSCoder) { super.init(coder: coder) }

  public init(rootViewController: UIViewController) {
    super.init(nibName: nil, bundle: nil)
    pushViewController(rootViewController, animated: false)
  }

  open var topViewController: UIViewController? { viewControllers.last }
  open var visibleViewController: UIViewController? { presentedViewController ?? topViewController }
  open override var childForStatusBarStyle: UIViewController? { isNavigationBarHidden ? topViewController : nil }

  open func setNavigationBarHidden(_ hidden: Bool, animated: Bool) { isNavigationBarHidden = hidden }
  open func setToolbarHidden(_ hidden: Bool, animated: Bool) { isToolbarHidden = hidden }
  open func setViewControllers(_ controllers: [UIViewController], animated: Bool) { viewControllers = controllers }

  open func pushViewController(_ controller: UIViewController, animated: Bool) {
    guard !viewControllers.contains(controller) else {
      Device.current.fail("a view controller is pushed that is on the stack already")
    }
    if animated { slide(from: .fromRight) }
    viewControllers.append(controller)
  }

  @discardableResult open func popViewController(animated: Bool) -> UIViewController? {
    viewControllers.dropLast().last.flatMap { popToViewController($0, animated: animated)?.last }
  }

  @discardableResult open func popToRootViewController(animated: Bool) -> [UIViewController]? {
    viewControllers.first.flatMap { popToViewController($0, animated: animated) }
  }

  @discardableResult open func popToViewController(_ controller: UIViewController, animated: Bool)
    -> [UIViewController]?
  {
    guard let index = viewControllers.firstIndex(of: controller), controller !== topViewController else { return nil }
    if animated { slide(from: .fromLeft) }
    let popped = Array(viewControllers[(index + 1)...])
    viewControllers.removeLast(popped.count)
    return popped
  }

  open override func loadView() { loadContainer { [weak self] in self?.arrange(in: $0) } }

  private func adoptScreens() {
    setChildren(viewControllers)
    navigationBar.items = viewControllers.map(\.navigationItem)
    navigationBar.topItem?.onChange = { [weak self] in self?.viewIfLoaded?.setNeedsLayout() }
    tabBarController?.viewIfLoaded?.setNeedsLayout()
  }

  private func slide(from side: CATransitionSubtype) {
    let transition = CATransition()
    transition.type = side == .fromRight ? .moveIn : .reveal
    transition.subtype = side
    transition.duration = Theme.current.layout.transitionResponse
    transition.timingFunction = CAMediaTimingFunction(name: .easeOut)
    viewIfLoaded?.layer.add(transition, forKey: kCATransition)
  }

  private func arrange(in container: ContainerView) {
    if let top = topViewController, top.viewIfLoaded == nil || top.viewIfLoaded !== container.shown {
      top.loadViewIfNeeded()
      delegate?.navigationController(self, willShow: top, animated: false)
      Device.current.clock.after(0) { self.delegate?.navigationController(self, didShow: top, animated: false) }
    }
    container.show(topViewController)
    let room = container.bounds.inset(
      by: UIEdgeInsets(top: container.safeAreaInsets.top, bottom: container.safeAreaInsets.bottom))
    toolbar.items = topViewController?.toolbarItems
    let bars = UIEdgeInsets(
      top: place(navigationBar, isShown: !isNavigationBarHidden, in: room, down: 0),
      bottom: place(toolbar, isShown: !isToolbarHidden, in: room, down: 1))
    container.place(topViewController, under: bars, areOpaque: !navigationBar.isTranslucent && !Theme.current.hasGlass)
  }

  /// Returns the room that it takes.
  private func place(_ bar: _UIBar, isShown: Bool, in room: CGRect, down: CGFloat) -> CGFloat {
    guard isShown else {
      bar.removeFromSuperview()
      return 0
    }
    bar.screen = topViewController
    if bar.superview == nil { view.hold(bar, at: room) }
    view.hold(bar, at: room.placing(bar.sizeThatFits(room.size), down: down))
    return bar.isHidden ? 0 : bar.frame.height
  }

  private func warnOfHiding(if isAsked: Bool) {
    if isAsked { unsupported("bars that hide at a swipe or a tap", instead: "they stay") }
  }
}
