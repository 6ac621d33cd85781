import CCPU
import Synchronization

/// Another program, fed through its standard input. It is started with an argument list and no shell.
package final class Subprocess {
  private let name: String
  private var process: pid_t = 0
  private var input: Int32 = -1
  /// Where its standard output and standard error arrive.
  private var output: Int32 = -1
  private var unfinishedLine: [UInt8] = []
  private let onLine: (String) -> Void

  private static let running = Mutex<Set<pid_t>>([])
  private static let millisecondsBetweenChecks: Int32 = 50
  private static let longestLine = 1000

  // Darwin's are pointers, and so are imported as optionals.
  #if canImport(Darwin)
    private typealias Actions = posix_spawn_file_actions_t?
    private typealias Attributes = posix_spawnattr_t?
  #else
    private typealias Actions = posix_spawn_file_actions_t
    private typealias Attributes = posix_spawnattr_t
  #endif

  /// Nil if the program is not on the search path. `onLine` hears what it prints.
  package init?(_ program: String, arguments: [String], onLine: @escaping (String) -> Void) throws {
    name = program
    self.onLine = onLine
    // Under the lock, no other program of ours can start between making a pipe and marking it, and keep it open.
    let status = try Self.running.withLock { running in
      let feed = try makePipe()
      defer { close(feed.read) }
      input = feed.write
      let report = try makePipe()
      defer { close(report.write) }
      output = report.read
      let status = spawn([program] + arguments, input: feed.read, output: report.write)
      if status == 0 { running.insert(process) } else { process = 0 }
      return status
    }
    guard status != ENOENT else { return nil }
    guard status == 0 else { throw LaminaError.system("cannot start \(program)", code: status, kind: .system) }
    _ = fcntl(input, F_SETFL, O_NONBLOCK)
  }

  deinit {
    if process != 0 { Self.end(process) }
    Self.running.withLock { [process] in _ = $0.remove(process) }
    for descriptor in [input, output] where descriptor >= 0 { close(descriptor) }
  }

  /// Listens while it writes, so that the program never waits for its messages to be read.
  package func write(_ bytes: [UInt8]) throws {
    var rest = bytes[...]
    while !rest.isEmpty {
      var ends = [
        pollfd(fd: input, events: Int16(POLLOUT), revents: 0), pollfd(fd: output, events: Int16(POLLIN), revents: 0),
      ]
      try Job.current.check()
      guard poll(&ends, 2, Self.millisecondsBetweenChecks) > 0 else { continue }
      if ends[1].revents != 0 { listen() }
      if ends[0].revents != 0 { rest = rest.dropFirst(try writeSome(rest, to: input, named: "to \(name)")) }
    }
  }

  /// Ends the input, and tells whether the program succeeded. Nil if that cannot be known, because the host ignores
  /// SIGCHLD or collects every child itself.
  package func finish() throws -> Bool? {
    close(input)
    input = -1
    while output >= 0 {
      try Job.current.check()
      var end = pollfd(fd: output, events: Int16(POLLIN), revents: 0)
      if poll(&end, 1, Self.millisecondsBetweenChecks) > 0 { listen() }
    }
    var status: Int32 = 0
    var result = waitpid(process, &status, 0)
    while result < 0, errno == EINTR { result = waitpid(process, &status, 0) }
    Self.running.withLock { [process] in _ = $0.remove(process) }
    process = 0
    return result < 0 ? nil : status == 0
  }

  static func killAll() { running.withLock { $0.forEach(end) } }

  /// A child that has been collected is left alone, since its number may be another process's by now.
  private static func end(_ process: pid_t) {
    if waitpid(process, nil, WNOHANG) == 0, kill(process, SIGKILL) == 0 { waitpid(process, nil, 0) }
  }

  private func listen() {
    var chunk = [UInt8](repeating: 0, count: 4096)
    let count = read(output, &chunk, chunk.count)
    if count < 0, errno == EINTR { return }
    if count <= 0 {
      close(output)
      output = -1
    }
    for byte in count > 0 ? chunk[..<count] : [10] {
      if byte != 10 {
        if unfinishedLine.count < Self.longestLine { unfinishedLine.append(byte) }
      } else if !unfinishedLine.isEmpty {
        onLine(String(decoding: unfinishedLine, as: UTF8.self))
        unfinishedLine = []
      }
    }
  }

  private func makePipe() throws -> (read: Int32, write: Int32) {
    var ends: [Int32] = [0, 0]
    guard pipe(&ends) == 0 else { throw LaminaError.system("cannot start \(name)", kind: .system) }
    for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
    return (ends[0], ends[1])
  }

  private func spawn(_ command: [String], input: Int32, output: Int32) -> Int32 {
    let actions = UnsafeMutablePointer<Actions>.allocate(capacity: 1)
    let attributes = UnsafeMutablePointer<Attributes>.allocate(capacity: 1)
    let words = command.map { strdup($0) }
    posix_spawn_file_actions_init(actions)
    posix_spawnattr_init(attributes)
    defer {
      posix_spawn_file_actions_destroy(actions)
      posix_spawnattr_destroy(attributes)
      actions.deallocate()
      attributes.deallocate()
      for word in words { free(word) }
    }
    posix_spawn_file_actions_adddup2(actions, input, STDIN_FILENO)
    posix_spawn_file_actions_adddup2(actions, output, STDOUT_FILENO)
    posix_spawn_file_actions_adddup2(actions, output, STDERR_FILENO)
    var signals = sigset_t()
    sigemptyset(&signals)
    posix_spawnattr_setsigmask(attributes, &signals)
    // A program that is a script must be able to wait for its own children.
    sigaddset(&signals, SIGCHLD)
    posix_spawnattr_setsigdefault(attributes, &signals)
    posix_spawnattr_setflags(attributes, Int16(POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF))
    return posix_spawnp(&process, command[0], actions, attributes, words + [nil], lamina_environment())
  }
}
