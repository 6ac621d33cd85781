import Foundation
import LaminaSupport

/// The targets of an `.xcodeproj`, as they are built for debugging in an iOS simulator. Nothing in it is run.
package struct XcodeProject {
  package struct Target: Equatable, Sendable {
    package enum Kind: Sendable { case app, library, other }

    package let name: String
    package let kind: Kind
    package let runsOnIOS: Bool
    package let language: Language
    /// With all links resolved.
    package let sources, catalogues, resources: [String]
    /// Its `Info.plist`.
    package let info: Data?
    /// Its members that lie outside the bounds.
    package let outsiders: [String]
  }

  package let targets: [Target]

  /// No file outside `bounds` is read, or named as a member.
  package init(at path: String, within bounds: String, limits: Limits) throws {
    let file = Files.join(path, "project.pbxproj")
    let bytes = try Files.readReferenced(file, limits: limits)
    do {
      try self.init(bytes, in: Files.folder(of: Files.canonical(path) ?? path), within: bounds, limits: limits)
    } catch {
      throw LaminaError("\(file) cannot be read as an Xcode project: \(error)")
    }
  }

  init(_ bytes: [UInt8], in folder: String, within bounds: String, limits: Limits) throws {
    let table = try ObjectTable(bytes)
    let reader = TargetReader(table: table, tree: FileTree(of: table, in: folder, within: bounds), limits: limits)
    targets = table.objects("targets", of: table.root).filter { $0.kind == "PBXNativeTarget" }.map(reader.target)
  }
}

private struct TargetReader {
  typealias Object = ObjectTable.Object

  let table: ObjectTable
  let tree: FileTree
  let limits: Limits

  /// These are compiled, and not copied into the app.
  private static let builtSuffixes: Set = ["swift", "xcassets", "m", "mm", "c", "cpp", "h", "entitlements", "xcconfig"]

  func target(_ object: Object) -> XcodeProject.Target {
    let name = object["name"] ?? ""
    var settings = BuildSettings([
      "TARGET_NAME": name, "PRODUCT_NAME": name, "SRCROOT": tree.base, "PROJECT_DIR": tree.base,
    ])
    for owner in [table.root, object] { addSettings(of: owner, to: &settings) }
    let platforms = settings["SUPPORTED_PLATFORMS"] ?? settings["SDKROOT"] ?? "iphoneos"

    let infoFile = settings["INFOPLIST_FILE"].flatMap { tree.admitted(Files.join(tree.base, $0)) }
    let listed = listedFiles(of: object)
    let members = Set(listed.compactMap { tree.paths[$0] } + synchronizedFiles(of: object)).sorted()
    return XcodeProject.Target(
      name: name, kind: Self.kind(of: object["productType"] ?? ""), runsOnIOS: platforms.contains("iphone"),
      language: Language(settings),
      sources: members.filter { Files.suffix(of: $0) == "swift" && Files.kind(of: $0) == S_IFREG },
      catalogues: members.filter { Files.suffix(of: $0) == "xcassets" && Files.isFolder($0) },
      resources: members.filter { !Self.builtSuffixes.contains(Files.suffix(of: $0)) && $0 != infoFile },
      info: InfoList.contents(file: infoFile.flatMap(read), settings: settings),
      outsiders: listed.compactMap { tree.outsiders[$0] }.filter {
        ["swift", "xcassets"].contains(Files.suffix(of: $0))
      })
  }

  private static func kind(of productType: String) -> XcodeProject.Target.Kind {
    let type = productType.trimmingPrefix("com.apple.product-type.")
    if type == "application" { return .app }
    return type.hasPrefix("framework") || type.hasPrefix("library") ? .library : .other
  }

  private func addSettings(of owner: Object, to settings: inout BuildSettings) {
    let all = table.objects("buildConfigurationList", of: owner).flatMap {
      table.objects("buildConfigurations", of: $0)
    }
    guard let configuration = all.first(where: { $0["name"] == "Debug" }) ?? all.first else { return }
    let anchor = configuration["baseConfigurationReferenceAnchor"].flatMap { tree.paths[$0] }
    let file =
      configuration["baseConfigurationReference"].flatMap { tree.paths[$0] }
      ?? anchor.map { Files.join($0, configuration["baseConfigurationReferenceRelativePath"] ?? "") }
    if let file { settings.add(file: file) { read($0).map { String(decoding: $0, as: UTF8.self) } } }
    settings.add(configuration.table("buildSettings"))
  }

  private func read(_ path: String) -> [UInt8]? {
    tree.admitted(path).flatMap { try? Files.readReferenced($0, limits: limits) }
  }

  /// By their IDs. A file that is localized is a group of its variants.
  private func listedFiles(of target: Object) -> [String] {
    table.objects("buildPhases", of: target)
      .filter { ["PBXSourcesBuildPhase", "PBXResourcesBuildPhase"].contains($0.kind) }
      .flatMap { table.objects("files", of: $0) }
      .filter { Self.admitsIOS($0.list("platformFilters") + $0.list("platformFilter")) }
      .flatMap { table.objects("fileRef", of: $0) }
      .flatMap { $0.kind == "PBXVariantGroup" ? $0.list("children") : [$0.id] }
  }

  private static func admitsIOS(_ filters: [String]) -> Bool { filters.isEmpty || filters.contains("ios") }

  /// An exception takes a file out of a folder that is the target's, and brings it in from one that is not.
  private func synchronizedFiles(of target: Object) -> [String] {
    tree.synchronizedGroups.flatMap { group -> [String] in
      guard let folder = tree.paths[group.id] else { return [] }
      let sets = table.objects("exceptions", of: group).filter { $0["target"] == target.id }
      let exceptions = sets.flatMap { $0.list("membershipExceptions") }
      let isOwn = target.list("fileSystemSynchronizedGroups").contains(group.id)
      guard isOwn || !exceptions.isEmpty else { return [] }
      return Self.contents(of: folder).filter { path in
        let filters = sets.compactMap { $0.table("platformFiltersByRelativePath")[path] }
        let isException = exceptions.contains { (path + "/").hasPrefix(Files.join($0, "")) }
        return isOwn != isException && Self.admitsIOS(filters.flatMap { $0.components(separatedBy: " ") })
      }
      .compactMap { tree.admitted(Files.join(folder, $0)) }
    }
  }

  /// As paths from the folder. Catalogues, packages and links are not looked into.
  private static func contents(of folder: String) -> [String] {
    ((try? Files.names(in: folder)) ?? []).flatMap { name -> [String] in
      let path = Files.join(folder, name)
      let isPlainFolder =
        Files.isFolder(path) && Files.target(ofLink: path) == nil
        && !["xcassets", "docc", "bundle"].contains(Files.suffix(of: name))
        && Files.kind(of: Files.join(path, "Package.swift")) == nil
      return isPlainFolder ? contents(of: path).map { name + "/" + $0 } : [name]
    }
  }
}
