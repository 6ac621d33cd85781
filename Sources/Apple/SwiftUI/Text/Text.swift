nonisolated public struct Text: View, Equatable, Sendable {
  public enum TruncationMode: Sendable { case head, tail, middle }
  public enum Case: Sendable { case uppercase, lowercase }

  public struct LineStyle: Hashable, Sendable {
    public enum Pattern: Sendable { case solid, dot, dash, dashDot, dashDotDot }

    let pattern: Pattern
    let color: Color?

    public init(pattern: Pattern = .solid, color: Color? = nil) {
      self.pattern = pattern
      self.color = color
    }

    public static let single = LineStyle()
  }

  /// Its closures are only ever called on the main thread.
  enum Content: @unchecked Sendable {
    case string(String)
    case key(LocalizedStringKey)
    case image(Image)
    case joined([Text])
    /// It depends on the locale, the time zone or the time.
    case formatted((EnvironmentValues) -> String)
  }

  /// A stretch in one look: characters, or an image.
  struct Run {
    var string = ""
    var image: Image?
    let look: TextLook
  }

  let content: Content
  private(set) var look = TextLook()

  init(content: Content, look: TextLook = TextLook()) {
    self.content = content
    self.look = look
  }

  public init(verbatim content: String) { self.content = .string(content) }
  @_disfavoredOverload public init(_ content: some StringProtocol) { self.content = .string(String(content)) }
  public init(_ key: LocalizedStringKey, tableName: String? = nil, bundle: Bundle? = nil, comment: StaticString? = nil)
  { content = .key(key) }
  public init(_ image: Image) { content = .image(image) }

  public static func + (first: Text, second: Text) -> Text { Text(content: .joined([first, second])) }
  public static func == (a: Text, b: Text) -> Bool { isSame(a.content, b.content) && isSame(a.look, b.look) }

  public var body: some View { Primitive { [TextElement(self, in: $0)] } }

  func runs(within outer: TextLook, in environment: EnvironmentValues) -> [Run] {
    let look = look.within(outer)
    switch content {
    case .string(let string): return [Run(string: string, look: look)]
    case .formatted(let format): return [Run(string: format(environment), look: look)]
    case .image(let image): return [Run(image: image, look: look)]
    case .key(let key): return key.texts.flatMap { $0.runs(within: look, in: environment) }
    case .joined(let texts): return texts.flatMap { $0.runs(within: look, in: environment) }
    }
  }

  public func font(_ font: Font?) -> Text { with(TextLook(font: font)) }
  public func fontWeight(_ weight: Font.Weight?) -> Text { with(TextLook(weight: weight)) }
  public func fontDesign(_ design: Font.Design?) -> Text { with(TextLook(design: design)) }
  public func fontWidth(_ width: Font.Width?) -> Text { with(TextLook(width: width)) }
  public func bold() -> Text { bold(true) }
  public func bold(_ isActive: Bool) -> Text { with(TextLook(isBold: isActive)) }
  public func italic() -> Text { italic(true) }
  public func italic(_ isActive: Bool) -> Text { with(TextLook(isItalic: isActive)) }
  public func monospaced(_ isActive: Bool = true) -> Text { fontDesign(isActive ? .monospaced : nil) }
  public func monospacedDigit() -> Text { with(TextLook(hasEvenDigits: true)) }
  public func foregroundColor(_ color: Color?) -> Text { with(TextLook(fill: color)) }
  public func foregroundStyle(_ style: some ShapeStyle) -> Text { with(TextLook(fill: style)) }
  public func kerning(_ kerning: CGFloat) -> Text { tracking(kerning) }
  public func tracking(_ tracking: CGFloat) -> Text { with(TextLook(tracking: tracking)) }
  public func baselineOffset(_ offset: CGFloat) -> Text { with(TextLook(baselineOffset: offset)) }

  public func underline(_ isActive: Bool = true, pattern: LineStyle.Pattern = .solid, color: Color? = nil) -> Text {
    with(TextLook(underline: TextLook.Line(isActive: isActive, pattern: pattern, color: color)))
  }

  public func strikethrough(_ isActive: Bool = true, pattern: LineStyle.Pattern = .solid, color: Color? = nil) -> Text {
    with(TextLook(strikethrough: TextLook.Line(isActive: isActive, pattern: pattern, color: color)))
  }

  /// What a text was told first stands, as with a view.
  private func with(_ outer: TextLook) -> Text { Text(content: content, look: look.within(outer)) }
}

nonisolated extension View {
  /// Words that cannot be seen, because they only stand for an empty label, take no room.
  func unless(empty title: Text) -> Modified {
    Modified { context in
      let runs = title.runs(within: TextLook(), in: context.environment)
      return runs.allSatisfy { $0.string.isEmpty && $0.image == nil } ? [] : context.elements(of: self)
    }
  }
}
