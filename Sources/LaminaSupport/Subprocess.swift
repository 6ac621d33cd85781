import CCPU
import Synchronization

/// Another program, fed through its standard input. It is started with an argument list and no shell.
package final class Subprocess {
  private let name: String
  private var process: pid_t = 0
  private var input: Int32 = -1
  /// A nameless file, so that the program never waits for its messages to be read.
  private let messages = tmpfile()

  private static let running = Mutex<Set<pid_t>>([])

  /// Nil if the program is not on the search path.
  package init?(_ program: String, arguments: [String]) throws {
    name = program
    var ends: [Int32] = [0, 0]
    guard let messages, pipe(&ends) == 0 else { throw LaminaError.system("cannot start \(program)") }
    for end in ends { _ = fcntl(end, F_SETFD, FD_CLOEXEC) }
    defer { close(ends[0]) }
    input = ends[1]

    let actions = UnsafeMutablePointer<posix_spawn_file_actions_t>.allocate(capacity: 1)
    let attributes = UnsafeMutablePointer<posix_spawnattr_t>.allocate(capacity: 1)
    let words = ([program] + arguments).map { strdup($0) }
    posix_spawn_file_actions_init(actions)
    posix_spawnattr_init(attributes)
    defer {
      posix_spawn_file_actions_destroy(actions)
      posix_spawnattr_destroy(attributes)
      actions.deallocate()
      attributes.deallocate()
      for word in words { free(word) }
    }
    posix_spawn_file_actions_adddup2(actions, ends[0], STDIN_FILENO)
    posix_spawn_file_actions_adddup2(actions, fileno(messages), STDOUT_FILENO)
    posix_spawn_file_actions_adddup2(actions, fileno(messages), STDERR_FILENO)
    var noSignals = sigset_t()
    sigemptyset(&noSignals)
    posix_spawnattr_setsigmask(attributes, &noSignals)
    posix_spawnattr_setflags(attributes, Int16(POSIX_SPAWN_SETSIGMASK))

    var started: pid_t = 0
    let status = Self.running.withLock { running in
      defer { if started != 0 { running.insert(started) } }
      return posix_spawnp(&started, program, actions, attributes, words + [nil], lamina_environment())
    }
    guard status != ENOENT else { return nil }
    guard status == 0 else { throw LaminaError.system("cannot start \(program)", code: status) }
    process = started
  }

  deinit {
    if process != 0 { kill(process, SIGKILL) }
    _ = wait()
    if let messages { fclose(messages) }
  }

  package func write(_ bytes: [UInt8]) throws {
    do {
      try writeAll(bytes, to: input, named: "to \(name)")
    } catch {
      // The program's own words say more than a broken pipe does.
      try finish()
      throw error
    }
  }

  /// Ends the input, and throws unless the program succeeds.
  package func finish() throws {
    guard wait() != 0, let messages else { return }
    var bytes = [UInt8](repeating: 0, count: 600)
    let count = max(pread(fileno(messages), &bytes, bytes.count, 0), 0)
    let lines = String(decoding: bytes[..<count], as: UTF8.self).split(whereSeparator: \.isNewline)
    throw LaminaError("\(name) failed" + (lines.isEmpty ? "" : ": " + lines.joined(separator: "; ")))
  }

  static func killAll() {
    running.withLock { running in
      for process in running where kill(process, SIGKILL) == 0 { waitpid(process, nil, 0) }
    }
  }

  private func wait() -> Int32 {
    if input >= 0 { close(input) }
    input = -1
    var status: Int32 = 0
    guard process != 0 else { return status }
    while waitpid(process, &status, 0) < 0 {
      if errno != EINTR {
        status = -1
        break
      }
    }
    Self.running.withLock { [process] in _ = $0.remove(process) }
    process = 0
    return status
  }
}
