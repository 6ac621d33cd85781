import LaminaRuntime

open class UIBarAppearance: NSObject {
  open var backgroundColor: UIColor?
  open var backgroundEffect: UIBlurEffect? = UIBlurEffect(style: .systemChromeMaterial)
  open var backgroundImage: UIImage?
  open var shadowColor: UIColor? = .separator
  open var shadowImage: UIImage?

  public override init() {}

  open func configureWithDefaultBackground() {
    configureWithTransparentBackground()
    backgroundEffect = UIBlurEffect(style: .systemChromeMaterial)
    shadowColor = .separator
  }

  open func configureWithOpaqueBackground() {
    configureWithTransparentBackground()
    backgroundColor = .systemBackground
    shadowColor = .separator
  }

  open func configureWithTransparentBackground() {
    backgroundColor = nil
    backgroundEffect = nil
    backgroundImage = nil
    shadowColor = nil
    shadowImage = nil
  }
}

open class UINavigationBarAppearance: UIBarAppearance {
  open var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
  open var largeTitleTextAttributes: [NSAttributedString.Key: Any] = [:]

  open func setBackIndicatorImage(_ image: UIImage?, transitionMaskImage: UIImage?) {
    if image != nil { unsupported("a back button's own image", instead: "it has the usual one") }
  }
}

open class UIToolbarAppearance: UIBarAppearance {}

open class UITabBarAppearance: UIBarAppearance {
  open var stackedLayoutAppearance = UITabBarItemAppearance()
  open var inlineLayoutAppearance = UITabBarItemAppearance()
  open var compactInlineLayoutAppearance = UITabBarItemAppearance()

  var shownItems: UITabBarItemAppearance {
    let screen = Device.current.screen
    if screen.isShort { return compactInlineLayoutAppearance }
    return screen.isPad ? inlineLayoutAppearance : stackedLayoutAppearance
  }
}

open class UITabBarItemAppearance: NSObject {
  public let normal = UITabBarItemStateAppearance()
  public let selected = UITabBarItemStateAppearance()
}

open class UITabBarItemStateAppearance: NSObject {
  open var iconColor: UIColor?
  open var titleTextAttributes: [NSAttributedString.Key: Any] = [:] {
    didSet {
      guard titleTextAttributes[.font] != nil || titleTextAttributes[.foregroundColor] as? UIColor != iconColor else {
        return
      }
      unsupported("a font or a colour for a tab's title alone", instead: "it has the usual font, and its icon's colour")
    }
  }
}
