public class UIScene: UIResponder {
  public enum ActivationState: Sendable { case unattached, foregroundActive, foregroundInactive, background }

  /// The app is started with nothing to open.
  public final class ConnectionOptions: NSObject {}

  public let activationState = ActivationState.foregroundActive
  public let session = UISceneSession()
  public var delegate: (any UISceneDelegate)?
}

public final class UIWindowScene: UIScene {
  public let screen = UIScreen.main
  public var traitCollection: UITraitCollection { screen.traitCollection }
  public var windows: [UIWindow] { [.key] }
  public var keyWindow: UIWindow? { .key }
  public var coordinateSpace: any UICoordinateSpace { UIWindow.key }
  public var statusBarManager: UIStatusBarManager? { UIStatusBarManager() }
  public var interfaceOrientation: UIInterfaceOrientation {
    UIDevice.current.orientation.isLandscape ? .landscapeRight : .portrait
  }
}

@MainActor @preconcurrency public protocol UICoordinateSpace {
  var bounds: CGRect { get }
}

extension UIView: UICoordinateSpace {}

@MainActor @preconcurrency public final class UIStatusBarManager: NSObject {
  public var statusBarFrame: CGRect {
    CGRect(x: 0, y: 0, width: UIScreen.main.bounds.width, height: UIEdgeInsets.ofDevice.top)
  }
}

public final class UISceneSession: NSObject {
  public enum Role: Sendable { case windowApplication }

  public let role = Role.windowApplication
}

public final class UISceneConfiguration: NSObject {
  public let name: String?
  public let role: UISceneSession.Role
  public var delegateClass: AnyClass?

  public init(name: String?, sessionRole: UISceneSession.Role) {
    self.name = name
    role = sessionRole
  }
}
