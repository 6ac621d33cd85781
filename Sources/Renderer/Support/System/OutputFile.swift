/// A file that takes its destination's place only when it is whole. Streams and devices are written directly.
package final class OutputFile {
  private let name: String
  private var descriptor: Int32
  /// The bytes lie in `temporary` until `commit()`.
  private let replacement: (temporary: TemporaryFile, destination: String, old: stat?)?

  /// Where another program may write the bytes in place of `write(_:)`. Nil for a stream.
  package var temporaryPath: String? { replacement?.temporary.path }

  package init(_ path: String) throws {
    name = path == "-" ? "standard output" : path
    try Inputs.check(output: path)
    switch try OutputTarget(path) {
    case .descriptor(let number):
      replacement = nil
      descriptor = fcntl(number, F_DUPFD_CLOEXEC, 0)
    case .stream(let path):
      replacement = nil
      descriptor = open(path, O_WRONLY | O_TRUNC | O_CLOEXEC)
    case .file(let destination, let old):
      try Files.makeFolders(Files.folder(of: destination))
      let temporary = TemporaryFile(in: Files.folder(of: destination))
      replacement = (temporary, destination, old)
      // The old file's mode comes last, since it may forbid writing. Until then no one else may read.
      descriptor = temporary.create(mode: old == nil ? 0o666 : 0o600)
    }
    guard descriptor >= 0 else { throw LaminaError.system("cannot write \(name)") }
  }

  deinit {
    if descriptor >= 0 { close(descriptor) }
  }

  package func write(_ bytes: [UInt8]) throws {
    var rest = bytes[...]
    while !rest.isEmpty {
      rest = rest.dropFirst(try writeSome(rest, to: descriptor, named: name))
      // A descriptor that was handed down may be one that does not block.
      var room = pollfd(fd: descriptor, events: Int16(POLLOUT), revents: 0)
      if !rest.isEmpty { poll(&room, 1, -1) }
    }
  }

  package func commit() throws {
    // A font is read only when it is first drawn with, which may be after this file was opened.
    if let destination = replacement?.destination { try Inputs.check(output: destination) }
    if let old = replacement?.old {
      // Only root may give a file away. Anyone else keeps at least its group, if they belong to that.
      if fchown(descriptor, old.st_uid, old.st_gid) != 0 { _ = fchown(descriptor, .max, old.st_gid) }
      fchmod(descriptor, old.st_mode & 0o777)
    }
    // A full disk may show only when the file is closed.
    let closed = close(descriptor) == 0
    descriptor = -1
    guard closed, replacement.map({ rename($0.temporary.path, $0.destination) == 0 }) ?? true else {
      throw LaminaError.system("cannot write \(name)")
    }
  }

  package static func write(_ bytes: [UInt8], to path: String) throws {
    let file = try OutputFile(path)
    try file.write(bytes)
    try file.commit()
  }
}

/// Writes what the descriptor takes at once, and returns how much that was. A reader that has gone is an error, not a
/// signal that ends the host program.
func writeSome(_ bytes: ArraySlice<UInt8>, to descriptor: Int32, named name: String) throws -> Int {
  var brokenPipe = sigset_t()
  var previous = sigset_t()
  sigemptyset(&brokenPipe)
  sigaddset(&brokenPipe, SIGPIPE)
  pthread_sigmask(SIG_BLOCK, &brokenPipe, &previous)
  defer {
    var pending = sigset_t()
    var signal: Int32 = 0
    if sigpending(&pending) == 0, sigismember(&pending, SIGPIPE) == 1 { sigwait(&brokenPipe, &signal) }
    pthread_sigmask(SIG_SETMASK, &previous, nil)
  }
  let count = bytes.withUnsafeBytes { write(descriptor, $0.baseAddress, $0.count) }
  guard count >= 0 || errno == EINTR || errno == EAGAIN else { throw LaminaError.system("cannot write \(name)") }
  return max(count, 0)
}
