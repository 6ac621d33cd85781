/// Text that is compiled in the place of some of a file's UTF-8 bytes.
package struct Edit: Codable, Equatable, Sendable {
  package let range: Range<Int>
  /// It has no line break.
  package let text: String

  package init(range: Range<Int>, text: String = "") {
    self.range = range
    self.text = text
  }
}

/// A text with edits. Every line keeps its number. So does every column, but after an edit that is longer than what
/// it replaces.
package struct EditedText {
  private let original: [UInt8]
  private let edits: [Edit]

  /// An edit within another does not count. Of two with the same range, the first does.
  package init(_ text: String, edits: [Edit]) {
    original = Array(text.utf8)
    var end = 0
    self.edits = edits.sorted { ($0.range.lowerBound, $1.range.count) < ($1.range.lowerBound, $0.range.count) }
      .filter { edit in
        guard edit.range.lowerBound >= end else { return false }
        end = edit.range.upperBound
        return true
      }
  }

  package var text: String { applying(padded) }

  /// The same without the blanks that keep things in their places.
  package var compactText: String { applying { Array($0.text.utf8) } }

  /// Where a place in `text` was. All of an edit's own text stands for the start of what it replaces.
  package func originalOffset(line: Int, column: Int) -> Int {
    let offset = Self.start(ofLine: line, in: Array(text.utf8)) + column - 1
    var growth = 0
    for edit in edits where edit.range.lowerBound + growth <= offset {
      let length = padded(edit).count
      if offset < edit.range.lowerBound + growth + length { return edit.range.lowerBound }
      growth += length - edit.range.count
    }
    return offset - growth
  }

  private func applying(_ replacement: (Edit) -> [UInt8]) -> String {
    var bytes: [UInt8] = []
    var position = 0
    for edit in edits {
      bytes += original[position..<edit.range.lowerBound] + replacement(edit)
      position = edit.range.upperBound
    }
    return String(decoding: bytes + original[position...], as: UTF8.self)
  }

  private func padded(_ edit: Edit) -> [UInt8] {
    let blanks = original[edit.range].map { Self.breaksLine($0) ? $0 : UInt8(ascii: " ") }
    let firstLine = blanks.prefix { !Self.breaksLine($0) }
    return Array(edit.text.utf8) + blanks.dropFirst(min(firstLine.count, edit.text.utf8.count))
  }

  private static func breaksLine(_ byte: UInt8) -> Bool { byte == UInt8(ascii: "\n") || byte == UInt8(ascii: "\r") }

  private static func start(ofLine line: Int, in bytes: [UInt8]) -> Int {
    let earlier = bytes.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false).prefix(max(line - 1, 0))
    return earlier.reduce(0) { $0 + $1.count + 1 }
  }
}
