extension AttributedString {
  public struct MarkdownParsingOptions: Sendable {
    public enum InterpretedSyntax: Sendable { case full, inlineOnly, inlineOnlyPreservingWhitespace }
    public enum FailurePolicy: Sendable { case throwError, returnPartiallyParsedIfPossible }

    public var interpretedSyntax: InterpretedSyntax

    public init(
      allowsExtendedAttributes: Bool = false, interpretedSyntax: InterpretedSyntax = .full,
      failurePolicy: FailurePolicy = .throwError
    ) {
      self.interpretedSyntax = interpretedSyntax
    }
  }

  /// Only what is inline is read, which is all that `Text` shows.
  public init(markdown: String, options: MarkdownParsingOptions = .init(), baseURL: URL? = nil) throws {
    var source = markdown
    if options.interpretedSyntax == .full {
      // The marks of blocks go, and as on a phone nothing parts the blocks.
      source = source.replacing(/^[ \t]*(#{1,6}|[-*+>]|\d+\.) +/.anchorsMatchLineEndings(), with: "\n").replacing(
        /\n\s*\n\s*|^\n/, with: "")
      source = source.replacing("\n", with: " ")
    }
    self = Markdown.attributed(source)
  }

  public init(
    localized value: String.LocalizationValue, table: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil
  ) {
    self = Markdown.attributed(String(localized: value, table: table, bundle: bundle))
  }
}

enum MarkdownStyleAttribute: AttributedStringKey {
  typealias Value = Int
  static let name = "SwiftUI.MarkdownStyle"
}
