/// A file that is read piece by piece.
package final class InputFile {
  /// 0 for a stream.
  package let size: Int
  private let path: String
  private let descriptor: Int32

  /// "-" is standard input.
  package convenience init(_ path: String) throws {
    Inputs.add(path)
    try self.init(path, flags: 0)
  }

  /// A file that untrusted code has written, and may have put a link or a pipe in the place of.
  package convenience init(untrusted path: String) throws { try self.init(path, flags: O_NOFOLLOW | O_NONBLOCK) }

  private init(_ path: String, flags: Int32) throws {
    let descriptor = path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0) : open(path, O_RDONLY | O_CLOEXEC | flags)
    guard descriptor >= 0 else { throw LaminaError.system("cannot read \(path)") }
    var status = stat()
    size = fstat(descriptor, &status) == 0 ? Int(status.st_size) : 0
    self.path = path
    self.descriptor = descriptor
  }

  /// A file that another file names, or that lies in a folder. It must be regular, since a pipe or a device could hang.
  package convenience init(regular path: String) throws {
    if let kind = Files.kind(of: path), kind != S_IFREG {
      throw LaminaError("cannot read \(path): not a regular file", kind: .fileAccess)
    }
    try self.init(path)
  }

  deinit { close(descriptor) }

  /// The next bytes: `count` of them unless the file ends first, and nil after that.
  package func next(_ count: Int = 1 << 16) throws -> [UInt8]? {
    let bytes = try [UInt8](unsafeUninitializedCapacity: count) { buffer, filled in
      while let start = buffer.baseAddress, filled < count {
        let arrived = read(descriptor, start + filled, count - filled)
        if arrived == 0 { break }
        guard arrived > 0 || errno == EINTR else { throw LaminaError.system("cannot read \(path)") }
        filled += max(arrived, 0)
      }
    }
    return bytes.isEmpty ? nil : bytes
  }

  package func readAll(limits: Limits) throws -> [UInt8] {
    // Raising the limit would be no help with a format that is not read.
    if size > limits.fileBytes, let refusal = try FileFormat(of: next() ?? [], size: size)?.refusal {
      try naming(path) { throw refusal }
    }
    try limits.check(Double(size), against: .fileBytes, "\(path) has \(size) bytes")
    var bytes = try next(max(size, 1)) ?? []
    while let more = try next() {
      bytes += more
      try limits.check(Double(bytes.count), against: .fileBytes, path)
    }
    return bytes
  }
}
