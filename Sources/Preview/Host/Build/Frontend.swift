import LaminaCommand
import LaminaProjects
import LaminaSupport

/// Runs the compiler proper, without the driver, so that each file's object can be kept by itself.
struct Frontend {
  private let flags: [String]
  private static let moduleCache = Toolchain.cache + "/modules"

  init(language: Language) throws {
    try self.init(
      flags: language.compilerFlags + ["-import-module", "LaminaPrelude", "-Onone", "-gline-tables-only"])
  }

  init(framework name: String) throws { try self.init(flags: ["-swift-version", "6", "-module-name", name, "-O"]) }

  private init(flags own: [String]) throws {
    let host = try Kit.resources() + "/host"
    let macros = [
      "-load-plugin-executable", "\(Kit.folder)/\(PreviewKit.macros)#LaminaMacros", "-plugin-path", host + "/plugins",
      "-in-process-plugin-server-path", host + "/libSwiftInProcPluginServer.so",
    ]
    let modules =
      ["-I", Kit.folder + "/Modules"]
      + ["CCPU", "CPNG", "CTime"].flatMap { ["-Xcc", "-fmodule-map-file=\(Kit.folder)/\($0).build/module.modulemap"] }
    // The usual style of messages would number its excerpts by the lines of the copies.
    let messages = [
      "-suppress-warnings", "-diagnostic-style", "llvm", "-no-color-diagnostics", "-typo-correction-limit", "0",
    ]
    // Paths stay relative, since the cache also gives an object to a copy of the project in another folder.
    let output = [
      "-file-compilation-dir", ".", "-enable-anonymous-context-mangled-names",
    ]
    flags =
      own + ["-parse-as-library", "-disable-objc-interop"] + macros + modules + messages + output
  }

  func run(_ arguments: [String]) throws -> Toolchain.Outcome {
    let outcome = try run(arguments, moduleCache: Self.moduleCache)
    guard Self.mayBlameModuleCache(for: outcome) else { return outcome }
    let fresh = try TemporaryFolder(in: Toolchain.cache)
    defer { withExtendedLifetime(fresh) {} }
    let second = try run(arguments, moduleCache: fresh.path + "/modules")
    // Its files name each other by their paths, so the fresh ones cannot take its place. It goes with `fresh`.
    if !Self.mayBlameModuleCache(for: second) { rename(Self.moduleCache, fresh.path + "/damaged") }
    return second
  }

  private func run(_ arguments: [String], moduleCache: String) throws -> Toolchain.Outcome {
    try Toolchain.run(
      Toolchain.frontend() ?? "swiftc", ["-frontend"] + arguments + flags + ["-module-cache-path", moduleCache],
      afterKilling: { Self.removeUnfinishedModules(in: moduleCache) })
  }

  /// A compiler that is killed leaves the module that it was building, and its lock.
  private static func removeUnfinishedModules(in cache: String) {
    for path in (try? Files.contents(of: cache)) ?? [] where Files.name(of: path).contains(/\.pcm\.(tmp|lock)/) {
      Files.remove(path)
    }
  }

  /// Whether it failed, and not for the source's own fault: the compiler crashed, or could not use a cached module.
  private static func mayBlameModuleCache(for outcome: Toolchain.Outcome) -> Bool {
    guard !outcome.succeeded else { return false }
    let errors = outcome.lines.filter { $0.contains("error: ") }
    let signs = [moduleCache + "/", "required module", "could not build"]
    return errors.contains { signs.contains(where: $0.contains) }
      || !errors.contains { $0.contains(/:\d+:\d+: error:/) }
  }
}
