import Synchronization

/// A hidden file that goes when this object does, or when the process is interrupted.
package final class TemporaryFile {
  package let path: String

  private static let existing = Mutex<Set<String>>([])

  /// Where temporary files go that have no better place.
  package static var sharedFolder: String { environmentVariable("TMPDIR").flatMap { $0.isEmpty ? nil : $0 } ?? "/tmp" }

  static var randomName: String { String(UInt64.random(in: 0...(.max)), radix: 36) }

  /// Chooses a name, and makes no file yet.
  init(in folder: String) { path = folder + "/.lamina-" + Self.randomName }

  /// An empty file for the user alone: beside `neighbour` if there is one, and otherwise in `TMPDIR`.
  package convenience init(beside neighbour: String?) throws {
    let folder = neighbour.map(Files.folder) ?? Self.sharedFolder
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

  /// Ends every subprocess, removes every temporary file and folder, and ends the process before another can be made.
  package static func removeAll(thenExit exit: () -> Void) {
    Subprocess.endAll {
      TemporaryFolder.removeAll {
        existing.withLock { paths in
          for path in paths { unlink(path) }
          exit()
        }
      }
    }
  }
}
