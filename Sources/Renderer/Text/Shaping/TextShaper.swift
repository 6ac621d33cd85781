import LaminaSupport
import Synchronization

/// Shaped text, kept from frame to frame.
package final class TextCache: Sendable {
  fileprivate struct Request: Hashable {
    let runs: [TextRun]
    let style: TextStyle
    let registry: FontRegistry
    /// A font file that has been replaced is read again.
    let fileVersions: [Int]
  }

  /// Weighed in characters. Each entry has its warnings, since a later frame must hear them too.
  fileprivate let shaped: Cache<Request, (text: ShapedText, warnings: [String])>

  package init(characters: Int = 100_000) { shaped = Cache(capacity: characters) }

  package func removeAll() { shaped.removeAll() }
}

/// Shapes text for one frame.
package struct TextShaper: Sendable {
  private let cache: TextCache
  package let warnings: Warnings

  /// What a run takes besides its characters, counted as characters.
  private static let overhead = 8

  package init(cache: TextCache = TextCache(), warnings: Warnings) {
    self.cache = cache
    self.warnings = warnings
  }

  package func shape(_ runs: [TextRun], style: TextStyle, budget: Budget) throws -> ShapedText {
    let count = runs.length
    try budget.spend(count, of: .characters, on: "there is too much text")
    let versions = runs.flatMap {
      if case .file(let path) = $0.style.font.source { Files.version(of: path) } else { [Int]() }
    }
    let request = TextCache.Request(runs: runs, style: style, registry: .current, fileVersions: versions)
    let entry = try cache.shaped.value(for: request, weight: count + Self.overhead * max(runs.count, 1)) {
      let recorder = Recorder()
      let text = try ShapedText(runs, style: style) {
        FontChooser(font: $0, registry: request.registry, warnings: Warnings { recorder.add($0) }, budget: budget)
      }
      return (text, recorder.all)
    }
    entry.warnings.forEach(warnings.add)
    return entry.text
  }

  /// Whether a family, or a font of that PostScript name, is registered or installed.
  package func has(family: String, budget: Budget) -> Bool {
    let recorder = Recorder()
    let chooser = FontChooser(font: Font(), registry: .current, warnings: Warnings { recorder.add($0) }, budget: budget)
    return (try? chooser.best(of: [family])) != nil && recorder.all.isEmpty
  }

  private final class Recorder: Sendable {
    private let messages = Mutex<[String]>([])

    var all: [String] { messages.withLock { $0 } }

    func add(_ message: String) { messages.withLock { $0.append(message) } }
  }
}
