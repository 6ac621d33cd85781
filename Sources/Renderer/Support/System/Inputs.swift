import Synchronization

/// The files that a command has read or is going to read, which it must not write over.
///
/// A program that only uses the library may replace what it has read, so nothing is noted until `protect()` is called.
package enum Inputs {
  /// What every name and link of one file has in common.
  private struct Identity: Hashable {
    let device: dev_t
    let inode: ino_t

    /// Nil for what is not a regular file: writing to a pipe or a terminal replaces nothing.
    init?(of path: String) {
      guard let status = Files.status(of: path), status.st_mode & S_IFMT == S_IFREG else { return nil }
      device = status.st_dev
      inode = status.st_ino
    }
  }

  private static let isProtecting = Atomic(false)
  private static let paths = Mutex<[Identity: String]>([:])

  /// Starts a run, with no inputs so far.
  package static func protect() {
    paths.withLock { $0 = [:] }
    isProtecting.store(true, ordering: .relaxed)
  }

  /// "-" is standard input.
  package static func add(_ path: String) {
    guard isProtecting.load(ordering: .relaxed) else { return }
    let path = path == "-" ? "/dev/stdin" : path
    guard let identity = Identity(of: path) else { return }
    paths.withLock { $0[identity] = path }
  }

  /// For the one input that it is a command's job to replace.
  package static func remove(_ path: String) {
    guard let identity = Identity(of: path) else { return }
    paths.withLock { $0[identity] = nil }
  }

  /// Throws if `path` leads to an input. "-" is standard output.
  package static func check(output path: String) throws {
    guard isProtecting.load(ordering: .relaxed) else { return }
    let path = path == "-" ? "/dev/stdout" : path
    // The number of an input that has since been deleted may have gone to another file.
    guard let identity = Identity(of: path), let input = paths.withLock({ $0[identity] }),
      Identity(of: input) == identity
    else { return }
    let subject = input == path ? path : "\(path) is \(input), which"
    throw LaminaError(
      "\(subject) is one of the inputs, and is not written over; name another output", kind: .fileAccess)
  }
}
