import Foundation
import LaminaSupport

/// What a project or a package says of one module. All its paths have their links resolved.
package struct TargetDescription: Equatable, Sendable {
  package enum Kind: Sendable { case app, library, other }

  package let name: String
  package var kind = Kind.library
  package var runsOnIOS = true
  /// Whether it is of a remote package.
  package var isRemote = false
  package var language: Language
  package var sources, catalogues, resources: [String]
  /// Code in other languages, and the models that Xcode generates code from.
  package var foreignSources: [String]
  /// Its `Info.plist`.
  package var info: Data?
  /// What has been left out of it, and why.
  package var faults: [String] = []

  /// The suffixes of folders that count as one member.
  static let wholeFolders: Set = ["xcassets", "docc", "bundle", "xcdatamodeld", "mlpackage"]
  private static let foreignSuffixes: Set = ["m", "mm", "c", "cpp", "h", "xcdatamodeld", "mlmodel", "mlpackage"]
  /// These are not copied into an app.
  private static let builtSuffixes = foreignSuffixes.union(["swift", "xcassets", "entitlements", "xcconfig"])

  package var isPod: Bool { sources.contains { $0.contains("/Pods/") } }

  package static func fault(ofOutsider path: String) -> String {
    "\(path) lies outside the project's repository, and is left out"
  }

  package init(name: String, language: Language, members: [String]) {
    self.name = name
    self.language = language
    sources = members.filter { Files.suffix(of: $0) == "swift" && Files.kind(of: $0) == S_IFREG }
    catalogues = members.filter { Files.suffix(of: $0) == "xcassets" && Files.isFolder($0) }
    resources = members.filter { !Self.builtSuffixes.contains(Files.suffix(of: $0)) }
    foreignSources = members.filter { Self.foreignSuffixes.contains(Files.suffix(of: $0)) }
  }
}
