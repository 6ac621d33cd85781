import LaminaProjects
import LaminaRuntime
import LaminaSupport
import SwiftUI

/// What a project may name, and its code may read.
enum ProjectReach {
  static func readablePaths(of target: PreviewTarget, inputs: [String]) -> [String] {
    let folders = inputs.map(LooseFiles.folder) + target.modules.flatMap(\.assetFolders)
    let places = Set(folders).flatMap { folder -> [String] in
      guard let real = Files.canonical(folder), !isDisguised(folder) else { return [] }
      return isShared(real) ? assets(in: folder) : [real]
    }
    // A file that has a rule of its own counts as an input.
    let resources = target.modules.flatMap { $0.bundle.resources + $0.fonts }
    let distant = resources.filter { path in !places.contains { Files.lies(path, in: $0) } }
    return places + target.modules.map(\.bundle.path) + distant
      + target.sources.map(\.path).filter { Files.target(ofLink: $0) == nil }
  }

  /// The repository of an `.xcodeproj`. Without one it is its own folder, or the package whose example it is.
  static func bounds(ofProject path: String) -> String {
    let own = Files.folder(of: Files.canonical(path) ?? path)
    let folders = LooseFiles.foldersUp(from: own).prefix { !isShared($0) }
    func folder(with name: String) -> String? { folders.first { Files.kind(of: Files.join($0, name)) != nil } }
    return folder(with: ".git") ?? folder(with: "Package.swift") ?? own
  }

  /// The repository of a package or a loose folder. Without one, the folders beside it are within reach.
  static func bounds(ofFolder path: String) -> String {
    let folders = LooseFiles.foldersUp(from: path).prefix { !isShared($0) }
    return folders.first { Files.kind(of: $0 + "/.git") != nil } ?? folders.prefix(2).last ?? Files.canonical(path)
      ?? path
  }

  /// Whether a file or folder, whose path has no links, may go into an app's bundle.
  static func mayBundle(_ path: String) -> Bool {
    !isShared(path) && (!isShared(Files.folder(of: path)) || AssetIndex.imageSuffixes.contains(Files.suffix(of: path)))
  }

  /// The path has no links.
  static func isShared(_ folder: String) -> Bool {
    folder == "/" || sharedFolders.contains { Files.lies($0, in: folder) }
  }

  /// Where all sorts of files lie. A source in one of these, or above one, does not make a project of it.
  private static let sharedFolders: [String] = {
    let homes = [environmentVariable("HOME"), getpwuid(getuid()).map { String(cString: $0.pointee.pw_dir) }]
    let own = homes.compactMap { $0 }.flatMap { [$0, $0 + "/Desktop", $0 + "/Documents", $0 + "/Downloads"] }
    return (own + ["/etc", "/home", "/tmp", "/var/tmp"]).compactMap(Files.canonical)
  }()

  /// The images and catalogues right in a folder. A link could lead anywhere.
  private static func assets(in folder: String) -> [String] {
    LooseFiles.children(of: folder).filter { path in
      Files.target(ofLink: path) == nil
        && (Files.isFolder(path) ? ["xcassets", "lproj"] : AssetIndex.imageSuffixes.union(["xcstrings"]))
          .contains(Files.suffix(of: path))
    }
  }

  /// Whether it has a catalogue's name, by which it may have been found, and leads to some other folder.
  private static func isDisguised(_ folder: String) -> Bool {
    let suffix = Files.suffix(of: folder)
    return AssetIndex.catalogueSuffixes.contains(suffix) && Files.canonical(folder).map(Files.suffix) != suffix
  }
}
