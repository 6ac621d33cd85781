import LaminaRuntime

private final class Windows: DeviceService {
  var key: UIWindow?
}

/// It tells of the screen. What it holds is drawn only if it is the window that an app starts with.
open class UIWindow: UIView {
  public let screen = UIScreen.main
  public var windowScene: UIWindowScene? = UIApplication.shared.scene
  private var isShown = false

  open var rootViewController: UIViewController? {
    didSet {
      guard isShown, oldValue !== rootViewController else { return }
      oldValue?.view.removeFromSuperview()
      showRoot()
    }
  }

  public override init(frame: CGRect) { super.init(frame: frame) }
  public init(windowScene: UIWindowScene) { super.init(frame: UIScreen.main.bounds) }
  public required init?(coder: NSCoder) { nil }

  open func makeKey() { makeKeyAndVisible() }

  public var isKeyWindow: Bool { self === Self.key }

  open func makeKeyAndVisible() {
    guard !Self.key.isShown || isKeyWindow else {
      return unsupported("a second window", instead: "only the app's first is drawn")
    }
    Device.current[Windows.self].key = self
  }

  static var key: UIWindow {
    let windows = Device.current[Windows.self]
    let window = windows.key ?? UIWindow()
    windows.key = window
    if window.frame != UIScreen.main.bounds { performWithoutAnimation { window.frame = UIScreen.main.bounds } }
    return window
  }

  /// From now on it is the picture.
  func shown() -> UIWindow {
    isShown = true
    backgroundColor = backgroundColor ?? .black
    showRoot()
    return self
  }

  private func showRoot() {
    guard let view = rootViewController?.view else { return }
    view.translatesAutoresizingMaskIntoConstraints = true
    view.frame = bounds
    view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    insertSubview(view, at: 0)
  }

  open override var window: UIWindow? { self }
  open override var safeAreaInsets: UIEdgeInsets { .ofDevice }

  open override var overrideUserInterfaceStyle: UIUserInterfaceStyle {
    didSet {
      guard overrideUserInterfaceStyle != .unspecified, rootViewController == nil, isKeyWindow else { return }
      unsupported("a window's own interface style", instead: "views keep the style of the preview")
    }
  }

  open override func didAddSubview(_ subview: UIView) {
    guard rootViewController == nil else { return }
    unsupported("views that are added to a window", instead: "they are not drawn")
  }

  override var inheritedTraits: UITraitCollection { screen.traitCollection }
}
