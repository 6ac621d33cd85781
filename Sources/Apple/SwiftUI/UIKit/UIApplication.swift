/// As much as programs use to ask for the screen's safe area, which here is all of it.
@MainActor @preconcurrency public final class UIApplication {
  public static let shared = UIApplication()
  nonisolated public static let openSettingsURLString = "app-settings:"
  nonisolated public static let
    didBecomeActiveNotification = Notification.Name("UIApplicationDidBecomeActiveNotification"),
    willResignActiveNotification = Notification.Name("UIApplicationWillResignActiveNotification"),
    didEnterBackgroundNotification = Notification.Name("UIApplicationDidEnterBackgroundNotification"),
    willEnterForegroundNotification = Notification.Name("UIApplicationWillEnterForegroundNotification"),
    willTerminateNotification = Notification.Name("UIApplicationWillTerminateNotification")

  public let connectedScenes: Set<UIScene> = [UIWindowScene()]
  public var isIdleTimerDisabled = false
  public var windows: [UIWindow] { UIWindowScene().windows }
  public var keyWindow: UIWindow? { windows.first }

  public func canOpenURL(_ url: URL) -> Bool { false }
  public func open(_ url: URL, options: [String: Any] = [:], completionHandler: ((Bool) -> Void)? = nil) {
    completionHandler?(false)
  }
}

@MainActor @preconcurrency public class UIScene: NSObject {
  public enum ActivationState: Sendable { case unattached, foregroundActive, foregroundInactive, background }

  public let activationState = ActivationState.foregroundActive
}

public final class UIWindowScene: UIScene {
  public let screen = UIScreen.main
  public var windows: [UIWindow] { [UIWindow(frame: screen.bounds)] }
  public var keyWindow: UIWindow? { windows.first }
}

public final class UIWindow: UIView {
  public let isKeyWindow = true
  public let screen = UIScreen.main

  @discardableResult public func endEditing(_ force: Bool) -> Bool { true }
}

public final class UIPasteboard {
  @MainActor @preconcurrency public static let general = UIPasteboard()

  public var string: String?
}
