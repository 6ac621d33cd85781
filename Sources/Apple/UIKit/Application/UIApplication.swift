/// As much as programs use to find the window and its safe area.
@MainActor @preconcurrency public final class UIApplication {
  public static let shared = UIApplication()
  nonisolated public static let openSettingsURLString = "app-settings:"

  public let connectedScenes: Set<UIScene> = [UIWindowScene()]
  public var isIdleTimerDisabled = false
  public var windows: [UIWindow] { [.key] }
  public var keyWindow: UIWindow? { .key }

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

@MainActor @preconcurrency public class UIScene: NSObject {
  public enum ActivationState: Sendable { case unattached, foregroundActive, foregroundInactive, background }

  public let activationState = ActivationState.foregroundActive
}

public final class UIWindowScene: UIScene {
  public let screen = UIScreen.main
  public var windows: [UIWindow] { [.key] }
  public var keyWindow: UIWindow? { .key }
}

public final class UIPasteboard {
  @MainActor @preconcurrency public static let general = UIPasteboard()

  public var string: String?
}
