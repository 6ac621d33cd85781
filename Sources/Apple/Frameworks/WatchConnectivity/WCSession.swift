public enum WCSessionActivationState: Int, Sendable { case notActivated, inactive, activated }

public struct WCError: Error {
  public enum Code: Int, Sendable { case deviceNotPaired = 7005 }

  public let code = Code.deviceNotPaired
}

public protocol WCSessionDelegate: AnyObject {
  func session(
    _ session: WCSession, activationDidCompleteWith activationState: WCSessionActivationState, error: (any Error)?)
}

/// No watch is paired.
open class WCSession: NSObject, @unchecked Sendable {
  public static let `default` = WCSession()

  open weak var delegate: (any WCSessionDelegate)?
  public private(set) var activationState = WCSessionActivationState.notActivated

  open class func isSupported() -> Bool { true }

  open var isPaired: Bool { false }
  open var isReachable: Bool { false }
  open var isWatchAppInstalled: Bool { false }
  open var applicationContext: [String: Any] { [:] }
  open var receivedApplicationContext: [String: Any] { [:] }

  open func activate() {
    DispatchQueue.main.async { [self] in
      activationState = .activated
      delegate?.session(self, activationDidCompleteWith: .activated, error: nil)
    }
  }

  open func updateApplicationContext(_ context: [String: Any]) throws { throw WCError() }

  open func sendMessage(
    _ message: [String: Any], replyHandler: (([String: Any]) -> Void)?, errorHandler: ((any Error) -> Void)? = nil
  ) {
    errorHandler?(WCError())
  }
}
