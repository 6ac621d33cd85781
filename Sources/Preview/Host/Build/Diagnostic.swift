import LaminaOutline

/// One of the compiler's errors, with its excerpt and its notes.
struct Diagnostic {
  private(set) var lines: [String]
  let message: String
  /// Nil if neither it nor a note points into the sources.
  private(set) var file: Int?
  /// Nil too if it lies between pieces.
  private(set) var place: Slicer.Place?

  /// Its first line, without the word "error".
  var summary: String { lines[0].replacing(" error: ", with: " ", maxReplacements: 1) }

  static func errors(in lines: [String], of target: Target) -> [Diagnostic] {
    var errors: [Diagnostic] = []
    for line in lines {
      let found = line.wholeMatch(of: /(.*?):(\d+):\d+: (error|note): (.*)/)
      if let found, found.3 == "error" {
        errors.append(Diagnostic(lines: [line], message: String(found.4)))
      } else if !errors.isEmpty {
        errors[errors.count - 1].lines.append(line)
      }
      // An error in a macro's expansion has a note that leads to the macro.
      guard let found, let last = errors.indices.last, errors[last].file == nil, let number = Int(found.2),
        let file = target.sources.firstIndex(where: { $0.compiledPath == found.1 })
      else { continue }
      errors[last].file = file
      errors[last].place = target.place(atLine: number, ofFile: file)
    }
    return errors
  }

  /// What is wrong with a file's imports or conditions is wrong with all of it.
  func isWithin(_ slice: Set<Slicer.Place>, of target: Target) -> Bool {
    switch place.map({ target[$0].role }) {
    case nil, .importing, .directive: slice.contains { $0.file == file }
    default: place.map(slice.contains) == true
    }
  }
}
