public enum UNAuthorizationStatus: Int, Sendable { case notDetermined, denied, authorized, provisional, ephemeral }

public struct UNAuthorizationOptions: OptionSet, Hashable, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let badge = Self(rawValue: 1 << 0)
  public static let sound = Self(rawValue: 1 << 1)
  public static let alert = Self(rawValue: 1 << 2)
  public static let carPlay = Self(rawValue: 1 << 3)
  public static let criticalAlert = Self(rawValue: 1 << 4)
  public static let providesAppNotificationSettings = Self(rawValue: 1 << 5)
  public static let provisional = Self(rawValue: 1 << 6)
  public static let timeSensitive = Self(rawValue: 1 << 7)
}

public final class UNNotificationSettings: NSObject, Sendable {
  public let authorizationStatus: UNAuthorizationStatus

  fileprivate init(_ status: UNAuthorizationStatus) { authorizationStatus = status }
}

public protocol UNUserNotificationCenterDelegate: AnyObject {}

/// The user has not been asked yet, and says no. So nothing is ever pending or delivered.
public final class UNUserNotificationCenter: NSObject, @unchecked Sendable {
  public weak var delegate: (any UNUserNotificationCenterDelegate)?
  private var status = UNAuthorizationStatus.notDetermined

  private static let shared = UNUserNotificationCenter()

  public static func current() -> UNUserNotificationCenter { shared }

  @discardableResult public func requestAuthorization(options: UNAuthorizationOptions = []) async throws -> Bool {
    refuse()
  }
  public func notificationSettings() async -> UNNotificationSettings { UNNotificationSettings(status) }
  public func pendingNotificationRequests() async -> [UNNotificationRequest] { [] }
  public func add(_ request: UNNotificationRequest) async throws {}
  public func setBadgeCount(_ count: Int) async throws {}

  public func requestAuthorization(
    options: UNAuthorizationOptions = [], completionHandler: @escaping (Bool, (any Error)?) -> Void
  ) {
    later { completionHandler(self.refuse(), nil) }
  }

  public func getNotificationSettings(completionHandler: @escaping (UNNotificationSettings) -> Void) {
    later { completionHandler(UNNotificationSettings(self.status)) }
  }

  public func getPendingNotificationRequests(completionHandler: @escaping ([UNNotificationRequest]) -> Void) {
    later { completionHandler([]) }
  }
  public func add(_ request: UNNotificationRequest, withCompletionHandler handler: (((any Error)?) -> Void)? = nil) {
    later { handler?(nil) }
  }
  public func setBadgeCount(_ count: Int, withCompletionHandler handler: (((any Error)?) -> Void)? = nil) {
    later { handler?(nil) }
  }

  public func removePendingNotificationRequests(withIdentifiers identifiers: [String]) {}
  public func removeDeliveredNotifications(withIdentifiers identifiers: [String]) {}
  public func removeAllPendingNotificationRequests() {}
  public func removeAllDeliveredNotifications() {}

  private func refuse() -> Bool {
    status = .denied
    return false
  }

  private func later(_ work: @escaping () -> Void) {
    nonisolated(unsafe) let work = work
    DispatchQueue.main.async { work() }
  }
}
