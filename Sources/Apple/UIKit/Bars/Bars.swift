import LaminaRuntime

public enum UIBarMetrics: Sendable { case `default`, compact }
public enum UIBarStyle: Sendable { case `default`, black }

/// What the three bars have in common.
open class _UIBar: UIView {
  open var barTintColor: UIColor?
  open var barStyle = UIBarStyle.default
  open var shadowImage: UIImage?
  open var isTranslucent = true
  /// Programs set an empty one, to have no background.
  open var backgroundImage: UIImage?
  /// The controller whose view may scroll under it.
  package weak var screen: UIViewController?

  open override var intrinsicContentSize: CGSize {
    CGSize(width: Self.noIntrinsicMetric, height: face?.size(offering: bounds.width).height ?? 0)
  }
  open override func sizeThatFits(_ size: CGSize) -> CGSize {
    CGSize(width: size.width, height: intrinsicContentSize.height)
  }

  override func hugsContent(along axis: NSLayoutConstraint.Axis) -> Bool { axis == .vertical }

  fileprivate func settings(of bars: [_UIBar], _ own: UIBarAppearance?, atEdge: Bool) -> BarAppearance {
    var settings = BarAppearance(of: bars, own, barTint: atEdge ? nil : bars.first(\.barTintColor))
    settings.hasRule = settings.hasRule && bars.first(\.shadowImage) == nil
    guard let image = bars.first(\.backgroundImage) else { return settings }
    if image.size != .zero { unsupported("a bar's background image", instead: "the bar has its colour alone") }
    if settings.color == nil { settings.hasBackground = false }
    return settings
  }
}

open class UINavigationBar: _UIBar {
  open var items: [UINavigationItem]? { didSet { invalidateIntrinsicContentSize() } }
  open var prefersLargeTitles = false { didSet { superview?.setNeedsLayout() } }
  open var titleTextAttributes: [NSAttributedString.Key: Any]?
  open var largeTitleTextAttributes: [NSAttributedString.Key: Any]?
  open var compactAppearance, compactScrollEdgeAppearance, scrollEdgeAppearance: UINavigationBarAppearance?
  private var ownAppearance: UINavigationBarAppearance?

  open var standardAppearance: UINavigationBarAppearance {
    get {
      if let known = withProxy.first(\.ownAppearance) { return known }
      let made = UINavigationBarAppearance()
      ownAppearance = made
      return made
    }
    set { ownAppearance = newValue }
  }

  open var topItem: UINavigationItem? { items?.last }
  open var backItem: UINavigationItem? { items?.dropLast().last }

  open func setItems(_ items: [UINavigationItem]?, animated: Bool) { self.items = items }
  open func pushItem(_ item: UINavigationItem, animated: Bool) { items = (items ?? []) + [item] }
  open func setBackgroundImage(_ image: UIImage?, for metrics: UIBarMetrics) { backgroundImage = image }

  /// An item that leaves it open follows the one beneath.
  package var hasLargeTitle: Bool {
    withProxy.contains(where: \.prefersLargeTitles)
      && items?.last { $0.largeTitleDisplayMode != .automatic }?.largeTitleDisplayMode != .never
  }

  package func settings(atEdge: Bool) -> BarAppearance {
    let bars = withProxy
    let standard = topItem?.standardAppearance ?? bars.first(\.ownAppearance) ?? UINavigationBarAppearance()
    let usual = atEdge ? topItem?.scrollEdgeAppearance ?? bars.first(\.scrollEdgeAppearance) : standard
    let compact = bars.first { atEdge ? $0.compactScrollEdgeAppearance : $0.compactAppearance }
    let own = Device.current.screen.isShort ? compact ?? usual : usual
    var settings = settings(of: bars, own, atEdge: atEdge)
    let titled = own ?? standard
    settings.title = .init(
      titled.titleTextAttributes.merging(bars.first(\.titleTextAttributes) ?? [:]) { own, _ in own })
    settings.largeTitle = .init(
      titled.largeTitleTextAttributes.merging(bars.first(\.largeTitleTextAttributes) ?? [:]) { own, _ in own })
    return settings
  }

  private var withProxy: [UINavigationBar] { [self, UINavigationBar.proxy].compactMap { $0 } }
}

@MainActor @preconcurrency public protocol UITabBarDelegate: AnyObject {
  func tabBar(_ tabBar: UITabBar, didSelect item: UITabBarItem)
}

extension UITabBarDelegate {
  public func tabBar(_ tabBar: UITabBar, didSelect item: UITabBarItem) {}
}

open class UITabBar: _UIBar {
  open weak var delegate: (any UITabBarDelegate)?
  open var items: [UITabBarItem]?
  open var selectedItem: UITabBarItem?
  open var unselectedItemTintColor: UIColor?
  open var scrollEdgeAppearance: UITabBarAppearance?
  private var ownAppearance: UITabBarAppearance?

  open override var isHidden: Bool { didSet { superview?.setNeedsLayout() } }

  open var standardAppearance: UITabBarAppearance {
    get {
      if let known = withProxy.first(\.ownAppearance) { return known }
      let made = UITabBarAppearance()
      ownAppearance = made
      return made
    }
    set { ownAppearance = newValue }
  }

  open func setItems(_ items: [UITabBarItem]?, animated: Bool) { self.items = items }

  /// On a wide iPad, a controller has its tabs at the top.
  package var isAtTop: Bool {
    screen != nil && traitCollection.userInterfaceIdiom == .pad && traitCollection.horizontalSizeClass == .regular
  }

  package func choose(_ item: UITabBarItem) {
    selectedItem = item
    (superview?.controller as? UITabBarController)?.choose(item)
    delegate?.tabBar(self, didSelect: item)
  }

  package func settings(atEdge: Bool) -> BarAppearance {
    let bars = withProxy
    let standard = bars.first(\.ownAppearance) ?? UITabBarAppearance()
    let own = atEdge ? bars.first(\.scrollEdgeAppearance) : standard
    var settings = settings(of: bars, own, atEdge: atEdge)
    let items = (own ?? standard).shownItems
    settings.tint = items.selected.iconColor ?? settings.tint
    settings.unselectedTint = items.normal.iconColor ?? bars.first(\.unselectedItemTintColor)
    return settings
  }

  private var withProxy: [UITabBar] { [self, UITabBar.proxy].compactMap { $0 } }
}

open class UIToolbar: _UIBar {
  open var items: [UIBarButtonItem]?

  open func setItems(_ items: [UIBarButtonItem]?, animated: Bool) { self.items = items }
}
