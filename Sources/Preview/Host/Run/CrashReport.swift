import Foundation
import LaminaSupport

/// Finds the user's line that failed, in the stack trace that Swift prints.
struct CrashReport {
  private let library: String
  /// Nil until a trace begins.
  private var offsets: [Int]?

  /// What a failed check has said.
  private var reason: String?

  private static let mostFrames = 256

  init(library: String) { self.library = library }

  /// Whether a line that the process printed is part of the trace.
  mutating func takes(_ line: String) -> Bool {
    if let mark = line.ranges(of: "Fatal error: ").first { reason = String(line[mark.upperBound...]) }
    if line == "Current stack trace:" { offsets = [] }
    guard let count = offsets?.count else { return false }
    if count < Self.mostFrames, line.contains(Files.name(of: library)),
      let offset = line.firstMatch(of: /<unavailable> \+ (\d+)$/).flatMap({ Int($0.1) })
    {
      offsets?.append(offset)
    }
    return true
  }

  func error(signal: Int32, sources: [SourceFile]) -> LaminaError {
    // An offset is where a call returns to, and the call lies just before.
    let addresses = (offsets ?? []).map { "0x" + String($0 - 1, radix: 16) }
    var places: [String] = []
    if !addresses.isEmpty {
      let arguments = ["--obj=\(library)"] + addresses
      _ = try? Subprocess("llvm-symbolizer", arguments: arguments, onLine: { places.append($0) })?.finish()
    }
    let place = places.lazy.compactMap { place in
      place.wholeMatch(of: /(.+):([1-9]\d*):\d+/).flatMap { found in
        sources.first { $0.isNamed(String(found.1)) }.map { " at \($0.path):\(found.2)" }
      }
    }.first
    let cause =
      switch signal {
      case SIGILL, SIGTRAP: reason.map { ": " + $0 } ?? ""
      case SIGSEGV: "; does a function call itself without end?"
      default: " (\(String(cString: strsignal(signal))))"
      }
    return LaminaError("the preview's code crashed\(place ?? "")\(cause)")
  }
}
