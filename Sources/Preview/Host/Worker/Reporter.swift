import CPreview
import Foundation
import LaminaSupport
import Synchronization

/// A worker's line to the supervisor.
enum Reporter {
  private static let channel = Mutex(STDOUT_FILENO)
  nonisolated(unsafe) private static let orders = fdopen(dup(STDIN_FILENO), "r")

  /// Takes standard input and output for itself. What the code prints then goes to standard error, line by line, so that a
  /// crash loses none of it.
  static func open() {
    channel.withLock { $0 = dup(STDOUT_FILENO) }
    dup2(STDERR_FILENO, STDOUT_FILENO)
    if orders != nil { dup2(Glibc.open("/dev/null", O_RDONLY), STDIN_FILENO) }
    lamina_print_by_lines()
  }

  /// From now on, tells of each file that is read. One that the sandbox refuses counts too: the code wanted it.
  static func reportReads() {
    lamina_observe_reads { folder, name in
      let path = Files.join(folder == AT_FDCWD ? "." : "/proc/self/fd/\(folder)", String(cString: name))
      if Files.kind(of: path) == S_IFREG, let real = Files.canonical(path) { Reporter.send(.read(path: real)) }
    }
  }

  /// The supervisor's next line. Nil if it has no more to say.
  static func receive<Message: Decodable>() throws -> Message? {
    var line: UnsafeMutablePointer<CChar>?
    var room = 0
    defer { free(line) }
    guard let orders, case let count = getline(&line, &room, orders), let line, count > 0 else { return nil }
    return try JSONDecoder().decode(Message.self, from: Data(bytes: line, count: count))
  }

  static func end(with reply: Reply) -> Never {
    fflush(nil)
    send(.replied(reply))
    // Nothing that the code has left behind may run, or hold the process up.
    _exit(0)
  }

  /// Ends the process if no one listens.
  static func send(_ event: Event) {
    do {
      let line = try JSONEncoder().encode(event) + Data("\n".utf8)
      try channel.withLock { try FileHandle(fileDescriptor: $0).write(contentsOf: line) }
    } catch {
      _exit(2)
    }
  }
}
