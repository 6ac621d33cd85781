import Foundation
import LaminaSupport

/// The targets of a package, as they are built for debugging in an iOS simulator.
package struct SwiftPackage {
  package let targets: [TargetDescription]
  package let packages: [PackageReference]

  package static func isPackage(_ folder: String) -> Bool {
    Files.kind(of: Files.join(folder, "Package.swift")) == S_IFREG
  }

  package static func isManifest(_ path: String) -> Bool {
    Files.name(of: path).hasPrefix("Package") && Files.name(of: path).contains(/^Package(@.*)?\.swift$/)
  }

  /// `dump` is SwiftPM's own description. No file outside `bounds`, whose path has no links, is named as a member.
  package init(dump json: [UInt8], in folder: String, within bounds: String) throws {
    guard let dump = try? JSONDecoder().decode(PackageDump.self, from: Data(json)) else {
      throw LaminaError("SwiftPM's description of \(folder) is of an unknown form")
    }
    targets = dump.targets.filter { ["regular", "executable"].contains($0.type) }.map {
      PackageTargetReader(target: $0, package: dump, root: folder, bounds: bounds).description
    }
    let products = dump.targets.flatMap(\.dependencies).compactMap { $0.product?.map(\.text) }
    packages = dump.dependencies.flatMap { $0.fileSystem ?? $0.sourceControl ?? $0.registry ?? [] }.map { source in
      let path = source.path ?? source.location?.local?.first
      let address = source.location?.remote?.first?.urlString ?? source.identity
      let used = products.filter { $0.count > 1 && $0[1]?.lowercased() == source.identity }.compactMap { $0[0] }
      return PackageReference(path.map { .folder($0) } ?? .remote(address), products: used)
    }
  }
}

private struct PackageTargetReader {
  let target: PackageDump.Target
  let package: PackageDump
  let root, bounds: String

  var description: TargetDescription {
    let all = members(at: folder)
    var description = TargetDescription(name: target.name, language: language, members: all)
    description.kind = target.type == "regular" ? .library : .other
    let rules = (target.resources ?? []).map { (path: Files.join(folder, $0.path), isCopied: $0.rule.copy != nil) }
    let resources = rules.flatMap { $0.isCopied ? [admitted($0.path)].compactMap { $0 } : members(at: $0.path) }
    let localized = all.filter { Files.suffix(of: Files.folder(of: $0)) == "lproj" }
    description.resources = Set(resources + localized).subtracting(description.catalogues).sorted()
    let listed = target.sources?.compactMap { admitted(Files.join(folder, $0)) } ?? [root, bounds]
    description.sources.removeAll { !Self.lies($0, in: listed) || Self.lies($0, in: resources) }
    return description
  }

  /// A package's only target may lie right in its folder of sources.
  private var folder: String {
    if let path = target.path { return Files.join(root, path) }
    let parents = ["Sources", "Source", "src", "srcs"].map { Files.join(root, $0) }
    return (parents.map { Files.join($0, target.name) } + parents).first(where: Files.isFolder) ?? parents[0]
  }

  private var language: Language {
    let versions = values(of: "swiftLanguageMode").first.map { [$0] } ?? package.swiftLanguageVersions
    let usual = package.toolsVersion["_version"]?.text ?? ""
    var language = Language(
      module: target.name,
      conditions: ["SWIFT_PACKAGE"] + values(of: "define"),
      isSwift6: (versions ?? [usual]).contains { $0.hasPrefix("6") },
      features: values(of: "enableUpcomingFeature"),
      isolatesToMainActor: values(of: "defaultIsolation").contains("MainActor"))
    language.packageName = "package_" + package.name.replacing(/\W/, with: "_")
    return language
  }

  private func values(of kind: String) -> [String] {
    let settings = target.settings.filter { setting in
      let platforms = setting.condition?.platformNames ?? []
      return setting.tool == "swift" && setting.condition?.config != "release"
        && (platforms.isEmpty || platforms.contains("ios"))
    }
    return settings.compactMap { $0.kind[kind]?["_0"]?.text }
  }

  private func members(at start: String) -> [String] {
    let excluded = Set(target.exclude.compactMap { admitted(Files.join(folder, $0)) })
    // A link may lead in a circle.
    var seen: Set<String> = []
    func members(at place: String) -> [String] {
      guard let path = admitted(place), !excluded.contains(path), seen.insert(path).inserted else { return [] }
      guard Files.isFolder(path), !TargetDescription.wholeFolders.contains(Files.suffix(of: path)) else {
        return Files.folder(of: path) == root && SwiftPackage.isManifest(path) ? [] : [path]
      }
      return ((try? Files.names(in: path)) ?? []).sorted().flatMap { members(at: Files.join(path, $0)) }
    }
    return members(at: start)
  }

  private func admitted(_ path: String) -> String? {
    Files.canonical(path).flatMap { Self.lies($0, in: [root, bounds]) ? $0 : nil }
  }

  private static func lies(_ path: String, in places: [String]) -> Bool {
    places.contains { Files.lies(path, in: $0) }
  }
}
