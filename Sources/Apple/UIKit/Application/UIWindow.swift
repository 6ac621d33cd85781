import LaminaRuntime

private final class Windows: DeviceService {
  var key: UIWindow?
}

/// It tells of the screen. What it holds is not drawn, since a picture shows only the view that was asked for.
public final class UIWindow: UIView {
  public let screen = UIScreen.main

  public var isKeyWindow: Bool { self === Self.key }

  static var key: UIWindow {
    let windows = Device.current[Windows.self]
    let window = windows.key ?? UIWindow()
    windows.key = window
    if window.frame != UIScreen.main.bounds { performWithoutAnimation { window.frame = UIScreen.main.bounds } }
    return window
  }

  public override var window: UIWindow? { self }
  public override var safeAreaInsets: UIEdgeInsets { .ofDevice }

  public override var overrideUserInterfaceStyle: UIUserInterfaceStyle {
    didSet {
      guard overrideUserInterfaceStyle != .unspecified else { return }
      unsupported("a window's own interface style", instead: "views keep the style of the preview")
    }
  }

  public override func didAddSubview(_ subview: UIView) {
    unsupported("views that are added to a window", instead: "they are not drawn")
  }

  override var inheritedTraits: UITraitCollection { screen.traitCollection }
}
