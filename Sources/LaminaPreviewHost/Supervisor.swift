import Foundation
import LaminaCommand
import LaminaSupport

/// Compiles a program and runs it in a process of its own.
struct Supervisor {
  let options: PreviewOptions
  let words: [String]

  static let libraryVariable = "LAMINA_PREVIEW_LIBRARY"

  /// Returns the exit status. `note` hears of every file that the picture depends on.
  func draw(noting note: (String) -> Void) throws -> Int32 {
    for input in options.inputs where !Files.isFolder(input) { note(input) }
    defer { options.inputs.forEach(note) }
    let project = try Project(options)
    for source in project.sources { note(source.path) }
    // Writing the picture may change these, so they are looked at afterwards.
    defer { if options.watches { project.surroundings.forEach(note) } }
    let library = try options.drawing.attempt { _ in try Compiler(project).library() }
    let process = Process()
    process.executableURL = URL(fileURLWithPath: Toolchain.ownProgram)
    process.arguments = words
    process.standardInput = FileHandle.nullDevice
    // Dates must read the same on every machine.
    let settings = [Self.libraryVariable: library, "TZ": "UTC", "SWIFT_BACKTRACE": "enable=no"]
    process.environment = ProcessInfo.processInfo.environment.merging(settings) { $1 }
    let messages = Pipe()
    process.standardError = messages
    try process.run()
    var report = CrashReport(library: library)
    while case let data = messages.fileHandleForReading.availableData, !data.isEmpty { report.relay(data) }
    report.finish()
    process.waitUntilExit()
    guard process.terminationReason == .uncaughtSignal else { return process.terminationStatus }
    throw report.error(signal: process.terminationStatus, sources: project.sources.map(\.path))
  }
}
