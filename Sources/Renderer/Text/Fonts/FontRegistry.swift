import LaminaSupport
import Synchronization

extension Font {
  /// Adds the fonts in a file, or in a folder and those within it, for all text of this process from now on. They are found
  /// by their own family names, or by `family`, ahead of the installed fonts. Returns the families.
  @discardableResult public static func register(contentsOf path: String, family: String? = nil) throws -> [String] {
    let files = Files.isFolder(path) ? try fontFiles(in: path) : [path]
    guard !files.isEmpty else { throw LaminaError("\(path) holds no TrueType, OpenType, WOFF or WOFF2 file") }
    return FontRegistry.add(try files.flatMap { try FontFace.all(in: .file($0)) }, as: family)
  }

  /// Adds the fonts in the bytes of a file, as `register(contentsOf:family:)` does.
  @discardableResult public static func register(data: some Collection<UInt8>, family: String? = nil) throws -> [String]
  {
    FontRegistry.add(try FontFace.all(in: .data(FontData(Array(data), limits: FontData.limits))), as: family)
  }

  /// If false, text has only the registered fonts and its own font files, so no picture depends on what is installed.
  public static var usesSystemFonts: Bool {
    get { FontRegistry.current.usesSystemFonts }
    set { FontRegistry.shared.withLock { $0.usesSystemFonts = newValue } }
  }

  /// Where the installed fonts lie, with links resolved.
  package static let installedFolders = Set(
    Set(((try? FontFinder.shared.get().files) ?? []).map(Files.folder)).compactMap(Files.canonical))

  /// The files that a family's name may lead to. Once it has been asked for, fontconfig has read its setup for good.
  package static var availableFiles: Set<String> {
    let registered = (FontRegistry.current.fonts?.faces ?? []).compactMap { face in
      if case .file(let path) = face.source { path } else { nil }
    }
    return Set(registered + (usesSystemFonts ? (try? FontFinder.shared.get().files) ?? [] : []))
  }

  private static func fontFiles(in folder: String) throws -> [String] {
    var files: [String] = []
    var folders = [folder]
    // A link may lead back to a folder above it.
    var seen: Set<String?> = []
    while let next = folders.popLast() {
      guard seen.insert(Files.canonical(next)).inserted else { continue }
      let paths = try Files.names(in: next).map { Files.join(next, $0) }
      files += paths.filter { ["ttf", "otf", "ttc", "otc", "woff", "woff2"].contains(Files.suffix(of: $0)) }
      // What a Mac puts in a ZIP file has the fonts' names, and no fonts.
      folders += paths.filter { Files.isFolder($0) && Files.name(of: $0) != "__MACOSX" }.reversed()
    }
    return files
  }
}

/// The fonts that the process has been given.
struct FontRegistry: Hashable {
  var fonts: FontCollection?
  var usesSystemFonts = true

  fileprivate static let shared = Mutex(FontRegistry())

  static var current: FontRegistry { shared.withLock { $0 } }

  fileprivate static func add(_ faces: [FontFace], as family: String?) -> [String] {
    var faces = faces
    for index in faces.indices { faces[index].names = family.map { [$0] } ?? faces[index].names }
    shared.withLock { registry in
      // Tests often register the same files, each for itself.
      let known = Set(registry.fonts?.faces ?? [])
      guard case let new = faces.filter({ !known.contains($0) }), !new.isEmpty else { return }
      registry.fonts = FontCollection((registry.fonts?.faces ?? []) + new)
    }
    return Set(faces.compactMap(\.names.first)).sorted()
  }
}
