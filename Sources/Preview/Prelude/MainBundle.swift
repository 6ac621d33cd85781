import Foundation
import Synchronization

/// What `Bundle.main` is in a preview's code. Only a declaration in that code's own module can hide Foundation's.
public enum _MainBundle {
  private static let app = Mutex<Bundle?>(nil)

  public static var bundle: Bundle { app.withLock { $0 } ?? .main }

  package static let declaration = "extension Bundle { nonisolated static var main: Bundle { _MainBundle.bundle } }"

  package static func open(at folder: String) { app.withLock { $0 = Bundle(path: folder) } }
}
