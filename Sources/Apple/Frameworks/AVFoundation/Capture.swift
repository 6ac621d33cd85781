public enum AVMediaType: Sendable { case video, audio }
public enum AVAuthorizationStatus: Sendable { case notDetermined, restricted, denied, authorized }

open class AVCaptureDevice: NSObject {
  public enum Position: Sendable { case unspecified, back, front }
  public enum DeviceType: Sendable {
    case builtInWideAngleCamera, builtInDualCamera, builtInUltraWideCamera, builtInTrueDepthCamera
  }
  public enum FlashMode: Sendable { case off, on, auto }

  open class func `default`(for type: AVMediaType) -> AVCaptureDevice? { nil }
  open class func `default`(_ kind: DeviceType, for type: AVMediaType?, position: Position) -> AVCaptureDevice? { nil }
  open class func authorizationStatus(for type: AVMediaType) -> AVAuthorizationStatus { .notDetermined }
  open class func requestAccess(for type: AVMediaType) async -> Bool { false }

  open class func requestAccess(for type: AVMediaType, completionHandler: @escaping (Bool) -> Void) {
    AVAudioSession.sharedInstance().requestRecordPermission(completionHandler)
  }
}

open class AVCaptureSession: NSObject, @unchecked Sendable {
  open var isRunning: Bool { false }

  open func beginConfiguration() {}
  open func commitConfiguration() {}
  open func startRunning() {}
  open func stopRunning() {}
}
