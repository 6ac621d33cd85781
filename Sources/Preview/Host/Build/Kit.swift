import Foundation
import LaminaCommand
import LaminaSupport
import Synchronization

/// The modules and tools that previews are compiled with.
enum Kit {
  /// The build folder that this program lies in.
  static let folder = Files.folder(of: Toolchain.ownProgram)
  static let compilerVersion = environmentVariable(Toolchain.versionVariable) ?? ""
  /// All that is compiled depends on it.
  static let version = BuildCache.key(
    [compilerVersion] + PreviewKit.programs.map { Files.versionText(of: Files.join(folder, $0)) } + Framework.version)

  private static let knownResources = Mutex<String?>(nil)

  /// The folder that has `bin` and `lib`.
  static func toolchain() throws -> String { Files.folder(of: Files.folder(of: try resources())) }

  /// The toolchain's `lib/swift`.
  static func resources() throws -> String {
    try knownResources.withLock { known in
      if let known, Files.isFolder(known) { return known }
      let key = BuildCache.key(["resources", version])
      if let kept: String = BuildCache.outlines.value(for: key), Files.isFolder(kept) {
        known = kept
        return kept
      }
      let found = try askForResources()
      try BuildCache.outlines.store(value: found, for: key)
      known = found
      return found
    }
  }

  /// Whether the kit or the toolchain has it. A developer's build folder has the frameworks too, which do not count.
  static func has(module: String) throws -> Bool {
    guard Framework.named(module) == nil else { return false }
    return try Files.kind(of: "\(folder)/Modules/\(module).swiftmodule") != nil
      || ["linux/\(module).swiftmodule", "\(module)/module.modulemap"].contains {
        Files.kind(of: Files.join(try resources(), $0)) != nil
      }
  }

  private static func askForResources() throws -> String {
    struct Answer: Decodable {
      struct Paths: Decodable { let runtimeResourcePath: String }

      let paths: Paths
    }
    let lines = try Toolchain.run("swiftc", ["-print-target-info"]).checked(failure: "swiftc does not tell its folders")
    // A proxy may add words of its own.
    let json = lines.drop { $0 != "{" }.joined()
    return try JSONDecoder().decode(Answer.self, from: Data(json.utf8)).paths.runtimeResourcePath
  }
}
