import Foundation
import LaminaSupport

/// Passes on what a preview's process says. In place of Swift's stack trace, it finds the user's line that failed.
struct CrashReport {
  private let library: String
  private var unfinishedLine = Data()
  /// Nil until a trace begins.
  private var offsets: [Int]?

  init(library: String) { self.library = library }

  mutating func relay(_ data: Data) {
    var lines = (unfinishedLine + data).split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
    unfinishedLine = Data(lines.removeLast())
    for line in lines { take(String(decoding: line, as: UTF8.self)) }
  }

  mutating func finish() { if !unfinishedLine.isEmpty { relay(Data("\n".utf8)) } }

  private mutating func take(_ line: String) {
    if line == "Current stack trace:" { offsets = [] }
    guard offsets != nil else { return printError(line) }
    if line.contains(Files.name(of: library)),
      let offset = line.firstMatch(of: /<unavailable> \+ (\d+)$/).flatMap({ Int($0.1) })
    {
      offsets?.append(offset)
    }
  }

  func error(signal: Int32, sources: [String]) -> LaminaError {
    // An offset is where a call returns to, and the call lies just before.
    let addresses = (offsets ?? []).map { "0x" + String($0 - 1, radix: 16) }
    var places: [String] = []
    if !addresses.isEmpty {
      _ = try? Subprocess("llvm-symbolizer", arguments: ["--obj=\(library)"] + addresses) { places.append($0) }?
        .finish()
    }
    let place = places.lazy.compactMap { place in
      place.wholeMatch(of: /(.+):([1-9]\d*):\d+/).flatMap { found in
        sources.first { Files.canonical($0) == Files.canonical(String(found.1)) }.map { " at \($0):\(found.2)" }
      }
    }.first
    let cause =
      switch signal {
      case SIGILL, SIGTRAP: ""
      case SIGSEGV: "; does a function call itself without end?"
      default: " (\(String(cString: strsignal(signal))))"
      }
    return LaminaError("the preview's code crashed\(place ?? "")\(cause)")
  }
}
