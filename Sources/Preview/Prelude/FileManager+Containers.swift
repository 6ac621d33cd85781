import Foundation

// As on a phone that is not signed in to iCloud. The app's groups share its container.
extension FileManager {
  public var ubiquityIdentityToken: (any NSObjectProtocol)? { nil }

  public func url(forUbiquityContainerIdentifier identifier: String?) -> URL? { nil }

  public func containerURL(forSecurityApplicationGroupIdentifier group: String) -> URL? {
    let folder = URL.applicationSupportDirectory.appending(path: group)
    return (try? createDirectory(at: folder, withIntermediateDirectories: true)).map { folder }
  }
}
