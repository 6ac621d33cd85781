import LaminaRuntime

nonisolated public struct LabeledContent<Label: View, Content: View>: View {
  private let label: Label
  private let content: Content

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    self.label = label()
    self.content = content()
  }

  public init(_ title: LocalizedStringKey, @ViewBuilder content: () -> Content) where Label == Text {
    self.init(content: content) { Text(title) }
  }

  @_disfavoredOverload public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content)
  where Label == Text {
    self.init(content: content) { Text(title) }
  }

  public init(_ title: LocalizedStringKey, value: some StringProtocol) where Label == Text, Content == Text {
    self.init(title) { Text(value) }
  }

  @_disfavoredOverload public init(_ title: some StringProtocol, value: some StringProtocol)
  where Label == Text, Content == Text {
    self.init(title) { Text(value) }
  }

  public init<Style: FormatStyle>(_ title: LocalizedStringKey, value: Style.FormatInput, format: Style)
  where Label == Text, Content == Text, Style.FormatOutput == String {
    self.init(title) { Text(value, format: format) }
  }

  @_disfavoredOverload public init<Style: FormatStyle>(
    _ title: some StringProtocol, value: Style.FormatInput, format: Style
  )
  where Label == Text, Content == Text, Style.FormatOutput == String {
    self.init(title) { Text(value, format: format) }
  }

  public init(_ configuration: LabeledContentStyleConfiguration) where Label == AnyView, Content == AnyView {
    self.init(content: { configuration.content }, label: { configuration.label })
  }

  public var body: some View {
    Composed { context in
      let configuration = LabeledContentStyleConfiguration(
        label: context.given(label), content: context.given(content), isText: Content.self == Text.self)
      context.styled(configuration) { AutomaticLabeledContentStyle().makeBody(configuration: $0) }
    }
  }
}

public struct LabeledContentStyleConfiguration {
  public typealias Label = AnyView
  public typealias Content = AnyView

  public let label: Label
  public let content: Content
  fileprivate let isText: Bool
}

@MainActor @preconcurrency public protocol LabeledContentStyle {
  associatedtype Body: View
  typealias Configuration = LabeledContentStyleConfiguration
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

nonisolated public struct AutomaticLabeledContentStyle: LabeledContentStyle {
  public init() {}

  /// Words that do not fit beside the label go below it.
  public func makeBody(configuration: Configuration) -> some View {
    Composed { context in
      let content = configuration.content.foregroundStyle(.secondary)
      if configuration.isText, context.environment.labelsVisibility != .hidden {
        ViewThatFits(in: .horizontal) {
          LabelledControl(configuration.label) { content }
          VStack(alignment: .leading, spacing: Theme.current.grouping.gapInStackedContent) {
            configuration.label
            content
          }
          .frame(maxWidth: .infinity, alignment: .leading)
        }
      } else {
        LabelledControl(configuration.label) { content }
      }
    }
  }
}

nonisolated extension LabeledContentStyle where Self == AutomaticLabeledContentStyle {
  public static var automatic: Self { Self() }
}

nonisolated extension View {
  public func labeledContentStyle(_ style: some LabeledContentStyle) -> some View {
    adding(style, for: LabeledContentStyleConfiguration.self) { $0.makeBody(configuration: $1) }
  }
}
