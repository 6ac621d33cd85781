import Synchronization

/// A folder for the user alone. It goes with all that is in it when this object does, or when the process is
/// interrupted.
package final class TemporaryFolder: Sendable {
  /// Absolute, and with no link in it.
  package let path: String

  private static let existing = Mutex<Set<String>>([])

  /// Its name is `prefix` and a random part.
  package init(in folder: String = TemporaryFile.sharedFolder, prefix: String = "lamina-") throws {
    let path = Files.join(Files.canonical(folder) ?? folder, prefix + TemporaryFile.randomName)
    try Self.existing.withLock { existing in
      guard mkdir(path, 0o700) == 0 else { throw LaminaError.system("cannot make a temporary folder in \(folder)") }
      existing.insert(path)
    }
    self.path = path
  }

  deinit {
    Self.existing.withLock { [path] existing in
      existing.remove(path)
      Files.remove(path)
    }
  }

  /// Makes a folder within this one, and returns its path.
  @discardableResult package func makeFolder(_ name: String) throws -> String {
    let folder = Files.join(path, name)
    try Self.existing.withLock { _ in try Files.makeFolders(folder) }
    return folder
  }

  /// Removes them all, and lets no other be made until `body` has returned.
  static func removeAll(then body: () -> Void) {
    existing.withLock { paths in
      for path in paths { Files.remove(path) }
      body()
    }
  }
}
