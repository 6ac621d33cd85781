import LaminaRuntime
import LaminaSupport
import SwiftUI

extension Project {
  /// The files and folders of the project that its code may read.
  var readablePaths: [String] {
    let folders = inputs.map { Files.isFolder($0) ? $0 : Files.folder(of: $0) } + assetFolders
    let sharedFolders = Self.sharedFolders
    let places = Set(folders).flatMap { folder -> [String] in
      guard let real = Files.canonical(folder), !Self.isDisguised(folder) else { return [] }
      let isShared = real == "/" || sharedFolders.contains { ($0 + "/").hasPrefix(real + "/") }
      return isShared ? Self.assets(in: folder) : [real]
    }
    return places + sources.map(\.path).filter { Files.target(ofLink: $0) == nil }
  }

  /// Where all sorts of files lie. A source in one of these, or above one, does not make a project of it.
  private static var sharedFolders: [String] {
    let homes = [environmentVariable("HOME"), getpwuid(getuid()).map { String(cString: $0.pointee.pw_dir) }]
    let own = homes.compactMap { $0 }.flatMap { [$0, $0 + "/Desktop", $0 + "/Documents", $0 + "/Downloads"] }
    return (own + ["/etc", "/home", "/tmp", "/var/tmp"]).compactMap(Files.canonical)
  }

  /// The images and catalogues right in a folder. A link could lead anywhere.
  private static func assets(in folder: String) -> [String] {
    ((try? Files.names(in: folder)) ?? []).map { Files.join(folder, $0) }.filter { path in
      Files.target(ofLink: path) == nil
        && (Files.isFolder(path) ? ["xcassets"] : AssetIndex.imageSuffixes).contains(Files.suffix(of: path))
    }
  }

  /// Whether it has a catalogue's name, by which it may have been found, and leads to some other folder.
  private static func isDisguised(_ folder: String) -> Bool {
    Files.suffix(of: folder) == "xcassets" && Files.canonical(folder).map(Files.suffix) != "xcassets"
  }
}
