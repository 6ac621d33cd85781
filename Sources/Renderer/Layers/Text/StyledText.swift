import LaminaText

/// Text that is still to be shaped and laid out.
package struct StyledText: Sendable {
  package var runs: [TextRun] = []
  /// For each run. Nil takes the figure's fill.
  package var fills: [Paint?] = []
  package var style: TextStyle

  package init(style: TextStyle) { self.style = style }

  package init(_ string: String, style: TextStyle) {
    self.style = style
    append(TextRun(string, style: style.base), fill: nil)
  }

  package mutating func append(_ run: TextRun, fill: Paint?) {
    runs.append(run)
    fills.append(fill)
  }
}
