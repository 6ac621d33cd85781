/// What a file's `#if` conditions may ask about its target.
package struct Dialect: Codable, Equatable, Sendable {
  /// Besides `DEBUG`, which every preview has.
  package var conditions: [String]
  package var isSwift6: Bool

  package init(conditions: [String] = [], isSwift6: Bool = false) {
    self.conditions = conditions
    self.isSwift6 = isSwift6
  }
}

/// What the parser is asked, as JSON on its standard input. It writes an array with an answer for each text.
///
/// Loading the parser takes nearly as long as starting a worker does, so it lies in a program of its own.
package struct ParserRequest: Codable {
  package enum Goal: String, Codable { case outline, anatomy }

  package let goal: Goal
  package let dialect: Dialect
  package let texts: [String]

  package init(_ goal: Goal, of texts: [String], in dialect: Dialect) {
    self.goal = goal
    self.dialect = dialect
    self.texts = texts
  }
}
