import CCPU

/// How a program is started.
struct Launch {
  let command: [String]
  /// Nil for this process's.
  let environment: [String: String]?
  let leadsSession: Bool
  let streams: (input: Int32, output: Int32, errors: Int32)

  // Darwin's are pointers, and so are imported as optionals.
  #if canImport(Darwin)
    private typealias Actions = posix_spawn_file_actions_t?
    private typealias Attributes = posix_spawnattr_t?
    private static let newSession = POSIX_SPAWN_SETSID
  #else
    private typealias Actions = posix_spawn_file_actions_t
    private typealias Attributes = posix_spawnattr_t
    /// `POSIX_SPAWN_SETSID`, which the headers hide from Swift.
    private static let newSession: Int32 = 0x80
  #endif

  /// Returns 0, or the number of the error.
  func start(_ process: inout pid_t) -> Int32 {
    let actions = UnsafeMutablePointer<Actions>.allocate(capacity: 1)
    let attributes = UnsafeMutablePointer<Attributes>.allocate(capacity: 1)
    let words = command.map { strdup($0) }
    let variables = environment?.map { strdup("\($0)=\($1)") }
    posix_spawn_file_actions_init(actions)
    posix_spawnattr_init(attributes)
    defer {
      posix_spawn_file_actions_destroy(actions)
      posix_spawnattr_destroy(attributes)
      actions.deallocate()
      attributes.deallocate()
      for text in words + (variables ?? []) { free(text) }
    }
    posix_spawn_file_actions_adddup2(actions, streams.input, STDIN_FILENO)
    posix_spawn_file_actions_adddup2(actions, streams.output, STDOUT_FILENO)
    posix_spawn_file_actions_adddup2(actions, streams.errors, STDERR_FILENO)
    var signals = sigset_t()
    sigemptyset(&signals)
    posix_spawnattr_setsigmask(attributes, &signals)
    // A program that is a script must be able to wait for its own children.
    sigaddset(&signals, SIGCHLD)
    posix_spawnattr_setsigdefault(attributes, &signals)
    let flags = POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | (leadsSession ? Self.newSession : 0)
    posix_spawnattr_setflags(attributes, Int16(flags))
    guard let variables else {
      return posix_spawnp(&process, command[0], actions, attributes, words + [nil], lamina_environment())
    }
    return posix_spawnp(&process, command[0], actions, attributes, words + [nil], variables + [nil])
  }
}
