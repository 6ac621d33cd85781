import Lamina
import Synchronization

/// Polls files by name, which also sees an editor's habit of replacing them.
package final class FileWatcher: Sendable {
  private let versions = Mutex<[String: [Int]]>([:])

  /// Draws, and draws again whenever a file changes that `draw` has told its watcher of. `draw` tells if it succeeded.
  package static func redraw(_ output: String, isQuiet: Bool, _ draw: (FileWatcher) throws -> Bool) -> Never {
    while true {
      // What was read before this change may be no input now.
      Inputs.protect()
      let watcher = FileWatcher()
      do {
        if try draw(watcher), !isQuiet { printError("lamina: wrote \(output); watching for changes") }
      } catch {
        printError("lamina: \(error)")
      }
      watcher.waitForChange()
    }
  }

  package init() {}

  package var hasChanged: Bool { versions.withLock { $0.contains { Files.version(of: $0) != $1 } } }

  package func add(_ path: String) { versions.withLock { $0[path] = $0[path] ?? Files.version(of: path) } }

  private func waitForChange() {
    repeat { usleep(100_000) } while !hasChanged
    // An editor may still be writing.
    usleep(50_000)
  }
}
