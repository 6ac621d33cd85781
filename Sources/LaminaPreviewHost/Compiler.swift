import Foundation
import LaminaCommand
import LaminaSupport

/// Makes a library of a project's sources, unless the cache has it.
struct Compiler {
  private let project: Project
  /// The build folder that this program lies in, with the modules.
  private let kit = Files.folder(of: Toolchain.ownProgram)
  private let folder = Toolchain.cache + "/previews"

  /// The names by which the library tells where the records of its types start and stop. A plain alias of the
  /// linker's own names would be hidden, as they are.
  static let typeBounds = ["start", "stop"].map {
    (name: "lamina_types_\($0)", value: "__\($0)_swift5_type_metadata+0")
  }
  private static let librariesKept = 200

  init(_ project: Project) { self.project = project }

  func library() throws -> String {
    let symbols = project.assetSymbols
    var hasher = Hasher()
    for text in project.sources.flatMap({ [$0.path, $0.text] }) + [
      symbols, "\(Files.version(of: Toolchain.ownProgram))",
    ] { hasher.combine(Array(text.utf8)) }
    let library = "\(folder)/\(String(UInt(bitPattern: hasher.finalize()), radix: 16)).so"
    guard Files.kind(of: library) == nil else { return library }
    try Files.makeFolders(folder)
    let work = "\(library).\(getpid())"
    defer { try? FileManager.default.removeItem(atPath: work) }
    try OutputFile.write(Array(symbols.utf8), to: work + "/GeneratedAssetSymbols.swift")
    let paths = try project.sources.enumerated().map { index, source in
      guard let text = Self.takingBranchesForIOS(source.text, path: source.path) else {
        return source.path.hasPrefix("-") || source.path.hasPrefix("@") ? "./" + source.path : source.path
      }
      let copy = "\(work)/\(index)/\(Files.name(of: source.path))"
      try OutputFile.write(Array(text.utf8), to: copy)
      return copy
    }
    try Toolchain.run(
      "swiftc", flags + ["-o", work + "/preview.so", work + "/GeneratedAssetSymbols.swift"] + paths,
      failure: "the source does not compile")
    guard rename(work + "/preview.so", library) == 0 else { throw LaminaError.system("cannot write \(library)") }
    forgetOldest()
    return library
  }

  /// No flag makes `os(iOS)` true, so a copy is compiled in its place. Nil if the source has no such condition.
  private static func takingBranchesForIOS(_ source: String, path: String) -> String? {
    guard source.contains("os(iOS)") else { return nil }
    let text = source.trimmingPrefix("\u{FEFF}").replacing(/#(?:else)?if\b.*/) {
      $0.output.replacing("os(iOS)", with: "os(Linux)")
    }
    return "#sourceLocation(file: \(path.debugDescription), line: 1)\n" + text
  }

  private var flags: [String] {
    let language = [
      "-swift-version", "5", "-parse-as-library", "-enable-bare-slash-regex", "-D", "DEBUG", "-suppress-warnings",
      "-module-name", "LaminaPreviewSource",
    ]
    let modules =
      [
        "-I", kit + "/Modules", "-module-cache-path", Toolchain.cache + "/modules", "-load-plugin-executable",
        kit + "/LaminaMacros-tool#LaminaMacros",
      ]
      + ["CCPU", "CPNG"].flatMap { ["-Xcc", "-fmodule-map-file=\(kit)/\($0).build/module.modulemap"] }
      + ["-Xfrontend", "-import-module", "-Xfrontend", "LaminaPreviewRuntime"]
    // What the modules define is in this program, so the library links against none of them.
    // Its paths stay relative, since the cache also gives it to a copy of the project in another folder.
    let output =
      ["-emit-library", "-Onone", "-wmo", "-gline-tables-only", "-file-compilation-dir", "."]
      + Self.typeBounds.flatMap { ["-Xlinker", "--defsym=\($0.name)=\($0.value)"] }
    return language + modules + output
  }

  private func forgetOldest() {
    let libraries = ((try? Files.names(in: folder)) ?? []).map { "\(folder)/\($0)" }.map {
      (path: $0, time: Files.status(of: $0)?.modificationTime ?? 0)
    }
    for old in libraries.sorted(by: { $0.time > $1.time }).dropFirst(Self.librariesKept) {
      try? FileManager.default.removeItem(atPath: old.path)
    }
  }
}
