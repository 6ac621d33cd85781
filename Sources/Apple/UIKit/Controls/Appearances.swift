internal import Lamina
import LaminaRuntime

// These only hold settings. The bars that they are given to warn that they do not follow them.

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
}

open class UITabBarAppearance: UIBarAppearance {}

extension UIView {
  /// Makes it what `appearance()` gives.
  func asProxy() -> Self {
    isAppearanceProxy = true
    return self
  }

  /// The same, for a class of which all that a program would set shows.
  func asWarningProxy() -> Self {
    asProxy().noteRestyling()
    return self
  }

  /// Is called for a change that shows.
  func noteRestyling() {
    if isAppearanceProxy {
      unsupported("UIKit's appearance proxies", instead: "bars, lists and controls keep their look")
    }
  }

  /// The content of a view whose own parts are not drawn.
  func missingContent() -> Layer? {
    unsupported(
      "UIKit's bars, tables, text views and controls", instead: "only their background and subviews are drawn")
    return nil
  }
}
