import Foundation
import LaminaRuntime
import LaminaSupport

/// The targets of an `.xcodeproj`, as they are built for debugging in an iOS simulator. Nothing in it is run.
package struct XcodeProject {
  package let targets: [TargetDescription]
  package let packages: [PackageReference]
  /// The `.xcodeproj` folders that it has among its files.
  package let subprojects: [String]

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
    let tree = FileTree(of: table, in: folder, within: bounds)
    let reader = TargetReader(table: table, tree: tree, limits: limits)
    let objects = table.objects("targets", of: table.root).filter { $0.kind == "PBXNativeTarget" }
    targets = objects.map(reader.target)
    packages = reader.localPackages + reader.remotePackages(of: objects)
    subprojects = tree.paths.values.filter { Files.suffix(of: $0) == "xcodeproj" }.sorted()
  }
}

private struct TargetReader {
  typealias Object = ObjectTable.Object

  let table: ObjectTable
  let tree: FileTree
  let limits: Limits

  /// A package may be one of the project's files, lie in one of its folders, or be named by its path.
  var localPackages: [PackageReference] {
    let named = table.objects("packageReferences", of: table.root).compactMap { $0["relativePath"] }
    let within = tree.synchronizedGroups.compactMap { tree.paths[$0.id] }.flatMap { folder in
      Self.contents(of: folder).map { Files.join(folder, $0) }
    }
    let found = Set(tree.paths.values + within + tree.outsiders.values).filter(SwiftPackage.isPackage)
    return (found.sorted() + named.map { Files.join(tree.base, $0) }).map { PackageReference(.folder($0)) }
  }

  func remotePackages(of targets: [Object]) -> [PackageReference] {
    let products = targets.flatMap { table.objects("packageProductDependencies", of: $0) }
    return table.objects("packageReferences", of: table.root).compactMap { package in
      let names = products.filter { $0["package"] == package.id }.compactMap { $0["productName"] }
      return package["repositoryURL"].map { PackageReference(.remote($0), products: names) }
    }
  }

  func target(_ object: Object) -> TargetDescription {
    let name = object["name"] ?? ""
    var settings = BuildSettings([
      "TARGET_NAME": name, "PRODUCT_NAME": name, "SRCROOT": tree.base, "PROJECT_DIR": tree.base,
    ])
    for owner in [table.root, object] { addSettings(of: owner, to: &settings) }
    let platforms = settings["SUPPORTED_PLATFORMS"] ?? settings["SDKROOT"] ?? "iphoneos"

    let infoFile = settings["INFOPLIST_FILE"].flatMap {
      tree.admitted(FileTree.spelling(of: Files.join(tree.base, $0)))
    }
    let listed = listedFiles(of: object)
    let members = Set(listed.compactMap { tree.paths[$0] } + synchronizedFiles(of: object)).sorted()
      .filter {
        !settings.matches($0, "EXCLUDED_SOURCE_FILE_NAMES") || settings.matches($0, "INCLUDED_SOURCE_FILE_NAMES")
      }
    var target = TargetDescription(name: name, language: Language(settings), members: members.filter { $0 != infoFile })
    target.kind = Self.kind(of: object["productType"] ?? "")
    target.runsOnIOS = platforms.contains("iphone")
    let outsiders = listed.compactMap { tree.outsiders[$0] }.filter {
      ["swift", "xcassets"].contains(Files.suffix(of: $0))
    }
    target.faults = outsiders.map(TargetDescription.fault(ofOutsider:))
    var info: [String: Any] = [:]
    do {
      info = try infoFile.map { try PropertyList.dictionary(from: Files.readReferenced($0, limits: limits)) } ?? [:]
    } catch {
      target.faults.append("\(infoFile ?? "") is left out: \(error)")
    }
    target.info = InfoList.contents(of: info, settings: settings)
    return target
  }

  private static func kind(of productType: String) -> TargetDescription.Kind {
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
    if let file {
      settings.add(file: file) {
        read($0).map { String(String(decoding: $0, as: UTF8.self).trimmingPrefix("\u{FEFF}")) }
      }
    }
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
        // One entry stands for a file in all its languages.
        let general =
          "/Localized: " + path.split(separator: "/").filter { !$0.hasSuffix(".lproj") }.joined(separator: "/")
        let isException = exceptions.contains { Files.lies(path, in: $0) || $0 == general }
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
        && !TargetDescription.wholeFolders.contains(Files.suffix(of: name))
        && !SwiftPackage.isPackage(path)
      return isPlainFolder ? contents(of: path).map { name + "/" + $0 } : [name]
    }
  }
}
