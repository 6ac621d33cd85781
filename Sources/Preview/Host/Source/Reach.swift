import LaminaRuntime
import LaminaSupport
import SwiftUI

/// What a project may name, and its code may read.
enum Reach {
  static func readablePaths(of target: Target, inputs: [String]) -> [String] {
    let folders = inputs.map(LooseFiles.folder) + target.assetFolders
    let places = Set(folders).flatMap { folder -> [String] in
      guard let real = Files.canonical(folder), !isDisguised(folder) else { return [] }
      return isShared(real) ? assets(in: folder) : [real]
    }
    return places + target.sources.map(\.path).filter { Files.target(ofLink: $0) == nil }
  }

  /// The repository of an `.xcodeproj`. Without one it is the folder above its own, as an example app needs.
  static func bounds(ofProject path: String) -> String {
    let own = Files.folder(of: Files.canonical(path) ?? path)
    let folders = LooseFiles.foldersUp(from: own).prefix { !isShared($0) }
    return folders.first { Files.kind(of: $0 + "/.git") != nil } ?? folders.prefix(2).last ?? own
  }

  /// The path has no links.
  static func isShared(_ folder: String) -> Bool {
    folder == "/" || sharedFolders.contains { ($0 + "/").hasPrefix(folder + "/") }
  }

  /// Where all sorts of files lie. A source in one of these, or above one, does not make a project of it.
  private static var sharedFolders: [String] {
    let homes = [environmentVariable("HOME"), getpwuid(getuid()).map { String(cString: $0.pointee.pw_dir) }]
    let own = homes.compactMap { $0 }.flatMap { [$0, $0 + "/Desktop", $0 + "/Documents", $0 + "/Downloads"] }
    return (own + ["/etc", "/home", "/tmp", "/var/tmp"]).compactMap(Files.canonical)
  }

  /// The images and catalogues right in a folder. A link could lead anywhere.
  private static func assets(in folder: String) -> [String] {
    LooseFiles.children(of: folder).filter { path in
      Files.target(ofLink: path) == nil
        && (Files.isFolder(path) ? ["xcassets"] : AssetIndex.imageSuffixes).contains(Files.suffix(of: path))
    }
  }

  /// Whether it has a catalogue's name, by which it may have been found, and leads to some other folder.
  private static func isDisguised(_ folder: String) -> Bool {
    Files.suffix(of: folder) == "xcassets" && Files.canonical(folder).map(Files.suffix) != "xcassets"
  }
}
