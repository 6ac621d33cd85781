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
