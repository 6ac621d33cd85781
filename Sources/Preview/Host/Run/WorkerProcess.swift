import Foundation
import LaminaCommand
import LaminaSupport

/// A worker, as the supervisor sees it. It is ended when this goes.
final class WorkerProcess {
  private let container: AppContainer
  private let sources: [SourceFile]
  private let timeout: Double?
  private var process: Subprocess?
  private var crash: CrashReport
  private var watchdog: Watchdog
  private var reply: Reply?
  private var lastGap: String?

  /// `say` hears what the code prints. The files that it reads become inputs of the run, even if it fails.
  init(
    _ request: WorkerRequest, in container: AppContainer, sources: [SourceFile], words: [String], timeout: Double?,
    saying say: @escaping (String) -> Void, onWarning: @escaping (String) -> Void
  ) throws {
    self.container = container
    self.sources = sources
    self.timeout = timeout
    crash = CrashReport(library: request.library)
    watchdog = Watchdog(timeout: timeout)
    var environment = request.environment
    environment["LD_LIBRARY_PATH"] = environmentVariable("LD_LIBRARY_PATH") ?? environment["LD_LIBRARY_PATH"]
    process = try Subprocess(
      Toolchain.ownProgram, arguments: [WorkerRequest.workerFlag] + words, environment: environment, leadsSession: true,
      onErrorLine: { [unowned self] in if !crash.takes($0) { say($0) } },
      onLine: { [unowned self] in hear($0, onWarning: onWarning) })
    guard process != nil else { throw LaminaError.system("cannot start \(Toolchain.ownProgram)", code: ENOENT) }
    try send(request)
  }

  /// Waits for the worker's end.
  func lastReply() throws -> Reply {
    guard let process else { throw LaminaError("the preview's code has ended") }
    _ = try process.finish { try watchdog.check(process.id) }
    self.process = nil
    if let signal = process.fatalSignal {
      // A modifier that is cut out may have been what gave a view its model.
      throw LaminaError(
        "\(crash.error(signal: signal, sources: sources))" + (lastGap.map { "; before that, " + $0 } ?? ""))
    }
    guard let reply else { throw LaminaError("the preview's code ended the program") }
    if case .failed(let message) = reply { throw LaminaError(message) }
    return reply
  }

  /// `check` is called many times a second, and may throw to give up.
  func reply(to order: Order, checking check: () throws -> Void) throws -> Reply {
    guard let process else { throw LaminaError("the preview's code has ended") }
    watchdog = Watchdog(timeout: timeout)
    try send(order)
    _ = try process.listen {
      try check()
      try watchdog.check(process.id)
      return reply != nil
    }
    guard case .showed(let showing) = reply else { return try lastReply() }
    reply = nil
    return .showed(showing)
  }

  private func send(_ message: some Encodable) throws {
    let line = try JSONEncoder().encode(message) + "\n".utf8
    // If it has died already, its own words and its status say more than a broken pipe does.
    try? process?.write(Array(line))
  }

  private func hear(_ line: String, onWarning: (String) -> Void) {
    switch try? JSONDecoder().decode(Event.self, from: Data(line.utf8)) {
    case .running: watchdog.codeStarted()
    case .drawing: watchdog.codeEnded()
    case .warned(let message):
      if message.contains(" is drawn without ") { lastGap = message }
      onWarning(message)
    case .read(let path): if !path.hasPrefix(container.path + "/") { Inputs.add(path) }
    case .replied(let answer): reply = answer
    case nil: break
    }
  }
}
