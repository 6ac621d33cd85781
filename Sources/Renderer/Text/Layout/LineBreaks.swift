import Synchronization

/// Where the lines of a paragraph may start. Most texts fit on one line, so ICU is opened only once one does not.
final class LineBreaks: Sendable {
  private let text: [Unicode.Scalar]
  private let language: String?
  private let found = Mutex<(starts: [Bool], isGuessed: Bool)?>(nil)

  static let softHyphen: Unicode.Scalar = "\u{AD}"

  init(_ text: [Unicode.Scalar], language: String?) {
    self.text = text
    self.language = language
  }

  /// For each scalar.
  var starts: [Bool] {
    found.withLock { found in
      if let found { return found.starts }
      let proper = try? ICU.shared.get().lineStarts(in: text, language: language)
      // Without ICU, a line breaks only after a space.
      let starts = proper ?? text.indices.map { $0 > 0 && text[$0 - 1] == " " && text[$0] != " " }
      found = (starts, proper == nil)
      return starts
    }
  }

  /// Whether they have been asked for, and lie only after spaces.
  var areGuessed: Bool { found.withLock { $0?.isGuessed == true } }

  func followsSoftHyphen(_ index: Int) -> Bool { index > 0 && text[index - 1] == Self.softHyphen }
}
