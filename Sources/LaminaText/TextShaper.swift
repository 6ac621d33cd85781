import LaminaSupport
import Synchronization

/// Shaped text, kept from frame to frame.
package final class TextCache: Sendable {
  fileprivate struct Request: Hashable {
    let text: String
    let style: TextStyle
    /// A font file that has been replaced is read again.
    let fileVersion: [Int]

    /// As strings, two spellings of "é" would be equal, though a font may draw them differently.
    static func == (a: Request, b: Request) -> Bool {
      a.text.utf8.elementsEqual(b.text.utf8) && a.style == b.style && a.fileVersion == b.fileVersion
    }
  }

  /// Weighed in characters. Each entry has its warnings, since a later frame must hear them too.
  fileprivate let shaped = Cache<Request, (text: ShapedText, warnings: [String])>(capacity: 100_000)

  package init() {}

  package func removeAll() { shaped.removeAll() }
}

/// Shapes text for one frame or one file.
package struct TextShaper: Sendable {
  private let cache: TextCache
  private let warnings: Warnings

  /// What a text takes besides its characters, counted as characters.
  private static let overhead = 8

  package init(cache: TextCache = TextCache(), warnings: Warnings) {
    self.cache = cache
    self.warnings = warnings
  }

  package func shape(_ text: String, style: TextStyle, budget: Budget) throws -> ShapedText {
    let count = text.unicodeScalars.count
    try budget.spend(count, of: .characters, on: "there is too much text")
    let version = if case .file(let path) = style.font.source { Files.version(of: path) } else { [Int]() }
    let request = TextCache.Request(text: text, style: style, fileVersion: version)
    let entry = try cache.shaped.value(for: request, weight: count + Self.overhead) {
      let recorder = Recorder()
      return (try ShapedText(text, style: style, warnings: Warnings { recorder.add($0) }), recorder.all)
    }
    entry.warnings.forEach(warnings.add)
    return entry.text
  }

  private final class Recorder: Sendable {
    private let messages = Mutex<[String]>([])

    var all: [String] { messages.withLock { $0 } }

    func add(_ message: String) { messages.withLock { $0.append(message) } }
  }
}
