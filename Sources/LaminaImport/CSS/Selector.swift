import LaminaSupport

/// A CSS selector: types, ids, classes, attributes and a few pseudo-classes, joined by space, `>`, `+` or `~`.
struct Selector {
  private struct Compound {
    /// How it relates to the compound on its left.
    var combinator: Unicode.Scalar = " "
    var tests: [(Element) -> Bool] = []
    var key = "*"
  }

  private var compounds: [Compound] = []
  private(set) var specificity = 0

  /// Something that a matching element must have.
  var key: String { compounds.last?.key ?? "*" }

  /// Things that the ancestors of a matching element must have.
  var ancestorKeys: [String] {
    let steps = zip(compounds.dropLast(), compounds.dropFirst())
    return steps.filter { left, right in left.key != "*" && (right.combinator == " " || right.combinator == ">") }.map(
      \.0.key)
  }

  /// Nil for a selector that matches nothing in a still picture, or is not understood.
  init?(_ text: Substring) {
    var scanner = Scanner(text.trimmed)
    while !scanner.isAtEnd {
      var compound = Compound()
      scanner.skipSpace()
      compound.combinator = [">", "+", "~"].first { scanner.take($0) } ?? " "
      scanner.skipSpace()
      repeat {
        guard addTest(from: &scanner, to: &compound) else { return nil }
      } while !scanner.isAtEnd && !scanner.current.isSpace && !">+~".utf8.contains(scanner.current)
      compounds.append(compound)
    }
    guard (1...32).contains(compounds.count) else { return nil }
  }

  private mutating func addTest(from scanner: inout Scanner, to compound: inout Compound) -> Bool {
    if scanner.take("*") { return true }
    let marker = ["#", ".", ":", "["].first { scanner.take($0) } as Unicode.Scalar?
    let name = scanner.text { $0.isLetter || $0.isDigit || $0 >= 128 || "-_".utf8.contains($0) }
    guard !name.isEmpty else { return false }
    specificity += marker == "#" ? 1 << 20 : marker == nil ? 1 : 1 << 10
    switch (marker, name) {
    case (nil, _): compound.tests.append { $0.name == name }
    case ("#", _): compound.tests.append { $0[.id] == name }
    case (".", _): compound.tests.append { $0.classes.contains(name) }
    case (":", "root"): compound.tests.append { $0.parent == nil }
    case (":", "first-child"): compound.tests.append { $0.index == 0 }
    case (":", "last-child"): compound.tests.append { $0.parent?.children.last === $0 }
    case (":", _): return false
    default:
      let operation = scanner.text { "~|^$= ".utf8.contains($0) }.trimmed
      let wanted = scanner.text { $0 != UInt8(ascii: "]") }.filter { $0 != "\"" && $0 != "'" }.trimmed
      compound.tests.append { $0.attribute(spelt: name).map { Self.compare($0, operation, wanted) } ?? false }
      return scanner.take("]")
    }
    if marker != ":" { compound.key = (marker.map(String.init) ?? "") + name }
    return true
  }

  private static func compare(_ value: String, _ operation: String, _ wanted: String) -> Bool {
    switch operation {
    case "": wanted.isEmpty
    case "~=": value.split(separator: " ").contains(wanted[...])
    case "|=": value == wanted || value.hasPrefix(wanted + "-")
    case "^=": value.hasPrefix(wanted)
    case "$=": value.hasSuffix(wanted)
    default: value == wanted
    }
  }

  /// Works leftward with the set of elements that may stand for each compound, so that no path is tried twice.
  func matches(_ element: Element) -> Bool {
    var candidates = [element]
    for (index, compound) in compounds.enumerated().reversed() {
      candidates = candidates.filter { candidate in compound.tests.allSatisfy { $0(candidate) } }
      guard index > 0, !candidates.isEmpty else { break }
      var seen: Set<ObjectIdentifier> = []
      candidates = candidates.flatMap { candidate -> [Element] in
        switch compound.combinator {
        case ">": candidate.parent.map { [$0] } ?? []
        case "+": Array(candidate.parent?.children[..<candidate.index].suffix(1) ?? [])
        case "~": Array(candidate.parent?.children[..<candidate.index].suffix(256) ?? [])
        default: Array(sequence(first: candidate, next: \.parent).dropFirst())
        }
      }.filter { seen.insert(ObjectIdentifier($0)).inserted }
    }
    return !candidates.isEmpty
  }
}
