public enum PHAuthorizationStatus: Sendable { case notDetermined, restricted, denied, authorized, limited }
public enum PHAccessLevel: Sendable { case addOnly, readWrite }

/// The user has not been asked yet, and says no.
public final class PHPhotoLibrary: NSObject, Sendable {
  private static let library = PHPhotoLibrary()

  public static func shared() -> PHPhotoLibrary { library }
  public static func authorizationStatus(for level: PHAccessLevel = .readWrite) -> PHAuthorizationStatus {
    .notDetermined
  }
  public static func requestAuthorization(for level: PHAccessLevel) async -> PHAuthorizationStatus { .denied }

  public static func requestAuthorization(for level: PHAccessLevel, handler: @escaping (PHAuthorizationStatus) -> Void)
  {
    requestAuthorization(handler)
  }

  public static func requestAuthorization(_ handler: @escaping (PHAuthorizationStatus) -> Void) {
    nonisolated(unsafe) let handler = handler
    DispatchQueue.main.async { handler(.denied) }
  }
}

open class PHAsset: NSObject {
  open var localIdentifier: String { "" }
  open var creationDate: Date? { nil }
}
