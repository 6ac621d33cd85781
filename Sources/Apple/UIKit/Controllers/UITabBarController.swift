import LaminaRuntime

@MainActor @preconcurrency public protocol UITabBarControllerDelegate: AnyObject {
  func tabBarController(_ tabBarController: UITabBarController, shouldSelect viewController: UIViewController) -> Bool
  func tabBarController(_ tabBarController: UITabBarController, didSelect viewController: UIViewController)
}

extension UITabBarControllerDelegate {
  public func tabBarController(_: UITabBarController, shouldSelect _: UIViewController) -> Bool { true }
  public func tabBarController(_: UITabBarController, didSelect _: UIViewController) {}
}

open class UITabBarController: UIViewController, UITabBarDelegate {
  open weak var delegate: (any UITabBarControllerDelegate)?
  open var isTabBarHidden = false { didSet { viewIfLoaded?.setNeedsLayout() } }
  open var selectedIndex = 0 { didSet { viewIfLoaded?.setNeedsLayout() } }
  private let ownBar = UITabBar()

  open var viewControllers: [UIViewController]? {
    didSet {
      setChildren(viewControllers ?? [])
      listItems()
    }
  }

  open var tabBar: UITabBar { ownBar }
  open override var childForStatusBarStyle: UIViewController? { selectedViewController }

  open var selectedViewController: UIViewController? {
    get { viewControllers?.dropFirst(max(selectedIndex, 0)).first ?? viewControllers?.first }
    set { selectedIndex = viewControllers?.firstIndex { $0 === newValue } ?? selectedIndex }
  }

  open func setViewControllers(_ controllers: [UIViewController]?, animated: Bool) { viewControllers = controllers }
  open func setTabBarHidden(_ hidden: Bool, animated: Bool) { isTabBarHidden = hidden }
  open func tabBar(_ tabBar: UITabBar, didSelect item: UITabBarItem) {}

  open override func loadView() {
    loadContainer { [weak self] in self?.arrange(in: $0) }
    tabBar.delegate = self
    view.addSubview(tabBar)
  }

  func choose(_ item: UITabBarItem) {
    defer { listItems() }
    guard let chosen = viewControllers?.first(where: { $0.tabBarItem === item }),
      delegate?.tabBarController(self, shouldSelect: chosen) != false
    else { return }
    if chosen === selectedViewController {
      (chosen as? UINavigationController)?.popToRootViewController(animated: true)
    }
    selectedViewController = chosen
    delegate?.tabBarController(self, didSelect: chosen)
  }

  private func listItems() {
    tabBar.items = viewControllers?.map(\.tabBarItem)
    tabBar.selectedItem = selectedViewController?.tabBarItem
  }

  private func arrange(in container: ContainerView) {
    let child = selectedViewController
    container.show(child)
    listItems()
    tabBar.screen = child
    let pushed = (child as? UINavigationController)?.viewControllers.dropFirst() ?? []
    guard !isTabBarHidden, !pushed.contains(where: \.hidesBottomBarWhenPushed) else {
      tabBar.removeFromSuperview()
      return container.place(child, under: .zero, areOpaque: false)
    }
    let safe = container.safeAreaInsets
    if tabBar.superview == nil { container.addSubview(tabBar) }
    let room = container.bounds.inset(by: UIEdgeInsets(top: safe.top))
    container.hold(tabBar, at: room.placing(tabBar.sizeThatFits(room.size), down: tabBar.isAtTop ? 0 : 1))
    let height = tabBar.frame.height
    let bars = tabBar.isAtTop ? UIEdgeInsets(top: height) : UIEdgeInsets(bottom: max(height - safe.bottom, 0))
    container.place(
      child, under: tabBar.isHidden ? .zero : bars, areOpaque: !tabBar.isTranslucent && !Theme.current.hasGlass)
  }
}
