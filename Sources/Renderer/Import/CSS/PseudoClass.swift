import LaminaSupport

/// A part of a selector that starts with a colon.
struct PseudoClass {
  let test: (SVGElement) -> Bool
  private(set) var specificity = Selector.classWeight
  /// As `Selector.steps`.
  private(set) var steps = 0

  private static let deepestNesting = 3

  /// No element of a still picture is in one of these states.
  private static let states: Set = [
    "hover", "active", "focus", "focus-visible", "focus-within", "visited", "target", "checked", "disabled",
  ]

  /// Nil if it is not understood. `depth` is how many selectors its own lies in.
  init?(_ written: String, argument: String?, depth: Int) {
    switch (written.lowercased(), argument) {
    case ("root", nil): test = { $0.parent == nil }
    case ("empty", nil): test = { $0.children.isEmpty }
    case ("link", nil), ("any-link", nil): test = { $0.localName == "a" && $0.href != nil }
    case ("first-child", nil): test = { $0.place.fromStart == 1 }
    case ("last-child", nil): test = { $0.place.fromEnd == 1 }
    case ("only-child", nil): test = { $0.place.fromStart == 1 && $0.place.fromEnd == 1 }
    case ("first-of-type", nil): test = { $0.place.ofTypeFromStart == 1 }
    case ("last-of-type", nil): test = { $0.place.ofTypeFromEnd == 1 }
    case ("only-of-type", nil): test = { $0.place.ofTypeFromStart == 1 && $0.place.ofTypeFromEnd == 1 }
    case (let name, nil) where Self.states.contains(name): test = { _ in false }
    case ("lang", let tag?):
      test = { element in
        let own = sequence(first: element, next: \.parent).compactMap { $0[.xmlLang] ?? $0[.lang] }.first ?? ""
        return (own.lowercased() + "-").hasPrefix(tag.unquoted.lowercased() + "-")
      }
    case (let name, let list?) where ["not", "is", "where"].contains(name) && depth < Self.deepestNesting:
      let parts = list.commaSeparated
      let selectors = parts.compactMap { Selector($0, depth: depth + 1) }
      guard name != "not" || selectors.count == parts.count else { return nil }
      let isWanted = name != "not"
      test = { element in selectors.contains { $0.matches(element) } == isWanted }
      specificity = name == "where" ? 0 : selectors.map(\.specificity).max() ?? 0
      steps = selectors.reduce(0) { $0 + $1.steps * ($1.hasCombinator ? Selector.mostSiblings : 1) }
    case (let name, let formula?):
      let counts: [String: KeyPath<SVGElement.Place, Int>] = [
        "nth-child": \.fromStart, "nth-last-child": \.fromEnd, "nth-of-type": \.ofTypeFromStart,
        "nth-last-of-type": \.ofTypeFromEnd,
      ]
      guard let count = counts[name], let (step, first) = Self.series(formula) else { return nil }
      test = { element in
        let distance = element.place[keyPath: count] - first
        return step == 0 ? distance == 0 : distance.isMultiple(of: step) && distance / step >= 0
      }
    default: return nil
    }
  }

  /// Reads `an+b`.
  private static func series(_ written: String) -> (step: Int, first: Int)? {
    let text = written.lowercased().filter { !$0.isWhitespace }
    if text == "odd" || text == "even" { return (2, text == "odd" ? 1 : 2) }
    let parts = text.split(separator: "n", maxSplits: 1, omittingEmptySubsequences: false)
    guard parts.count == 2 else { return Int32(text).map { (0, Int($0)) } }
    guard let step = Int32(["", "+", "-"].contains(parts[0]) ? parts[0] + "1" : parts[0]),
      let first = parts[1].isEmpty ? 0 : Int32(parts[1])
    else { return nil }
    return (Int(step), Int(first))
  }
}
