import Foundation
import LaminaCommand
import LaminaSupport

/// Makes a library of some of a target's code, unless the cache has it.
struct Compiler {
  /// What the compiler said.
  struct Failure: Error { let lines: [String] }

  private let target: Target
  private let sources: [(source: SourceFile, text: String)]
  /// The build folder that this program lies in, with the modules.
  private let kit = Files.folder(of: Toolchain.ownProgram)
  private let moduleCache = Toolchain.cache + "/modules"

  private static let symbolsFile = "GeneratedAssetSymbols"

  /// The names by which the library tells where the records of its types start and stop. A plain alias of the
  /// linker's own names would be hidden, as they are.
  static let typeBounds = ["start", "stop"].map {
    (name: "lamina_types_\($0)", value: "__\($0)_swift5_type_metadata+0")
  }

  init(_ target: Target, texts: [(file: Int, text: String)]) {
    self.target = target
    sources = texts.map { (target.sources[$0.file], $0.text) }
  }

  /// `symbols` is the code that is generated for the target.
  func library(symbols: String) throws -> String {
    let programs = PreviewKit.programs.map { "\(Files.version(of: Files.join(kit, $0)))" }
    let tools = [environmentVariable(Toolchain.versionVariable) ?? ""] + programs
    let ingredients = sources.map(\.text) + [symbols] + tools + languageFlags
    return try BuildCache(name: "previews", suffix: "so").file(madeOf: ingredients) { work in
      try compile(symbols: symbols, in: work)
    }
  }

  /// Returns the library's path.
  private func compile(symbols: String, in work: TemporaryFolder) throws -> String {
    func write(_ text: String, as name: String) throws -> String {
      let path = Files.join(work.path, name + ".swift")
      try Data(text.utf8).write(to: URL(fileURLWithPath: path))
      return path
    }
    // The compiler is given copies, since the user may save the originals again while it runs.
    // It wants their names to differ.
    var taken: Set = [Self.symbolsFile]
    let copies = try sources.map { source, text in
      try write(text, as: source.stem.numbered { taken.insert($0).inserted })
    }
    let library = work.path + "/preview.so"
    let files = try [write("import SwiftUI\n" + symbols, as: Self.symbolsFile)] + copies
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
    guard outcome.succeeded else { throw Failure(lines: outcome.lines) }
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
    for (copy, source) in zip(copies, sources.map(\.source)) where message.hasPrefix(copy + ":") {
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
      || !outcome.lines.contains { line in sources.contains { line.hasPrefix($0.source.compiledPath + ":") } }
  }

  /// A module cannot have the name of one that it imports.
  private var languageFlags: [String] {
    var language = target.language
    let isTaken =
      Files.kind(of: "\(kit)/Modules/\(language.moduleName).swiftmodule") != nil
      || target.sources.contains { $0.outline.importedModules.contains(language.moduleName) }
    if isTaken { language.moduleName += "_" }
    return language.compilerFlags
  }

  private var flags: [String] {
    // The usual style of messages would number its excerpts by the lines of the copies.
    let language = languageFlags + ["-parse-as-library", "-suppress-warnings", "-diagnostic-style", "llvm"]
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
