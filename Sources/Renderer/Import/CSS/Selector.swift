import LaminaSupport

/// A CSS selector: types, ids, classes, attributes and pseudo-classes, joined by space, `>`, `+` or `~`.
struct Selector {
  private struct Compound {
    /// How it relates to the compound on its left.
    var combinator: Unicode.Scalar = " "
    var tests: [(SVGElement) -> Bool] = []
    var key = "*"
  }

  private var compounds: [Compound] = []
  private(set) var specificity = 0
  /// A measure of the work of trying it.
  private(set) var steps = 1

  static let classWeight = 1 << 10
  private static let idWeight = 1 << 20
  private static let mostCompounds = 32
  /// How far back `~` looks.
  static let mostSiblings = 256

  /// Whether it looks at other elements than the one that it is tried on.
  var hasCombinator: Bool { compounds.count > 1 }

  /// Something that a matching element must have.
  var key: String { compounds.last?.key ?? "*" }

  /// Things that the ancestors of a matching element must have.
  var ancestorKeys: [String] {
    let steps = zip(compounds.dropLast(), compounds.dropFirst())
    return steps.filter { left, right in left.key != "*" && (right.combinator == " " || right.combinator == ">") }.map(
      \.0.key)
  }

  /// Nil for a selector that is not understood. `depth` is how many others it lies in.
  init?(_ text: String, depth: Int = 0) {
    var scanner = Scanner(text)
    while !scanner.isAtEnd {
      var compound = Compound()
      scanner.skipSpace()
      compound.combinator = [">", "+", "~"].first { scanner.take($0) } ?? " "
      scanner.skipSpace()
      repeat {
        guard addTest(from: &scanner, to: &compound, depth: depth) else { return nil }
      } while !scanner.isAtEnd && !scanner.current.isSpace && !">+~".utf8.contains(scanner.current)
      compounds.append(compound)
    }
    guard (1...Self.mostCompounds).contains(compounds.count) else { return nil }
  }

  private mutating func addTest(from scanner: inout Scanner, to compound: inout Compound, depth: Int) -> Bool {
    if scanner.take("*") { return true }
    let marker = ["#", ".", ":", "["].first { scanner.take($0) } as Unicode.Scalar?
    let name = Self.identifier(from: &scanner)
    guard !name.isEmpty else { return false }
    switch marker {
    case nil: compound.tests.append { $0.localName == name }
    case "#": compound.tests.append { $0[.id] == name }
    case ".": compound.tests.append { $0.classes.contains(name) }
    case ":":
      let argument = scanner.take("(") ? scanner.balancedText { _ in false }.trimmed : nil
      guard argument == nil || scanner.take(")"), let pseudo = PseudoClass(name, argument: argument, depth: depth)
      else { return false }
      compound.tests.append(pseudo.test)
      specificity += pseudo.specificity
      steps += pseudo.steps
      return true
    default:
      let operation = scanner.text { "~|^$*= ".utf8.contains($0) }.trimmed
      let wanted = scanner.balancedText { _ in false }.unquoted
      compound.tests.append { $0.attribute(spelt: name).map { Self.compare($0, operation, wanted) } ?? false }
      specificity += Self.classWeight
      return scanner.take("]")
    }
    specificity += marker == "#" ? Self.idWeight : marker == nil ? 1 : Self.classWeight
    compound.key = (marker.map(String.init) ?? "") + name
    return true
  }

  /// A backslash makes any character part of it, as in the class `.w-1\/2`.
  private static func identifier(from scanner: inout Scanner) -> String {
    var name = ""
    while true {
      name += scanner.text { $0.isLetter || $0.isDigit || $0 >= 128 || "-_".utf8.contains($0) }
      guard scanner.take("\\"), !scanner.isAtEnd else { return name }
      name.unicodeScalars.append(Unicode.Scalar(scanner.current))
      scanner.position += 1
    }
  }

  private static func compare(_ value: String, _ operation: String, _ wanted: String) -> Bool {
    switch operation {
    case "": wanted.isEmpty
    case "~=": value.split(separator: " ").contains(wanted[...])
    case "|=": value == wanted || value.hasPrefix(wanted + "-")
    case "^=": value.hasPrefix(wanted)
    case "$=": value.hasSuffix(wanted)
    case "*=": value.has(part: wanted)
    default: value == wanted
    }
  }

  /// Works leftward with the set of elements that may stand for each compound, so that no path is tried twice.
  func matches(_ element: SVGElement) -> Bool {
    var candidates = [element]
    for (index, compound) in compounds.enumerated().reversed() {
      candidates = candidates.filter { candidate in compound.tests.allSatisfy { $0(candidate) } }
      guard index > 0, !candidates.isEmpty else { break }
      var seen: Set<ObjectIdentifier> = []
      candidates = candidates.flatMap { candidate -> [SVGElement] in
        switch compound.combinator {
        case ">": candidate.parent.map { [$0] } ?? []
        case "+": candidate.place.previous.map { [$0] } ?? []
        case "~": Array(sequence(first: candidate, next: \.place.previous).dropFirst().prefix(Self.mostSiblings))
        default: Array(sequence(first: candidate, next: \.parent).dropFirst())
        }
      }.filter { seen.insert(ObjectIdentifier($0)).inserted }
    }
    return !candidates.isEmpty
  }
}
