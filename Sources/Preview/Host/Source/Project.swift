import Foundation
import LaminaCommand
import LaminaRuntime
import LaminaSupport
import SwiftUI

/// The sources and assets that the command's inputs name.
struct Project {
  let sources: [SourceFile]
  let assetFolders: [String]
  let inputs: [String]

  /// How far above the first file a project's catalogues are looked for.
  private static let mostFoldersUp = 6

  /// `note` hears of each source before it is read.
  init(_ options: PreviewOptions, noting note: (String) -> Void) throws {
    inputs = options.inputs
    var seen: Set<String?> = []
    let paths = try inputs.flatMap(Self.swiftFiles).filter { seen.insert(Files.canonical($0)).inserted }
    paths.forEach(note)
    // A file that is asked for by name is never left out.
    let named = Set(inputs.map(Files.canonical))
    sources = try options.drawing.withinTimeout { try SourceFile.read(paths, limits: options.drawing.reading.limits) }
      .filter { $0.isForPreviews || named.contains(Files.canonical($0.path)) }
    guard !sources.isEmpty else { throw LaminaError("there is no Swift source in \(inputs.joined(separator: ", "))") }
    assetFolders = options.assets.isEmpty ? try Self.assets(near: inputs[0]) : options.assets
  }

  /// The assets, and the folders in which a source may appear.
  var surroundings: [String] {
    let assets = assetFolders.flatMap {
      (try? Toolchain.contents(of: $0) { Files.isFolder($0) && !$0.contains(".xcassets") }) ?? []
    }
    return assets.filter { Files.suffix(of: $0) == "json" || AssetIndex.imageSuffixes.contains(Files.suffix(of: $0)) }
      + inputs.filter(Files.isFolder).flatMap { [$0] + ((try? Self.contents(of: $0)) ?? []).filter(Files.isFolder) }
  }

  private static func contents(of folder: String) throws -> [String] {
    try Toolchain.contents(of: folder) {
      ["Pods", "Carthage", "DerivedData", "Package.swift"].contains(Files.name(of: $0))
        || Files.suffix(of: Files.folder(of: $0)) == "xcassets"
    }
  }

  private static func swiftFiles(in input: String) throws -> [String] {
    if Files.isFolder(input) {
      return try contents(of: input).filter { Files.suffix(of: $0) == "swift" && !Files.isFolder($0) }
    }
    guard Files.suffix(of: input) == "swift" else { throw LaminaError("\(input) is not a .swift file or a folder") }
    return [input]
  }

  /// The folder of the first input, and the catalogues of the nearest folder that has some, up to the project's root.
  private static func assets(near input: String) throws -> [String] {
    let own = Files.isFolder(input) ? input : Files.folder(of: input)
    func isCatalogue(_ path: String) -> Bool { Files.suffix(of: path) == "xcassets" }
    func children(of folder: String) -> [String] {
      ((try? Files.names(in: folder)) ?? []).sorted().map { Files.join(folder, $0) }
    }
    for folder in sequence(first: Files.canonical(own) ?? own, next: { $0 == "/" ? nil : Files.folder(of: $0) }).prefix(
      mostFoldersUp)
    {
      let near = children(of: folder)
      let groups = near.filter {
        ["Resources", "Assets", "Preview Content", "Supporting Files", "Support", "Shared"].contains(Files.name(of: $0))
      }
      let catalogues = try (near + groups.flatMap(children) + (Files.isFolder(input) ? contents(of: input) : []))
        .filter(isCatalogue)
      let isRoot =
        near.contains { Files.suffix(of: $0) == "xcodeproj" || Files.name(of: $0) == "Package.swift" }
        || Files.kind(of: folder + "/.git") != nil
      if !catalogues.isEmpty || isRoot { return [own] + Set(catalogues).sorted() }
    }
    return [own]
  }
}
