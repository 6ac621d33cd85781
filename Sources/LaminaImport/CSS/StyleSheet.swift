import LaminaSupport

/// The CSS of an SVG file.
struct StyleSheet {
  private struct Rule {
    var selector: Selector
    var order: Int
    var declarations: Declarations.Block
  }

  /// By the id, class or element name that the selector needs, and then by one that it needs of an ancestor, so that an
  /// element meets only rules that may match.
  private var rules: [String: [String: [Rule]]] = [:]
  private var count = 0
  /// Style attributes by their text. Most files have a few, each many times over.
  private var styles: [String: Declarations.Block] = [:]

  /// Of trying a selector, or applying a declaration.
  private static let workPerStep = 60

  mutating func add(_ css: String, warnings: Warnings) {
    var scanner = Scanner(Self.withoutComments(css))
    while !scanner.isAtEnd {
      let prelude = scanner.text { $0 != UInt8(ascii: "{") && $0 != UInt8(ascii: ";") }.trimmed
      var depth = 0
      let block = scanner.text { byte in
        depth += byte == UInt8(ascii: "{") ? 1 : byte == UInt8(ascii: "}") ? -1 : 0
        return depth > 0
      }
      scanner.position += 1
      guard !prelude.hasPrefix("@") else {
        warnings.add(
          "SVG: CSS rules such as @\(prelude.dropFirst().prefix { $0.isLetter || $0 == "-" }.prefix(20)) are ignored")
        continue
      }
      let declarations = Declarations.Block(String(block.dropFirst()))
      for selector in prelude.split(separator: ",").compactMap(Selector.init) {
        // The key that the fewest rules have so far tells best where this one applies.
        let rarest = selector.ancestorKeys.min {
          (rules[selector.key]?[$0]?.count ?? 0) < (rules[selector.key]?[$1]?.count ?? 0)
        }
        rules[selector.key, default: [:]][rarest ?? "*", default: []].append(
          Rule(selector: selector, order: count, declarations: declarations))
        count += 1
      }
    }
  }

  mutating func apply(to element: Element, budget: Budget) throws {
    var blocks = count > 0 ? try rules(matching: element, budget: budget).map(\.declarations) : []
    if let style = element[.style] { blocks.append(block(ofStyle: style)) }
    if !blocks.isEmpty { element.declarations = Declarations(cascading: blocks) }
  }

  private mutating func block(ofStyle text: String) -> Declarations.Block {
    if let known = styles[text] { return known }
    let block = Declarations.Block(Self.withoutComments(text))
    styles[text] = block
    return block
  }

  /// Weakest first.
  private func rules(matching element: Element, budget: Budget) throws -> [Rule] {
    let groups = Set(element.keys).compactMap { rules[$0] }
    let needsAncestors = groups.contains { $0.count > 1 || $0["*"] == nil }
    let ancestors =
      needsAncestors ? Set(sequence(first: element, next: \.parent).dropFirst().flatMap(\.keys) + ["*"]) : ["*"]
    let candidates = groups.flatMap { group in ancestors.flatMap { group[$0] ?? [] } }
    let steps = candidates.reduce(groups.count * ancestors.count) { $0 + 1 + $1.declarations.count }
    try budget.spend(
      steps * Self.workPerStep, of: .work, on: "the style sheets have too many rules for so many elements")
    return candidates.filter { $0.selector.matches(element) }.sorted {
      ($0.selector.specificity, $0.order) < ($1.selector.specificity, $1.order)
    }
  }

  private static func withoutComments(_ css: String) -> String {
    guard css.utf8.contains(UInt8(ascii: "*")) else { return css }
    var scanner = Scanner(css)
    var kept = [UInt8]()
    var isComment = false
    while !scanner.isAtEnd {
      if scanner.take(word: isComment ? "*/" : "/*") {
        isComment.toggle()
      } else {
        if !isComment { kept.append(scanner.current) }
        scanner.position += 1
      }
    }
    return String(decoding: kept, as: UTF8.self)
  }
}

extension Element {
  /// The keys of the selectors that it may match.
  fileprivate var keys: [String] { ["*", name] + classes.map { "." + $0 } + (self[.id].map { ["#" + $0] } ?? []) }

  var classes: [String] { self[.class].map { Scanner($0).words } ?? [] }
}
