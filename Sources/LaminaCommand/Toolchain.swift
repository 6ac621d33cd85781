import Lamina

/// What `lamina preview` needs of the machine.
package enum Toolchain {
  /// Where what has been compiled is kept.
  package static var cache: String {
    let home = environmentVariable("HOME").map { $0 + "/.cache" }
    return (environmentVariable("XDG_CACHE_HOME") ?? home ?? ".cache") + "/lamina"
  }

  /// The file that is running.
  package static var ownProgram: String { Files.canonical("/proc/self/exe") ?? CommandLine.arguments[0] }

  /// Where one of Swift's programs is.
  package static func path(of program: String) throws -> String {
    let paths = (environmentVariable("PATH") ?? "").split(separator: ":").map { "\($0)/\(program)" }
    guard let path = paths.first(where: { access($0, X_OK) == 0 }) else {
      throw LaminaError(
        "preview compiles Swift, and \(program) is not on the PATH; install Swift 6.2 or later from swift.org",
        kind: .missingDependency)
    }
    return path
  }

  /// Runs one of Swift's programs. If it fails, what it said is shown.
  package static func run(_ program: String, _ arguments: [String], failure: String) throws {
    var lines: [String] = []
    let process = try Subprocess(path(of: program), arguments: arguments) { lines.append($0) }
    guard try process?.finish() != true else { return }
    for line in lines { printError(line) }
    throw LaminaError(failure)
  }

  /// The files and folders in a folder and below, in order, but for hidden ones and those that `skips`.
  package static func contents(of folder: String, skipping skips: (String) -> Bool = { _ in false }) throws -> [String]
  {
    try Files.names(in: folder).sorted().map { Files.join(folder, $0) }.filter { !skips($0) }.flatMap { path in
      // A link to a folder may lead in a circle.
      try [path]
        + (Files.isFolder(path) && Files.target(ofLink: path) == nil ? contents(of: path, skipping: skips) : [])
    }
  }
}
