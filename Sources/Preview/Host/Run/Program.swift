import Foundation
import LaminaCommand
import LaminaProjects
import LaminaSupport
import Synchronization

/// Runs a compiled program, each time in a new process with a new container.
struct Program: @unchecked Sendable {
  private let target: PreviewTarget
  private let library: String
  private let options: PreviewOptions
  private let words: [String]
  private let readablePaths: [String]
  private let accentColor: String?

  /// A build uses every core, and the next may find much of its work in the cache.
  private static let building = Mutex(())

  /// Lamina's own settings, which it reads while the code runs.
  private static let settings = ["LAMINA_ICONS", "LAMINA_KERNELS", "LAMINA_WITHOUT"]
  private static let fontSettings = [
    "HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_DIRS", "XDG_DATA_HOME", "FONTCONFIG_FILE", "FONTCONFIG_PATH",
    "FONTCONFIG_SYSROOT",
  ]

  /// `words` are the arguments that `options` were read from.
  init(_ target: PreviewTarget, library: String, options: PreviewOptions, words: [String]) {
    self.target = target
    self.library = library
    self.options = options
    self.words = words
    readablePaths = ProjectReach.readablePaths(of: target, inputs: options.inputs)
    accentColor = AppInfo(target.modules[0].description.info).accentColor
  }

  func run(
    for goal: WorkerRequest.Goal, saying say: @escaping (String) -> Void,
    onWarning: @escaping (String) -> Void = { _ in }
  ) throws -> Reply {
    try start(for: goal, saying: say, onWarning: onWarning).lastReply()
  }

  func start(
    for goal: WorkerRequest.Goal, saying say: @escaping (String) -> Void, onWarning: @escaping (String) -> Void
  )
    throws -> WorkerProcess
  {
    let container = try AppContainer()
    let environment = container.environment.merging(Self.variables(Self.settings)) { $1 }
      .merging(["TZ": options.variants.all[0].timeZone]) { $1 }
      .merging(options.environment) { $1 }
    let request = WorkerRequest(
      goal: goal, library: library, container: container.path,
      bundles: target.modules.map {
        .init(module: $0.name, path: $0.bundle.path, assetFolders: $0.assetFolders + [$0.bundle.path])
      },
      fonts: target.modules.flatMap(\.fonts), accentColor: accentColor,
      environment: environment, fontEnvironment: Self.variables(Self.fontSettings), readablePaths: readablePaths)
    return try WorkerProcess(
      request, in: container, sources: target.sources, words: words, timeout: options.drawing.timeout, saying: say,
      onWarning: onWarning)
  }

  /// A program of one preview, which has one more of the bodies that were deferred.
  func code(of known: PreviewSite, showingBodyAt line: Int, of path: String) throws -> PreviewCode {
    var site = known
    site.roots += target.viewBodies(atLine: line, of: path).filter { !known.roots.contains($0) }
    guard site != known else { throw LaminaError("the program has asked for a view that it has") }
    return try code(of: site, in: target)
  }

  private func code(of site: PreviewSite, in target: PreviewTarget) throws -> PreviewCode {
    let build = try Self.building.withLock { _ in
      try options.drawing.withinTimeout { try Build([site], of: target, options: options) }
    }
    if let module = build.unfitModules[site] {
      // Other modules' files get new numbers, so their bodies are asked for again.
      var own = site
      own.roots.removeAll { target.module(ofFile: $0.file) != 0 }
      return try code(of: own, in: target.without([module]))
    }
    guard let library = build.library else {
      throw build.failures[site] as (any Error)? ?? LaminaError("it has not been compiled")
    }
    let program = Program(target, library: library, options: options, words: words)
    return PreviewCode(program: program, site: site, declaration: .init(origin: site.origin(in: target)))
  }

  func declarations() throws -> [Declaration] {
    guard case .declarations(let found) = try run(for: .declarations, saying: { printError($0) }) else {
      throw LaminaError("the program did not tell its previews")
    }
    return found
  }

  private static func variables(_ names: [String]) -> [String: String] {
    ProcessInfo.processInfo.environment.filter { names.contains($0.key) }
  }
}
