import Foundation
import LaminaCommand
import LaminaSupport

/// Makes a library of a project's sources, unless the cache has it.
struct Compiler {
  private let project: Project
  /// The build folder that this program lies in, with the modules.
  private let kit = Files.folder(of: Toolchain.ownProgram)
  private let moduleCache = Toolchain.cache + "/modules"

  /// The names by which the library tells where the records of its types start and stop. A plain alias of the
  /// linker's own names would be hidden, as they are.
  static let typeBounds = ["start", "stop"].map {
    (name: "lamina_types_\($0)", value: "__\($0)_swift5_type_metadata+0")
  }

  init(_ project: Project) { self.project = project }

  func library() throws -> String {
    let symbols = AssetSymbols(of: project).source
    let programs = PreviewKit.programs.map { "\(Files.version(of: Files.join(kit, $0)))" }
    let tools = [environmentVariable(Toolchain.versionVariable) ?? ""] + programs
    let ingredients = project.sources.flatMap { [$0.path, $0.text] } + [symbols] + tools
    return try BuildCache(name: "previews", suffix: "so").file(madeOf: ingredients) { work in
      try compile(symbols: symbols, in: work)
    }
  }

  /// Returns the library's path.
  private func compile(symbols: String, in work: TemporaryFolder) throws -> String {
    func write(_ text: String, as name: String, in folder: String) throws -> String {
      let path = try Files.join(work.makeFolder(folder), name)
      try Data(text.utf8).write(to: URL(fileURLWithPath: path))
      return path
    }
    // The compiler is given copies, since the user may save the originals again while it runs.
    let copies = try project.sources.enumerated().map {
      try write($1.compiledText, as: Files.name(of: $1.path), in: String($0))
    }
    let library = work.path + "/preview.so"
    let files = try [write("import SwiftUI\n" + symbols, as: "GeneratedAssetSymbols.swift", in: "generated")] + copies
    func run(moduleCache: String) throws -> Toolchain.Outcome {
      var outcome = try Toolchain.run("swiftc", flags + ["-module-cache-path", moduleCache, "-o", library] + files) {
        Self.removeUnfinishedModules(in: moduleCache)
      }
      outcome.lines = outcome.lines.map { inUsersTerms($0, copies: copies) }
      return outcome
    }

    var outcome = try run(moduleCache: moduleCache)
    if mayBlameModuleCache(for: outcome) {
      outcome = try run(moduleCache: work.path + "/modules")
      // Its files name each other by their paths, so the fresh ones cannot take their place. It goes with `work`.
      if !mayBlameModuleCache(for: outcome) { rename(moduleCache, work.path + "/damaged") }
    }
    try outcome.checked(failure: "the source does not compile")
    return library
  }

  /// A compiler that is killed leaves the module that it was building, and its lock.
  private static func removeUnfinishedModules(in cache: String) {
    for path in (try? Toolchain.contents(of: cache)) ?? [] where Files.name(of: path).contains(/\.pcm\.(tmp|lock)/) {
      Files.remove(path)
    }
  }

  /// A message without the names of temporary files. `#sourceLocation` does not reach the very end of a copy.
  private func inUsersTerms(_ message: String, copies: [String]) -> String {
    for (copy, source) in zip(copies, project.sources) where message.hasPrefix(copy + ":") {
      let rest = message.dropFirst(copy.count + 1)
      let digits = rest.prefix(while: \.isNumber)
      if let line = Int(digits) { return "\(source.compiledPath):\(line - 1)\(rest.dropFirst(digits.count))" }
    }
    return message.replacing(/^\/.*\/@__swiftmacro_[^:]*/, with: "macro expansion")
  }

  /// Whether it failed, and not for the source's own fault: the compiler crashed, or could not use a cached module.
  private func mayBlameModuleCache(for outcome: Toolchain.Outcome) -> Bool {
    guard !outcome.succeeded else { return false }
    let signs = [moduleCache + "/", "<unknown>:", "required module", "failed due to signal"]
    return outcome.lines.contains { $0.contains("error: ") && signs.contains(where: $0.contains) }
      || !outcome.lines.contains { line in project.sources.contains { line.hasPrefix($0.compiledPath + ":") } }
  }

  private var flags: [String] {
    // The usual style of messages would number its excerpts by the lines of the copies.
    let language = [
      "-swift-version", "5", "-parse-as-library", "-enable-bare-slash-regex", "-D", "DEBUG", "-suppress-warnings",
      "-module-name", "LaminaPreviewSource", "-diagnostic-style", "llvm",
    ]
    let modules =
      ["-I", kit + "/Modules", "-load-plugin-executable", "\(kit)/\(PreviewKit.macros)#LaminaMacros"]
      + ["CCPU", "CPNG", "CTime"].flatMap { ["-Xcc", "-fmodule-map-file=\(kit)/\($0).build/module.modulemap"] }
      + ["-Xfrontend", "-import-module", "-Xfrontend", "LaminaPrelude"]
    // What the modules define is in this program, so the library links against none of them.
    // Its paths stay relative, since the cache also gives it to a copy of the project in another folder.
    let output =
      ["-emit-library", "-Onone", "-wmo", "-gline-tables-only", "-file-compilation-dir", "."]
      + Self.typeBounds.flatMap { ["-Xlinker", "--defsym=\($0.name)=\($0.value)"] }
    return language + modules + output
  }
}
