import LaminaRuntime

@MainActor @preconcurrency public final class UIApplication: UIResponder {
  public enum State: Sendable { case active, inactive, background }
  public enum OpenURLOptionsKey: Sendable { case sourceApplication, annotation, openInPlace }

  /// An app is started with none.
  public enum LaunchOptionsKey: Sendable { case url, remoteNotification, shortcutItem }

  public static let shared = UIApplication()
  nonisolated public static let openSettingsURLString = "app-settings:"

  let scene = UIWindowScene()
  public var connectedScenes: Set<UIScene> { [scene] }
  public var delegate: (any UIApplicationDelegate)?
  public let applicationState = State.active
  public var isIdleTimerDisabled = false
  public var applicationIconBadgeNumber = 0
  public var statusBarFrame: CGRect { UIStatusBarManager().statusBarFrame }
  public var windows: [UIWindow] { [.key] }
  public var keyWindow: UIWindow? { .key }

  public var userInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
    Device.current.clock.locality.locale.isRightToLeft ? .rightToLeft : .leftToRight
  }

  /// There is no server to register with.
  public func registerForRemoteNotifications() {}

  /// With no target it goes to the first responder.
  @discardableResult public func sendAction(_ action: Selector, to target: Any?, from sender: Any?, for event: Any?)
    -> Bool
  {
    TargetAction(target, action).send(from: sender as Any, startingAt: Self.first)
    return target != nil || Self.first != nil
  }

  /// There is no other app to open anything.
  public func canOpenURL(_ url: URL) -> Bool { false }

  public func open(_ url: URL, options: [String: Any] = [:], completionHandler: ((Bool) -> Void)? = nil) {
    completionHandler?(false)
  }
}

// The app is always in front, so only the program itself posts these.
nonisolated extension UIApplication {
  public static var didBecomeActiveNotification: Notification.Name { notification("DidBecomeActive") }
  public static var willResignActiveNotification: Notification.Name { notification("WillResignActive") }
  public static var didEnterBackgroundNotification: Notification.Name { notification("DidEnterBackground") }
  public static var willEnterForegroundNotification: Notification.Name { notification("WillEnterForeground") }
  public static var willTerminateNotification: Notification.Name { notification("WillTerminate") }

  private static func notification(_ event: String) -> Notification.Name {
    Notification.Name("UIApplication\(event)Notification")
  }
}

public enum UIBackgroundFetchResult: Sendable { case newData, noData, failed }

public final class UIPasteboard {
  @MainActor @preconcurrency public static let general = UIPasteboard()

  public var string: String?
}
