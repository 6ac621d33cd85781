internal import Lamina
import LaminaRuntime

open class UINavigationBar: UIView {
  open var barTintColor: UIColor?
  open var shadowImage: UIImage?
  open var isTranslucent = true
  open var prefersLargeTitles = false
  open var titleTextAttributes: [NSAttributedString.Key: Any]?
  open var largeTitleTextAttributes: [NSAttributedString.Key: Any]?
  open var standardAppearance = UINavigationBarAppearance()
  open var compactAppearance: UINavigationBarAppearance?
  open var scrollEdgeAppearance: UINavigationBarAppearance?

  public class func appearance() -> UINavigationBar { UINavigationBar().asWarningProxy() }

  override func content() -> Layer? { missingContent() }
}

private final class TabBarSettings: DeviceService {
  var isHidden = false
}

open class UITabBar: UIView {
  open var barTintColor: UIColor? { didSet { noteRestyling() } }
  open var unselectedItemTintColor: UIColor? { didSet { noteRestyling() } }
  open var backgroundImage: UIImage? { didSet { noteRestyling() } }
  open var shadowImage: UIImage? { didSet { noteRestyling() } }
  open var isTranslucent = true { didSet { noteRestyling() } }
  open var scrollEdgeAppearance: UITabBarAppearance? { didSet { noteRestyling() } }
  private var ownAppearance = UITabBarAppearance()

  /// What `UITabBar.appearance().isHidden` is.
  nonisolated package static var isHiddenEverywhere: Bool {
    get { Device.current[TabBarSettings.self].isHidden }
    set { Device.current[TabBarSettings.self].isHidden = newValue }
  }

  public class func appearance() -> UITabBar { UITabBar().asProxy() }

  /// It can be changed in place, so reading it counts as restyling.
  open var standardAppearance: UITabBarAppearance {
    get {
      noteRestyling()
      return ownAppearance
    }
    set {
      noteRestyling()
      ownAppearance = newValue
    }
  }

  open override var isHidden: Bool {
    get { isAppearanceProxy ? Self.isHiddenEverywhere : super.isHidden }
    set {
      if isAppearanceProxy { Self.isHiddenEverywhere = newValue } else { super.isHidden = newValue }
    }
  }

  override func content() -> Layer? { missingContent() }
}
