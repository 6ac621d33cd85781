import LaminaOutline

/// One of the compiler's errors, with its excerpt and its notes.
struct Diagnostic: Hashable {
  private(set) var lines: [String]
  let message: String
  /// Nil if neither it nor a note points into the sources.
  private(set) var file: Int?
  /// In the file's UTF-8 bytes.
  private(set) var offset: Int?
  /// Nil too if it lies between pieces.
  private(set) var place: Slicer.Place?

  /// Its first line, without the word "error".
  var summary: String { lines[0].replacing(" error: ", with: " ", maxReplacements: 1) }

  /// With the user's own line and column, where what was compiled has cuts.
  func inUsersTerms(of target: PreviewTarget) -> Diagnostic {
    guard let file, let offset, lines.count >= 3, lines[0].hasPrefix(target.sources[file].compiledPath + ":") else {
      return self
    }
    let bytes = Array(target.sources[file].text.utf8)
    let before = bytes.prefix(offset).reversed().prefix { $0 != UInt8(ascii: "\n") }
    let rest = bytes.dropFirst(offset).prefix { !"\r\n".utf8.contains($0) }
    let line = String(decoding: before.reversed() + rest, as: UTF8.self)
    guard line != lines[1] else { return self }
    var error = self
    error.lines[0].replace(/:\d+: error:/, with: ":\(before.count + 1): error:", maxReplacements: 1)
    error.lines[1] = line
    error.lines[2] = String(repeating: " ", count: String(decoding: before.reversed(), as: UTF8.self).count) + "^"
    return error
  }

  static func errors(in lines: [String], of excerpt: Excerpt, in target: PreviewTarget) -> [Diagnostic] {
    var errors: [Diagnostic] = []
    for line in lines.prefix(while: { !$0.hasPrefix("Please submit a bug report") && $0 != "Stack dump:" }) {
      let isMessage = line.contains(": error: ") || line.contains(": note: ")
      let found = isMessage ? line.wholeMatch(of: /(.*?):(\d+):(\d+): (error|note): (.*)/) : nil
      if let found, found.4 == "error" {
        errors.append(Diagnostic(lines: [line], message: String(found.5)))
      } else if !errors.isEmpty {
        errors[errors.count - 1].lines.append(line)
      }
      // An error in a macro's expansion has a note that leads to the macro.
      guard let found, let last = errors.indices.last, errors[last].file == nil,
        let file = target.sources.firstIndex(where: { $0.compiledPath == found.1 })
      else { continue }
      errors[last].file = file
      errors[last].offset = excerpt.offset(line: Int(found.2) ?? 1, column: Int(found.3) ?? 1, inFile: file)
      errors[last].place = errors[last].offset.flatMap { target.place(at: $0, inFile: file) }
    }
    return errors
  }

  /// For a compiler that has failed and named no place.
  static func crash(saying lines: [String], inFile file: Int?, of target: PreviewTarget) -> Diagnostic {
    let message = "the compiler failed"
    let start = file.map { target.sources[$0].path + ": " } ?? ""
    let cause = lines.filter { $0.contains(/error:|^\d+\.\s+While/) }.map { String($0.prefix(300)) }
    return Diagnostic(lines: [start + "error: " + message] + cause, message: message, file: file)
  }

  /// What is wrong with a file's imports or conditions is wrong with all of it.
  func isWithin(_ slice: Set<Slicer.Place>, of target: PreviewTarget) -> Bool {
    switch place.map({ target[$0].role }) {
    case nil, .importing, .directive: slice.contains { $0.file == file }
    default: place.map(slice.contains) == true
    }
  }
}
