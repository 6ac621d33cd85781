public struct CHHapticError: Error {
  public enum Code: Sendable { case notSupported }

  public let code: Code
}

public protocol CHHapticDeviceCapability {
  var supportsHaptics: Bool { get }
  var supportsAudio: Bool { get }
}

/// As in a simulator, there is no hardware for it.
open class CHHapticEngine: NSObject {
  private struct Capability: CHHapticDeviceCapability {
    let supportsHaptics = false
    let supportsAudio = false
  }

  public init(audioSession: AnyObject? = nil) throws { throw CHHapticError(code: .notSupported) }

  open class func capabilitiesForHardware() -> any CHHapticDeviceCapability { Capability() }

  open func start() throws { throw CHHapticError(code: .notSupported) }
}
