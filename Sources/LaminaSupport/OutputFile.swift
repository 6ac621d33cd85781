import Synchronization

/// A file that takes its destination's place only when it is whole. "-", pipes and devices are written directly.
package final class OutputFile {
  /// Where the bytes are until `commit()`.
  package let temporaryPath: String?
  private let name: String
  private let destination: String
  private var descriptor: Int32

  private static let unfinished = Mutex<Set<String>>([])

  package init(_ path: String) throws {
    name = path == "-" ? "standard output" : path
    destination = Files.canonical(path) ?? path
    let existing = path == "-" ? nil : Files.status(of: path)
    if path == "-" || existing.map({ $0.st_mode & S_IFMT != S_IFREG }) == true {
      temporaryPath = nil
      descriptor = path == "-" ? dup(STDOUT_FILENO) : open(path, O_WRONLY | O_CLOEXEC)
    } else {
      guard !path.isEmpty else { throw LaminaError("the name of the output file is empty") }
      try Files.makeFolders(Files.folder(of: destination))
      let temporary = Files.folder(of: destination) + "/.lamina-\(String(UInt64.random(in: 0...(.max)), radix: 36))"
      Self.unfinished.withLock { _ = $0.insert(temporary) }
      temporaryPath = temporary
      descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
      if let existing, descriptor >= 0 { fchmod(descriptor, existing.st_mode & 0o777) }
    }
    guard descriptor >= 0 else { throw LaminaError.system("cannot write \(name)") }
  }

  deinit {
    if descriptor >= 0 { close(descriptor) }
    guard let temporaryPath else { return }
    Self.unfinished.withLock { if $0.remove(temporaryPath) != nil { unlink(temporaryPath) } }
  }

  package func write(_ bytes: [UInt8]) throws { try writeAll(bytes, to: descriptor, named: name) }

  package func commit() throws {
    // A full disk may show only when the file is closed.
    let closed = close(descriptor) == 0
    descriptor = -1
    guard closed, temporaryPath.map({ rename($0, destination) == 0 }) ?? true else {
      throw LaminaError.system("cannot write \(name)")
    }
  }

  package static func write(_ bytes: [UInt8], to path: String) throws {
    let file = try OutputFile(path)
    try file.write(bytes)
    try file.commit()
  }

  /// Removes every unfinished file and ends the process before another can be made.
  package static func abandonAll(thenExit exit: () -> Void) {
    Subprocess.killAll()
    unfinished.withLock { paths in
      for path in paths { unlink(path) }
      exit()
    }
  }
}

/// Writes every byte. A reader that has gone is an error, not a signal that ends the host program.
func writeAll(_ bytes: [UInt8], to descriptor: Int32, named name: String) throws {
  var brokenPipe = sigset_t()
  var previous = sigset_t()
  sigemptyset(&brokenPipe)
  sigaddset(&brokenPipe, SIGPIPE)
  pthread_sigmask(SIG_BLOCK, &brokenPipe, &previous)
  defer { pthread_sigmask(SIG_SETMASK, &previous, nil) }
  var written = 0
  while written < bytes.count {
    let count = bytes[written...].withUnsafeBytes { write(descriptor, $0.baseAddress, $0.count) }
    written += max(count, 0)
    guard count < 0, errno != EINTR else { continue }
    let error = LaminaError.system("cannot write \(name)")
    var pending = sigset_t()
    var signal: Int32 = 0
    if sigpending(&pending) == 0, sigismember(&pending, SIGPIPE) == 1 { sigwait(&brokenPipe, &signal) }
    throw error
  }
}
