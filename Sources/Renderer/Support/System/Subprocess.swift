import Synchronization

/// Another program, fed through its standard input. It is started with an argument list and no shell.
package final class Subprocess {
  /// 0 once it has finished.
  package private(set) var id: pid_t = 0
  /// The signal that it died of, if it has.
  package private(set) var fatalSignal: Int32?

  private let name: String
  private var input: Int32 = -1
  private var outputs: [LineReader] = []

  private struct Ending {
    let leadsSession: Bool
    let afterKilling: @Sendable () -> Void
  }

  private static let running = Mutex<[pid_t: Ending]>([:])
  private static let millisecondsBetweenChecks: Int32 = 50

  /// Nil if the program is not on the search path.
  ///
  /// - Parameters:
  ///   - environment: All of its variables, if they are not to be this process's.
  ///   - leadsSession: On Linux, whatever it starts ends with it. It has no terminal.
  ///   - afterKilling: Removes what it leaves if it is not allowed to finish.
  ///   - onErrorLine: Hears its standard error, which otherwise goes to `onLine` with its standard output.
  package init?(
    _ program: String, arguments: [String], environment: [String: String]? = nil, leadsSession: Bool = false,
    afterKilling: @escaping @Sendable () -> Void = {}, onErrorLine: ((String) -> Void)? = nil,
    onLine: @escaping (String) -> Void
  ) throws {
    name = program
    // Under the lock, no other program of ours can start between making a pipe and marking it, and keep it open.
    let status = try Self.running.withLock { running in
      var streams: [Int32] = []
      defer { for stream in streams { close(stream) } }
      let feed = try makePipe()
      streams.append(feed.read)
      input = feed.write
      for listener in [onLine, onErrorLine].compactMap({ $0 }) {
        let report = try makePipe()
        streams.append(report.write)
        outputs.append(LineReader(report.read, onLine: listener))
      }
      let launch = Launch(
        command: [program] + arguments, environment: environment, leadsSession: leadsSession,
        streams: (streams[0], streams[1], streams[streams.count - 1]))
      let status = launch.start(&id)
      if status == 0 { running[id] = Ending(leadsSession: leadsSession, afterKilling: afterKilling) } else { id = 0 }
      return status
    }
    guard status != ENOENT else { return nil }
    guard status == 0 else { throw LaminaError.system("cannot start \(program)", code: status, kind: .system) }
    _ = fcntl(input, F_SETFL, O_NONBLOCK)
  }

  deinit {
    if id != 0 { _ = collect() }
    if input >= 0 { close(input) }
  }

  /// Listens while it writes, so that the program never waits for its messages to be read.
  package func write(_ bytes: [UInt8]) throws {
    var rest = bytes[...]
    while !rest.isEmpty {
      try Job.current.check()
      if listen(untilRoomIn: input) { rest = rest.dropFirst(try writeSome(rest, to: input, named: "to \(name)")) }
    }
  }

  /// Ends the input, and tells whether the program succeeded. Nil if that cannot be known, because the host ignores
  /// SIGCHLD or collects every child itself. `check` is called many times a second, and may throw to give up.
  package func finish(checking check: () throws -> Void = {}) throws -> Bool? {
    close(input)
    input = -1
    while !Self.hasEnded(id) {
      try Job.current.check()
      try check()
      listen()
    }
    let status = collect()
    // All that it said is in the pipes by now. A program that it left behind may keep them open.
    while listen(waits: false) { try Job.current.check() }
    fatalSignal = status.flatMap { $0 & 0x7F == 0 ? nil : $0 & 0x7F }
    return status.map { $0 == 0 }
  }

  /// Listens until a condition holds, and tells whether it does. If not, the program has ended.
  package func listen(until isDone: () throws -> Bool) throws -> Bool {
    while try !isDone() {
      try Job.current.check()
      if !listen(), Self.hasEnded(id) { return try isDone() }
    }
    return true
  }

  /// Ends them all. Until `body` has returned, no other starts, and no thread takes their end for a failure.
  static func endAll(then body: () -> Void) {
    running.withLock { running in
      for (process, ending) in running { _ = end(process, ending) }
      body()
    }
  }

  /// Ends it if it has not ended, and returns its status.
  private func collect() -> Int32? {
    defer { id = 0 }
    return Self.running.withLock { [id] running in running.removeValue(forKey: id).flatMap { Self.end(id, $0) } }
  }

  private static func end(_ process: pid_t, _ ending: Ending) -> Int32? {
    let isCutShort = !hasEnded(process)
    if ending.leadsSession { Session(leader: process).end() }
    // A child that the host has collected is left alone, since its number may be another process's by now.
    if !hasEnded(process) { kill(process, SIGKILL) }
    var status: Int32 = 0
    var result = waitpid(process, &status, 0)
    while result < 0, errno == EINTR { result = waitpid(process, &status, 0) }
    if isCutShort { ending.afterKilling() }
    return result < 0 ? nil : status
  }

  /// It does not collect the child, so the number stays its own.
  private static func hasEnded(_ process: pid_t) -> Bool {
    var change = siginfo_t()
    return waitid(P_PID, id_t(process), &change, WEXITED | WNOHANG | WNOWAIT) != 0 || change.si_signo != 0
  }

  /// Hears what the program says, for a moment. Tells whether `input` has room, or without one, whether anything came.
  @discardableResult private func listen(untilRoomIn input: Int32? = nil, waits: Bool = true) -> Bool {
    var ends = outputs.map { pollfd(fd: $0.descriptor, events: Int16(POLLIN), revents: 0) }
    if let input { ends.append(pollfd(fd: input, events: Int16(POLLOUT), revents: 0)) }
    // A program that has closed its streams is about to end.
    let patience = ends.contains { $0.fd >= 0 } ? Self.millisecondsBetweenChecks : 1
    guard poll(&ends, nfds_t(ends.count), waits ? patience : 0) > 0 else { return false }
    for (output, end) in zip(outputs, ends) where end.revents != 0 { output.listen() }
    return input == nil || ends[outputs.count].revents != 0
  }

  private func makePipe() throws -> (read: Int32, write: Int32) {
    var ends: [Int32] = [0, 0]
    guard pipe(&ends) == 0 else { throw LaminaError.system("cannot start \(name)", kind: .system) }
    for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
    return (ends[0], ends[1])
  }
}
