import Synchronization

/// A hidden file that goes when this object does, or when the process is interrupted.
package final class TemporaryFile {
  package let path: String

  private static let existing = Mutex<Set<String>>([])

  /// Chooses a name, and makes no file yet.
  init(in folder: String) { path = folder + "/.lamina-" + String(UInt64.random(in: 0...(.max)), radix: 36) }

  /// An empty file for the user alone: beside `neighbour` if there is one, and otherwise in `TMPDIR`.
  package convenience init(beside neighbour: String?) throws {
    let shared = environmentVariable("TMPDIR").flatMap { $0.isEmpty ? nil : $0 } ?? "/tmp"
    let folder = neighbour.map(Files.folder) ?? shared
    self.init(in: folder)
    let descriptor = create(mode: 0o600)
    guard descriptor >= 0 else { throw LaminaError.system("cannot make a temporary file in \(folder)") }
    close(descriptor)
  }

  deinit {
    Self.existing.withLock { [path] in if $0.remove(path) != nil { unlink(path) } }
  }

  /// Returns a descriptor for writing, or -1.
  func create(mode: mode_t) -> Int32 {
    Self.existing.withLock { existing in
      existing.insert(path)
      return open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode)
    }
  }

  /// Removes every temporary file and ends the process before another can be made.
  package static func removeAll(thenExit exit: () -> Void) {
    Subprocess.killAll()
    existing.withLock { paths in
      for path in paths { unlink(path) }
      exit()
    }
  }
}
