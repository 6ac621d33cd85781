import CCPU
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
  private static func path(of program: String) throws -> String {
    if program.hasPrefix("/") { return program }
    let paths = (environmentVariable("PATH") ?? "").split(separator: ":").map { "\($0)/\(program)" }
    guard let path = paths.first(where: { access($0, X_OK) == 0 }) else {
      throw LaminaError(
        "preview compiles Swift, and \(program) is not on the PATH; install Swift 6.2 or later from swift.org",
        kind: .missingDependency)
    }
    return path
  }

  /// The variable in which the command hands `version()` to the program that runs previews.
  package static let versionVariable = "LAMINA_PREVIEW_COMPILER"

  /// The compiler proper. Nil if `swiftc` is a proxy, as swiftly's is, which may choose another one each time.
  package static func frontend() throws -> String? {
    let driver = try path(of: "swiftc")
    guard let real = Files.canonical(driver), ["swift-driver", "swift-frontend"].contains(Files.name(of: real)) else {
      return nil
    }
    return Files.canonical(Files.folder(of: real) + "/swift-frontend")
  }

  /// What the compiler says that it is. Asking takes as long as drawing does, so the answer of a compiler that is no
  /// proxy is kept for as long as its file stays the same.
  package static func version() throws -> String {
    let note = try frontend().map {
      "\(cache)/compilers/" + Files.versionText(of: $0)
    }
    if let note, let known = try? Files.readReferenced(note, limits: Limits()), known.last == UInt8(ascii: "\n") {
      return String(decoding: known, as: UTF8.self)
    }
    let lines = try run("swiftc", ["--version"]).checked(failure: "swiftc does not tell its version")
    // A proxy may add words of its own.
    let version =
      lines.filter { $0.has(part: "Swift version") || $0.hasPrefix("Target:") }.joined(separator: " ") + "\n"
    if let note {
      // A damaged one has been read, and no input is ever replaced.
      Files.remove(note)
      try OutputFile.write(Array(version.utf8), to: note)
    }
    return version
  }

  /// How one of Swift's programs ended, and what it said.
  package struct Outcome {
    package let succeeded: Bool
    package var lines: [String]

    /// If the program failed, what it said is shown.
    @discardableResult package func checked(failure: String) throws -> [String] {
      guard !succeeded else { return lines }
      for line in lines where !line.isEmpty { printError(line) }
      throw LaminaError(failure)
    }
  }

  /// Runs one of Swift's programs. However it ends, none of its children and none of its temporary files remain.
  package static func run(
    _ program: String, _ arguments: [String], onLine: @escaping (String) -> Void = { _ in },
    afterKilling: @escaping @Sendable () -> Void = {}
  )
    throws -> Outcome
  {
    let scratch = try TemporaryFolder()
    defer { withExtendedLifetime(scratch) {} }
    var lines: [String] = []
    let process = try Subprocess(
      path(of: program), arguments: arguments, environment: environment.merging(["TMPDIR": scratch.path]) { $1 },
      leadsSession: true, afterKilling: afterKilling,
      onLine: {
        lines.append($0)
        onLine($0)
      })
    guard let process else {
      throw LaminaError.system("cannot start \(program)", code: ENOENT, kind: .missingDependency)
    }
    let succeeded = try process.finish() == true
    return Outcome(succeeded: succeeded, lines: lines)
  }

  private static var environment: [String: String] {
    var variables: [String: String] = [:]
    var entry = lamina_environment()
    while let text = entry?.pointee {
      let name = String(String(cString: text).prefix { $0 != "=" })
      variables[name] = environmentVariable(name)
      entry = entry?.successor()
    }
    return variables
  }
}
