import LaminaText

/// How the characters that stand directly in one element of a text look.
final class TextSpan {
  let style: SVGStyle
  let text: SVGTextStyle
  let run: RunStyle
  private(set) var baseline: Baseline?
  /// How far `baseline-shift` has raised it.
  let rise: Double
  /// Each is painted as the element that asked for it is.
  private(set) var decorations: [(kind: FontMetrics.Decoration, style: SVGStyle)]
  /// The controls of Unicode's bidirectional algorithm that go before and after its characters.
  let opening, closing: String

  /// From `outer` it takes what is not inherited in CSS's sense, but holds for all that is within an element.
  init(_ element: SVGElement, style: SVGStyle, within outer: TextSpan?, converter: SVGConverter) throws {
    let run = try converter.runStyle(of: style)
    self.style = style
    self.run = run
    text = style.text
    // SVG gives it only to what is within a text. Browsers also take it on a horizontal one, and charts rely on that.
    if outer != nil || !text.isVertical {
      baseline = element.property(.alignmentBaseline, Baseline.init) ?? outer?.baseline
    }
    decorations = (outer?.decorations ?? []) + element.decorations(style: style)
    // Likewise, Graphviz relies on a shift of a whole text.
    let shift =
      switch element.property(.baselineShift) {
      case "super": try converter.metrics(of: run).superscriptHeight
      case "sub": try -converter.metrics(of: run).subscriptDepth
      case let written: style.length(written, whole: style.fontSize) ?? 0
      }
    rise = (outer?.rise ?? 0) + shift
    let (open, close) = Self.controls(for: element.property(.unicodeBidi), isRightToLeft: text.isRightToLeft)
    opening = (outer?.opening ?? "") + open
    closing = close + (outer?.closing ?? "")
    guard outer == nil else { return }
    let around = sequence(first: element, next: { $0.parent }).dropFirst().flatMap { $0.decorations(style: style) }
    decorations += around.filter { line in !decorations.contains { $0.kind == line.kind } }
  }

  private static func controls(for mode: String?, isRightToLeft: Bool) -> (String, String) {
    let isolate = isRightToLeft ? "\u{2067}" : "\u{2066}"
    let override = isRightToLeft ? "\u{202E}" : "\u{202D}"
    return switch mode {
    case "embed": (isRightToLeft ? "\u{202B}" : "\u{202A}", "\u{202C}")
    case "bidi-override": (override, "\u{202C}")
    case "isolate": (isolate, "\u{2069}")
    case "isolate-override": (isolate + override, "\u{202C}\u{2069}")
    case "plaintext": ("\u{2068}", "\u{2069}")
    default: ("", "")
    }
  }
}

extension SVGElement {
  /// The lines that it asks for.
  func decorations(style: SVGStyle) -> [(kind: FontMetrics.Decoration, style: SVGStyle)] {
    guard let words = (property(.textDecorationLine) ?? property(.textDecoration))?.spaceSeparated else { return [] }
    let kinds: [String: FontMetrics.Decoration] = [
      "underline": .underline, "overline": .overline, "line-through": .strikethrough,
    ]
    return FontMetrics.Decoration.allCases.filter(words.compactMap { kinds[$0] }.contains).map { ($0, style) }
  }
}
