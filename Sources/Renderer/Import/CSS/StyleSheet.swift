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
  /// What each `@font-face` says.
  private(set) var fontFaces: [Declarations] = []
  let medium: Medium
  private let warnings: Warnings

  /// Of trying a selector, or applying a declaration.
  private static let workPerStep = 60
  private static let deepestNesting = 16

  init(for medium: Medium, warnings: Warnings) {
    self.medium = medium
    self.warnings = warnings
  }

  mutating func add(_ css: String) { addRules(Self.withoutComments(css), depth: 0) }

  private mutating func addRules(_ css: String, depth: Int) {
    var scanner = Scanner(css)
    while !scanner.isAtEnd {
      let prelude = scanner.balancedText { $0 == UInt8(ascii: "{") || $0 == UInt8(ascii: ";") }.trimmed
      let block = scanner.take("{") ? scanner.balancedText { _ in false } : ""
      scanner.position += 1
      guard !prelude.hasPrefix("@") else {
        addAtRule(prelude, block: block, depth: depth)
        continue
      }
      if block.utf8.contains(UInt8(ascii: "{")) { warnings.add("SVG: a style rule within another is ignored") }
      if case let declarations = Declarations.Block(block), declarations.count > 0 {
        for text in prelude.commaSeparated { addRule(for: text, declarations) }
      }
    }
  }

  private mutating func addAtRule(_ prelude: String, block: String, depth: Int) {
    var scanner = Scanner(prelude.dropFirst())
    let name = scanner.word()
    let condition = scanner.text { _ in true }.trimmed
    switch name {
    case "media" where depth < Self.deepestNesting:
      if medium.matches(condition) { addRules(block, depth: depth + 1) }
    case "supports" where depth < Self.deepestNesting:
      if Medium.supports(condition) { addRules(block, depth: depth + 1) }
    case "font-face": fontFaces.append(Declarations.Block(block).normal)
    // These change no still by themselves.
    case "charset", "namespace", "page", "keyframes", "-webkit-keyframes", "-moz-keyframes": break
    default: warnings.add("SVG: CSS rules such as @\(name.prefix(20)) are ignored")
    }
  }

  private mutating func addRule(for text: String, _ declarations: Declarations.Block) {
    guard let selector = Selector(text) else {
      // Pseudo-elements are not drawn in SVG.
      if !text.has(part: "::") { warnings.add("SVG: a style rule whose selector is not understood is ignored") }
      return
    }
    // The key that the fewest rules have so far tells best where this one applies.
    let rarest = selector.ancestorKeys.min {
      (rules[selector.key]?[$0]?.count ?? 0) < (rules[selector.key]?[$1]?.count ?? 0)
    }
    rules[selector.key, default: [:]][rarest ?? "*", default: []].append(
      Rule(selector: selector, order: count, declarations: declarations))
    count += 1
  }

  mutating func apply(to element: SVGElement, budget: Budget) throws {
    var blocks =
      count > 0 && !element.name.isEmpty ? try rules(matching: element, budget: budget).map(\.declarations) : []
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
  private func rules(matching element: SVGElement, budget: Budget) throws -> [Rule] {
    let groups = Set(element.keys).compactMap { rules[$0] }
    let needsAncestors = groups.contains { $0.count > 1 || $0["*"] == nil }
    let ancestors =
      needsAncestors ? Set(sequence(first: element, next: \.parent).dropFirst().flatMap(\.keys) + ["*"]) : ["*"]
    let candidates = groups.flatMap { group in ancestors.flatMap { group[$0] ?? [] } }
    let steps = candidates.reduce(groups.count * ancestors.count) { $0 + $1.selector.steps + $1.declarations.count }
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

extension SVGElement {
  /// The keys of the selectors that it may match.
  fileprivate var keys: [String] { ["*", localName] + classes.map { "." + $0 } + (self[.id].map { ["#" + $0] } ?? []) }

  var classes: [String] { self[.class].map { Scanner($0).words } ?? [] }
}
