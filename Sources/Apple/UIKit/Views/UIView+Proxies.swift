import LaminaRuntime

/// What `appearance()` gives for bars and scroll views, by class.
private final class Proxies: DeviceService {
  var all: [ObjectIdentifier: UIView] = [:]
}

extension UIView {
  /// Bars follow theirs, and scroll views its bouncing and paging. For other classes, a change that would show gets a warning.
  public class func appearance() -> Self {
    if let known = proxy { return known }
    let isBar = [UINavigationBar.self, UITabBar.self].contains { $0 == self }
    let made = unsafeDowncast(madeDynamically(), to: Self.self)
    made.isAppearanceProxy = !isBar
    if isBar || self == UIScrollView.self { Device.current[Proxies.self].all[ObjectIdentifier(self)] = made }
    // Of a plain scroll view, programs set bouncing and paging, which work, and what does not show.
    if self != UIScrollView.self { made.noteRestyling() }
    return made
  }

  public class func appearance(whenContainedInInstancesOf containers: [AnyClass]) -> Self {
    let made = unsafeDowncast(madeDynamically(), to: Self.self)
    made.isAppearanceProxy = true
    made.noteRestyling()
    return made
  }

  /// Nil unless the program has asked for it.
  package static var proxy: Self? { Device.current[Proxies.self].all[ObjectIdentifier(self)] as? Self }

  /// Is called for a change that shows.
  func noteRestyling() {
    if isAppearanceProxy {
      unsupported("the appearance proxies of UIKit's lists and controls", instead: "they keep their look")
    }
  }
}
