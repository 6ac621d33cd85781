import LaminaCommand
import LaminaProjects
import LaminaSupport

/// Sources and assets that no project lists.
enum LooseFiles {
  /// How far above a file its project and its catalogues are looked for.
  private static let mostFoldersUp = 8
  private static let usualAssetFolders = [
    "Resources", "Assets", "Preview Content", "Supporting Files", "Support", "Shared", "Localization",
  ]

  static func contents(of folder: String) throws -> [String] {
    try Files.contents(of: folder) {
      ["Pods", "Carthage", "DerivedData", "SourcePackages", "node_modules", "Package.swift"].contains(
        Files.name(of: $0))
        || ["xcassets", "xcodeproj"].contains(Files.suffix(of: Files.folder(of: $0)))
    }
  }

  static func children(of folder: String) -> [String] {
    ((try? Files.names(in: folder)) ?? []).map { Files.join(folder, $0) }
  }

  static func folder(of input: String) -> String { Files.isFolder(input) ? input : Files.folder(of: input) }

  static func swiftFiles(in input: String) throws -> [String] {
    if Files.isFolder(input) {
      // A package within it is a module of its own.
      let all = try contents(of: input)
      let packages = all.filter(ProjectReader.isProject)
      return all.filter { path in
        Files.suffix(of: path) == "swift" && !Files.isFolder(path) && !packages.contains { Files.lies(path, in: $0) }
      }
    }
    guard Files.suffix(of: input) == "swift" else {
      throw LaminaError("\(input) is not a .swift file, a folder, a package or an Xcode project")
    }
    return [input]
  }

  /// The files in and below a folder, or those beside a file. In a shared folder there are none.
  static func resources(of input: String) throws -> [String] {
    guard let own = Files.canonical(folder(of: input)), !ProjectReach.isShared(own) else { return [] }
    return try (Files.isFolder(input) ? contents(of: own) : children(of: own)).filter { path in
      Files.kind(of: path) == S_IFREG && Files.target(ofLink: path) == nil && Files.suffix(of: path) != "swift"
    }
  }

  /// An input's folder and those above it, up to the root of its repository.
  static func foldersUp(from input: String) -> [String] {
    let own = folder(of: input)
    let all = sequence(first: Files.canonical(own) ?? own) { folder in
      folder == "/" || Files.kind(of: folder + "/.git") != nil ? nil : Files.folder(of: folder)
    }
    return Array(all.prefix(mostFoldersUp))
  }

  /// The folder of an input, and the nearest asset catalogues and tables of strings.
  static func assets(near input: String) throws -> [String] {
    try [folder(of: input)] + nearest(["xcassets"], to: input) + nearest(["xcstrings", "lproj"], to: input)
  }

  /// What has one of the suffixes, in the nearest folder that has some, up to the project's root.
  private static func nearest(_ suffixes: Set<String>, to input: String) throws -> [String] {
    for folder in foldersUp(from: input) {
      let near = children(of: folder)
      let groups = near.filter { usualAssetFolders.contains(Files.name(of: $0)) }
      let found = try (near + groups.flatMap(children) + (Files.isFolder(input) ? contents(of: input) : []))
        .filter { suffixes.contains(Files.suffix(of: $0)) }
      let isRoot = near.contains { Files.suffix(of: $0) == "xcodeproj" || Files.name(of: $0) == "Package.swift" }
      if !found.isEmpty || isRoot { return Set(found).sorted() }
    }
    return []
  }
}
