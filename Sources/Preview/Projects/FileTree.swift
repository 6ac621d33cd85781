import Foundation
import LaminaSupport

/// Where the files and groups of an Xcode project lie.
struct FileTree {
  /// With all links resolved. What is missing, or lies in an SDK or outside `bounds`, has none.
  private(set) var paths: [String: String] = [:]
  private(set) var synchronizedGroups: [ObjectTable.Object] = []
  /// What the project names, and may not read.
  private(set) var outsiders: [String: String] = [:]
  /// The folder that paths start from.
  let base: String
  private let bounds: String

  init(of table: ObjectTable, in folder: String, within bounds: String) {
    self.bounds = bounds
    base = Files.join(folder, table.root["projectDirPath"] ?? "")
    var seen: Set<String> = []
    var waiting = table.objects("mainGroup", of: table.root).map { (object: $0, parent: base) }
    while let (object, parent) = waiting.popLast() {
      let origin = ["<group>": parent, "SOURCE_ROOT": base, "<absolute>": "/"][object["sourceTree"] ?? "<group>"]
      guard seen.insert(object.id).inserted, let origin else { continue }
      let path = Self.spelling(of: Files.join(origin, object["path"] ?? ""))
      waiting += table.objects("children", of: object).map { ($0, path) }
      if object.kind == "PBXFileSystemSynchronizedRootGroup" { synchronizedGroups.append(object) }
      paths[object.id] = admitted(path)
      if paths[object.id] == nil, Files.kind(of: path) != nil { outsiders[object.id] = path }
    }
  }

  func admitted(_ path: String) -> String? {
    Files.canonical(path).flatMap { Files.lies($0, in: bounds) ? $0 : nil }
  }

  /// A Mac's disk takes no notice of case, so a project may well spell a name otherwise than its file does.
  static func spelling(of path: String) -> String {
    let path = URL(filePath: path).standardized.path
    guard Files.kind(of: path) == nil, path.utf8.count < PATH_MAX else { return path }
    return path.split(separator: "/").reduce("/") { folder, name in
      let names = (try? Files.names(in: folder, includingHidden: true)) ?? []
      let found = names.first { $0 == name } ?? names.first { $0.lowercased() == name.lowercased() }
      return Files.join(folder, found ?? String(name))
    }
  }
}
