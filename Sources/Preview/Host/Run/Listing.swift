import LaminaSupport

/// One picture that a program offers.
struct Preview: Sendable {
  var name: String
  let declaration: Int
  /// Which of a provider's views it is.
  var part: Int?
  /// Why its provider could not tell what views it has.
  var failure: (any Error)?
}

/// The previews of a program, in the order of its files and lines, each with a name of its own.
struct Listing {
  private let program: Program
  private let declarations: [(number: Int, declaration: Declaration)]

  init(of program: Program, sources: [SourceFile]) throws {
    guard case .declarations(let found) = try program.run(for: .declarations, saying: { printError($0) }),
      !found.isEmpty
    else { throw LaminaError("the source has no #Preview and no PreviewProvider") }
    self.program = program
    let places = found.map { Self.place(of: $0, in: sources) }
    declarations = found.indices.sorted { places[$0] < places[$1] }.map { ($0, found[$0]) }
  }

  func all() throws -> [Preview] { Self.toldApart(try program.map(declarations, previews).flatMap { $0 }) }

  /// A provider's code must run to tell what previews it has, so this stops at the first that `isWanted`.
  func previews(until isWanted: (Preview) -> Bool) -> [Preview] {
    var found: [Preview] = []
    for declaration in declarations where !found.contains(where: isWanted) {
      found = Self.toldApart(found + previews(of: declaration) { printError($0) })
    }
    return found
  }

  private func previews(of entry: (number: Int, declaration: Declaration), saying say: @escaping (String) -> Void)
    -> [Preview]
  {
    switch entry.declaration {
    case .macro(let name, let file, _, let isGroup):
      let name = Self.firstName(name, String(Files.name(of: file).dropLast(".swift".count)))
      guard isGroup else { return [Preview(name: name, declaration: entry.number)] }
      return parts(of: entry.number, usualName: name, saying: say)
    case .provider(let type):
      return parts(of: entry.number, usualName: type.replacing(/_?Previews?$/, with: ""), saying: say)
    }
  }

  private func parts(of declaration: Int, usualName: String, saying say: @escaping (String) -> Void) -> [Preview] {
    do {
      guard case .parts(let names) = try program.run(for: .parts(declaration: declaration), saying: say) else {
        throw LaminaError("the provider did not tell its previews")
      }
      return (names.isEmpty ? [nil] : names).enumerated().map {
        Preview(name: Self.firstName($1, usualName), declaration: declaration, part: $0)
      }
    } catch {
      return [Preview(name: Self.firstName(usualName), declaration: declaration, failure: error)]
    }
  }

  /// A blank name is none.
  private static func firstName(_ names: String?...) -> String {
    names.compactMap { $0 }.first { !$0.allSatisfy(\.isWhitespace) } ?? "Preview"
  }

  private static func toldApart(_ previews: [Preview]) -> [Preview] {
    var taken: Set<String> = []
    return previews.map { preview in
      var preview = preview
      preview.name = preview.name.numbered { taken.insert($0).inserted }
      return preview
    }
  }

  private static func place(of declaration: Declaration, in sources: [SourceFile]) -> (file: Int, line: Int) {
    switch declaration {
    case .macro(_, let file, let line, _):
      return (sources.firstIndex { $0.compiledPath == file } ?? 0, line)
    case .provider(let type):
      for (file, source) in sources.enumerated() {
        if let line = source.line(ofProvider: type) { return (file, line) }
      }
      return (0, 0)
    }
  }
}

extension String {
  /// The first of "Name", "Name 2", "Name 3"… that can be claimed.
  func numbered(claim: (String) -> Bool) -> String {
    var name = self
    var number = 1
    while !claim(name) {
      number += 1
      name = "\(self) \(number)"
    }
    return name
  }
}
