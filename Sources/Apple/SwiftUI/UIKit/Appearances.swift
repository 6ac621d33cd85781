import LaminaRuntime

/// What SwiftUI programs set to restyle the system's bars and lists. All that would show gets a warning, but for
/// hiding the tab bar, which is done.
public final class _Appearance {
  public var backgroundColor, tintColor, barTintColor, separatorColor, shadowColor, unselectedItemTintColor,
    selectedSegmentTintColor: UIColor?
  public var pageIndicatorTintColor, currentPageIndicatorTintColor: UIColor?
  public var titleTextAttributes: [NSAttributedString.Key: Any] = [:],
    largeTitleTextAttributes: [NSAttributedString.Key: Any] = [:]
  public var standardAppearance, scrollEdgeAppearance, compactAppearance: _Appearance?

  public init() {}

  public func configureWithDefaultBackground() {}
  public func configureWithOpaqueBackground() {}
  public func configureWithTransparentBackground() {}

  public enum State { case normal, selected, highlighted, disabled }

  public func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: State) {}
}

public typealias UINavigationBarAppearance = _Appearance
public typealias UITabBarAppearance = _Appearance

public protocol _Restylable {}

extension _Restylable {
  public static func appearance() -> _Appearance {
    Device.current.warn(notDrawn: "what is set on \(self).appearance()")
    return _Appearance()
  }
}

public enum UINavigationBar: _Restylable {}
public enum UITableView: _Restylable {}
public enum UITableViewCell: _Restylable {}
public enum UITextView: _Restylable {}
public enum UIPageControl: _Restylable {}
public enum UISegmentedControl: _Restylable {}

public final class UITabBar {
  public var isHidden: Bool {
    get { Device.current.updates.hidesTabBars }
    set { Device.current.updates.hidesTabBars = newValue }
  }

  public static func appearance() -> UITabBar { UITabBar() }
}

public final class UIScrollView {
  public var bounces = true

  public static func appearance() -> UIScrollView { UIScrollView() }
}

extension NSAttributedString.Key {
  public static var font: Self { Self("NSFont") }
  public static var foregroundColor: Self { Self("NSColor") }
}
