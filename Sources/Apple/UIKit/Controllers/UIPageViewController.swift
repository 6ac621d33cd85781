internal import Lamina
import LaminaRuntime

@MainActor @preconcurrency public protocol UIPageViewControllerDataSource: AnyObject {
  func pageViewController(
    _ pageViewController: UIPageViewController, viewControllerBefore viewController: UIViewController
  ) -> UIViewController?
  func pageViewController(
    _ pageViewController: UIPageViewController, viewControllerAfter viewController: UIViewController
  ) -> UIViewController?
  func presentationCount(for pageViewController: UIPageViewController) -> Int
  func presentationIndex(for pageViewController: UIPageViewController) -> Int
}

extension UIPageViewControllerDataSource {
  public func presentationCount(for _: UIPageViewController) -> Int { 0 }
  public func presentationIndex(for _: UIPageViewController) -> Int { 0 }
}

@MainActor @preconcurrency public protocol UIPageViewControllerDelegate: AnyObject {
  func pageViewController(_ pageViewController: UIPageViewController, willTransitionTo pending: [UIViewController])
  func pageViewController(
    _ pageViewController: UIPageViewController, didFinishAnimating finished: Bool,
    previousViewControllers: [UIViewController], transitionCompleted completed: Bool)
}

extension UIPageViewControllerDelegate {
  public func pageViewController(_: UIPageViewController, willTransitionTo _: [UIViewController]) {}
  public func pageViewController(
    _: UIPageViewController, didFinishAnimating _: Bool, previousViewControllers _: [UIViewController],
    transitionCompleted _: Bool
  ) {}
}

open class UIPageViewController: UIViewController {
  public enum TransitionStyle: Sendable { case pageCurl, scroll }
  public enum NavigationOrientation: Sendable { case horizontal, vertical }
  public enum NavigationDirection: Sendable { case forward, reverse }
  public enum OptionsKey: Sendable { case interPageSpacing }

  open weak var dataSource: (any UIPageViewControllerDataSource)?
  open weak var delegate: (any UIPageViewControllerDelegate)?
  public private(set) var viewControllers: [UIViewController]?
  private let dots = UIPageControl()
  private var isVertical = false
  /// The data source is asked only when the program has set the page.
  private var pageByHand: Int?

  public init(
    transitionStyle: TransitionStyle, navigationOrientation: NavigationOrientation, options: [OptionsKey: Any]? = nil
  ) {
    isVertical = navigationOrientation == .vertical
    super.init(nibName: nil, bundle: nil)
  }

  public override init(nibName: String?, bundle: Bundle?) { super.init(nibName: nibName, bundle: bundle) }
  public required init?(coder: NSCoder) { super.init(coder: coder) }

  open func setViewControllers(
    _ controllers: [UIViewController]?, direction: NavigationDirection, animated: Bool,
    completion: ((Bool) -> Void)? = nil
  ) {
    viewControllers = controllers
    pageByHand = nil
    setChildren(controllers ?? [])
    completion?(true)
  }

  open override func loadView() {
    loadContainer { [weak self] in self?.arrange(in: $0) }
    let pan = UIPanGestureRecognizer()
    pan.onAction = { [weak self, unowned pan] in if pan.state == .ended { self?.turn(after: pan) } }
    view.addGestureRecognizer(pan)
  }

  private func turn(after pan: UIPanGestureRecognizer) {
    let way = Point(pan.translation(in: view)) + Point(pan.velocity(in: view)) * Scroller.flingSeconds
    let share = isVertical ? way.y / view.bounds.height : way.x / view.bounds.width
    guard abs(share) > 0.5, let shown = viewControllers?.first,
      let next = share < 0
        ? dataSource?.pageViewController(self, viewControllerAfter: shown)
        : dataSource?.pageViewController(self, viewControllerBefore: shown)
    else { return }
    delegate?.pageViewController(self, willTransitionTo: [next])
    setViewControllers([next], direction: share < 0 ? .forward : .reverse, animated: true)
    pageByHand = dots.currentPage + (share < 0 ? 1 : -1)
    delegate?.pageViewController(
      self, didFinishAnimating: true, previousViewControllers: [shown], transitionCompleted: true)
  }

  private func arrange(in container: ContainerView) {
    container.show(viewControllers?.first)
    dots.numberOfPages = dataSource?.presentationCount(for: self) ?? 0
    dots.currentPage = pageByHand ?? dataSource?.presentationIndex(for: self) ?? 0
    container.hold(
      dots, at: container.bounds.inset(by: container.safeAreaInsets).placing(dots.intrinsicContentSize, down: 1))
    container.place(
      viewControllers?.first, under: UIEdgeInsets(bottom: dots.numberOfPages > 0 ? dots.frame.height : 0),
      areOpaque: true)
  }
}
