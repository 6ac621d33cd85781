public enum TextAlignment: CaseIterable, Sendable { case leading, center, trailing }

nonisolated extension View {
  public func font(_ font: Font?) -> some View { environment(\.font, font) }
  public func fontWeight(_ weight: Font.Weight?) -> some View { environment(\.textLook.weight, weight) }
  public func fontDesign(_ design: Font.Design?) -> some View { environment(\.textLook.design, design) }
  public func fontWidth(_ width: Font.Width?) -> some View { environment(\.textLook.width, width) }
  public func bold(_ isActive: Bool = true) -> some View { environment(\.textLook.isBold, isActive) }
  public func italic(_ isActive: Bool = true) -> some View { environment(\.textLook.isItalic, isActive) }
  public func monospaced(_ isActive: Bool = true) -> some View { environment(\.textLook.isMonospaced, isActive) }
  public func monospacedDigit() -> some View { environment(\.textLook.hasEvenDigits, true) }
  public func kerning(_ kerning: CGFloat) -> some View { environment(\.textLook.kerning, kerning) }
  public func tracking(_ tracking: CGFloat) -> some View { environment(\.textLook.tracking, tracking) }
  public func baselineOffset(_ offset: CGFloat) -> some View { environment(\.textLook.baselineOffset, offset) }

  public func underline(_ isActive: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil)
    -> some View
  {
    environment(\.textLook.underline, TextLook.Line(isActive: isActive, pattern: pattern, color: color))
  }

  public func strikethrough(_ isActive: Bool = true, pattern: Text.LineStyle.Pattern = .solid, color: Color? = nil)
    -> some View
  {
    environment(\.textLook.strikethrough, TextLook.Line(isActive: isActive, pattern: pattern, color: color))
  }

  public func lineLimit(_ limit: Int?) -> some View { lines(least: 1, most: limit) }

  public func lineLimit(_ limit: Int, reservesSpace: Bool) -> some View {
    lines(least: reservesSpace ? limit : 1, most: limit)
  }

  public func lineLimit(_ limit: ClosedRange<Int>) -> some View {
    lines(least: limit.lowerBound, most: limit.upperBound)
  }

  public func lineLimit(_ limit: PartialRangeFrom<Int>) -> some View { lines(least: limit.lowerBound, most: nil) }
  public func lineLimit(_ limit: PartialRangeThrough<Int>) -> some View { lines(least: 1, most: limit.upperBound) }
  public func lineSpacing(_ spacing: CGFloat) -> some View { environment(\.lineSpacing, spacing) }

  public func multilineTextAlignment(_ alignment: TextAlignment) -> some View {
    environment(\.multilineTextAlignment, alignment)
  }

  public func truncationMode(_ mode: Text.TruncationMode) -> some View { environment(\.truncationMode, mode) }
  public func minimumScaleFactor(_ factor: CGFloat) -> some View { environment(\.minimumScaleFactor, factor) }
  public func allowsTightening(_ isAllowed: Bool) -> some View { environment(\.allowsTightening, isAllowed) }
  public func textCase(_ textCase: Text.Case?) -> some View { environment(\.textCase, textCase) }

  private func lines(least: Int, most: Int?) -> Modified<Self> {
    inEnvironment(given: [least, most]) {
      $0.leastLines = least
      $0.lineLimit = most
    }
  }
}

extension EnvironmentValues {
  /// Whether the lines beyond the limit are out of view, as in a field that scrolls, and not cut with an ellipsis.
  @Entry var scrollsPastLineLimit: Bool = false
}
