import LaminaText

/// How the characters that stand directly in one element of a text look.
struct TextSpan {
  let style: SVGStyle
  let text: SVGTextStyle
  let run: RunStyle
  var baseline: Baseline?
  /// How far `baseline-shift` has raised it.
  var rise = 0.0
  /// Each is painted as the element that asked for it is.
  var decorations: [(kind: FontMetrics.Decoration, style: SVGStyle)] = []
  /// The controls of Unicode's bidirectional algorithm that go before and after its characters.
  var opening = "", closing = ""

  /// Takes what is not inherited in CSS's sense, but holds for all that is within an element.
  mutating func enter(_ element: Element, within outer: TextSpan?, metrics: () throws -> FontMetrics) rethrows {
    // SVG gives it only to what is within a text. Browsers also take it on a horizontal one, and charts rely on that.
    if outer != nil || !text.isVertical {
      baseline = element.property(.alignmentBaseline, Baseline.init) ?? outer?.baseline
    }
    decorations = (outer?.decorations ?? []) + element.decorations(style: style)
    // Likewise, Graphviz relies on a shift of a whole text.
    let shift =
      switch element.property(.baselineShift) {
      case "super": try metrics().superscriptHeight
      case "sub": try -metrics().subscriptDepth
      case let written: style.length(written, whole: style.fontSize) ?? 0
      }
    rise = (outer?.rise ?? 0) + shift
    let (open, close) = Self.controls(for: element.property(.unicodeBidi), isRightToLeft: text.isRightToLeft)
    opening = (outer?.opening ?? "") + open
    closing = close + (outer?.closing ?? "")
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

extension Element {
  /// The lines that it asks for.
  func decorations(style: SVGStyle) -> [(kind: FontMetrics.Decoration, style: SVGStyle)] {
    let kinds: [String: FontMetrics.Decoration] = [
      "underline": .underline, "overline": .overline, "line-through": .strikethrough,
    ]
    let words = (property(.textDecorationLine) ?? property(.textDecoration))?.spaceSeparated ?? []
    return FontMetrics.Decoration.allCases.filter(words.compactMap { kinds[$0] }.contains).map { ($0, style) }
  }
}
