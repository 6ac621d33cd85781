// Re-exported so that shapes can use `sin` and `cos` with one import, as they can under SwiftUI.
#if canImport(Glibc)
  @_exported import Glibc
#elseif canImport(Musl)
  @_exported import Musl
#else
  @_exported import Darwin
#endif

extension stat {
  /// In nanoseconds.
  package var modificationTime: Int {
    #if canImport(Darwin)
      st_mtimespec.tv_sec &* 1_000_000_000 &+ st_mtimespec.tv_nsec
    #else
      st_mtim.tv_sec &* 1_000_000_000 &+ st_mtim.tv_nsec
    #endif
  }
}

/// The value of an environment variable.
package func environmentVariable(_ name: String) -> String? {
  getenv(name).map { String(cString: $0) }
}

/// Writes a line to standard error.
package func printError(_ text: String, terminator: String = "\n") {
  let line = text + terminator
  _ = write(STDERR_FILENO, line, line.utf8.count)
}
