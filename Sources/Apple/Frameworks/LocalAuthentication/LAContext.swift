public enum LAPolicy: Sendable { case deviceOwnerAuthenticationWithBiometrics, deviceOwnerAuthentication }
public enum LABiometryType: Sendable { case none, touchID, faceID, opticID }

public struct LAError: CustomNSError {
  public enum Code: Int, Sendable {
    case authenticationFailed = -1
    case userCancel = -2
    case userFallback = -3
    case systemCancel = -4
    case passcodeNotSet = -5
    case biometryNotAvailable = -6
    case biometryNotEnrolled = -7
    case biometryLockout = -8
    case appCancel = -9
    case invalidContext = -10
  }

  public static let errorDomain = "com.apple.LocalAuthentication"

  public let code: Code
  public var errorCode: Int { code.rawValue }

  public init(_ code: Code) { self.code = code }

  fileprivate init(for policy: LAPolicy) {
    self.init(policy == .deviceOwnerAuthentication ? .passcodeNotSet : .biometryNotEnrolled)
  }
}

/// The phone has Face ID, with no face enrolled and no passcode.
open class LAContext: NSObject {
  open var localizedReason = ""
  open var localizedCancelTitle: String?
  open var localizedFallbackTitle: String?

  open var biometryType: LABiometryType { .faceID }

  open func invalidate() {}

  open func canEvaluatePolicy(_ policy: LAPolicy, error: UnsafeMutablePointer<NSError?>?) -> Bool {
    error?.pointee = NSError(domain: LAError.errorDomain, code: LAError(for: policy).errorCode)
    return false
  }

  @preconcurrency open func evaluatePolicy(
    _ policy: LAPolicy, localizedReason: String, reply: @escaping @Sendable (Bool, (any Error)?) -> Void
  ) {
    DispatchQueue.main.async { reply(false, LAError(for: policy)) }
  }

  @discardableResult open func evaluatePolicy(_ policy: LAPolicy, localizedReason: String) async throws -> Bool {
    throw LAError(for: policy)
  }
}
