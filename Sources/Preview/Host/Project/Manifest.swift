import CPreview
import Foundation
import LaminaCommand
import LaminaSupport

/// Has SwiftPM describe a package. That runs its manifest, which is the project's code, and so it is confined.
struct Manifest {
  let folder: String
  let isSandboxed: Bool

  /// The first argument of a process that confines itself and becomes SwiftPM.
  static let confiningFlag = "--confined"
  private static let mostSeconds = 120.0

  /// `files` are the manifests, of which SwiftPM chooses one.
  func dump(of files: [String], limits: Limits) throws -> [UInt8] {
    let texts = try files.map { String(decoding: try Files.readReferenced($0, limits: limits), as: UTF8.self) }
    // Its answer may depend on other files.
    guard !texts.contains(where: { $0.contains("FileManager") || $0.contains("contentsOf") }) else {
      return try describe()
    }
    let key = BuildCache.key(texts + [folder, Kit.compilerVersion])
    return try BuildCache.outlines.contents(for: key, making: describe)
  }

  private func describe() throws -> [UInt8] {
    let home = try TemporaryFolder()
    defer { withExtendedLifetime(home) {} }
    let toolchain = try Kit.toolchain()
    let command =
      [toolchain + "/bin/swift-package", "--package-path", folder, "--manifest-cache", "none"]
      + ["scratch", "cache", "config", "security"].flatMap { ["--\($0)-path", Files.join(home.path, $0)] }
      + ["dump-package"]
    let words =
      isSandboxed ? [Toolchain.ownProgram, Self.confiningFlag, folder, toolchain, home.path] + command : command
    let environment = [
      "HOME": home.path, "CFFIXED_USER_HOME": home.path, "TMPDIR": home.path, "PATH": toolchain + "/bin:/usr/bin:/bin",
    ]
    var json: [UInt8] = []
    var messages: [String] = []
    let process = try Subprocess(
      words[0], arguments: Array(words.dropFirst()), environment: environment, leadsSession: true,
      onErrorLine: { messages.append($0) }, onLine: { json += $0.utf8 })
    guard let process else { throw LaminaError.system("cannot start \(words[0])", code: ENOENT) }
    let start = ContinuousClock.now
    let succeeded = try process.finish {
      guard ContinuousClock.now - start > .seconds(Self.mostSeconds) else { return }
      throw LaminaError("\(folder)/Package.swift ran for \(Self.mostSeconds.text) s; does it loop without end?")
    }
    guard succeeded == true else {
      throw LaminaError("SwiftPM cannot read \(folder)/Package.swift: \(Self.cause(in: messages))")
    }
    // The manifest may have printed something first.
    return Array(json.drop { $0 != UInt8(ascii: "{") })
  }

  /// SwiftPM's own message has the compiler's whole command, so one that has a place is taken first.
  private static func cause(in messages: [String]) -> String {
    let errors = messages.filter { $0.lowercased().contains("error: ") }
    let best = errors.first { $0.contains(/\.swift:\d+/) } ?? errors.first ?? messages.first ?? "it says nothing"
    return String(best.replacing(/^.*?rror:\s/, with: "").prefix(300))
  }

  /// The arguments are the package, the toolchain, the folder that it may write in, and the command.
  static func confineAndRun(_ words: [String]) -> Never {
    lamina_end_with_parent()
    lamina_close_inherited_descriptors()
    do {
      try Sandbox(describing: words[0], toolchain: words[1], home: words[2]).enter()
      execv(words[3], words.dropFirst(3).map { strdup($0) } + [nil])
      throw LaminaError.system("cannot start \(words[3])")
    } catch {
      printError("error: \(error)")
      exit(2)
    }
  }
}
