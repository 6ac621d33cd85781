import Foundation
import Synchronization

/// What `Bundle.main` and a module's own bundle are in a preview's code.
public enum _Bundles {
  private static let folders = Mutex<(main: String, modules: [String: String])>(("", [:]))
  private static let opened = Mutex<[String: Bundle]>([:])

  public static var main: Bundle { bundle(at: folders.withLock { $0.main }) }

  public static func of(module: String) -> Bundle { bundle(at: folders.withLock { $0.modules[module] ?? $0.main }) }

  /// Only a declaration in the code's own module can hide Foundation's. A class is taken to be of that module.
  package static func declarations(inModule module: String, hasOwnBundle: Bool) -> String {
    let own = "_Bundles.of(module: \(module.debugDescription))"
    return """
      nonisolated extension Bundle {
        static var main: Bundle { _Bundles.main }
        convenience init(for _: AnyClass) { self.init(path: \(own).bundlePath)! }
        \(hasOwnBundle ? "static var module: Bundle { \(own) }" : "")
      }
      """
  }

  package static func open(main: String, modules: [String: String]) { folders.withLock { $0 = (main, modules) } }

  private static func bundle(at folder: String) -> Bundle {
    opened.withLock { opened in
      let bundle = opened[folder] ?? Bundle(path: folder) ?? .main
      opened[folder] = bundle
      return bundle
    }
  }
}
