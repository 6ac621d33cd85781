import LaminaRuntime

nonisolated public struct DisclosureGroup<Label: View, Content: View>: View {
  /// Nil if the group keeps its own.
  private let isExpanded: Binding<Bool>?
  private let isOwnExpanded = State(wrappedValue: false)
  private let content: () -> Content
  private let label: Label

  public init(
    isExpanded: Binding<Bool>? = nil, @ViewBuilder content: @escaping () -> Content, @ViewBuilder label: () -> Label
  ) {
    self.isExpanded = isExpanded
    self.content = content
    self.label = label()
  }

  public init(
    _ title: LocalizedStringKey, isExpanded: Binding<Bool>? = nil, @ViewBuilder content: @escaping () -> Content
  ) where Label == Text {
    self.init(isExpanded: isExpanded, content: content) { Text(title) }
  }

  @_disfavoredOverload public init(
    _ title: some StringProtocol, isExpanded: Binding<Bool>? = nil, @ViewBuilder content: @escaping () -> Content
  ) where Label == Text {
    self.init(isExpanded: isExpanded, content: content) { Text(title) }
  }

  public var body: some View {
    let isExpanded = isExpanded ?? isOwnExpanded.projectedValue
    Composed { context in
      let configuration = DisclosureGroupStyleConfiguration(
        label: context.given(label), content: AnyView(Composed { [content] _ in content() }), isExpanded: isExpanded)
      context.styled(configuration) { AutomaticDisclosureGroupStyle().makeBody(configuration: $0) }
    }
  }
}

public struct DisclosureGroupStyleConfiguration {
  public typealias Label = AnyView
  public typealias Content = AnyView

  public let label: Label
  public let content: Content
  @Binding public var isExpanded: Bool
}

@MainActor @preconcurrency public protocol DisclosureGroupStyle {
  associatedtype Body: View
  typealias Configuration = DisclosureGroupStyleConfiguration
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

nonisolated public struct AutomaticDisclosureGroupStyle: DisclosureGroupStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    Composed { context in
      let shown = configuration.isExpanded ? configuration.content : nil
      let toggle = { withAnimation { configuration.isExpanded.toggle() } }
      let heading = LabelledControl(HStack { configuration.label }) {
        (shown == nil ? ControlMark.forward : .down).drawn()
      }
      .labelsVisibility(.visible)
      .button(action: toggle)
      .describing { $0.value = shown == nil ? "Collapsed" : "Expanded" }
      .fillingRow(with: RowTap(action: toggle))
      if context.environment.place == .list {
        heading
        shown.padding(.leading, Theme.current.list.indent)
      } else {
        VStack(spacing: 0) {
          heading
            .foregroundStyle(.tint)
            .padding(.vertical, Theme.current.grouping.disclosurePadding)
          VStack { shown }
        }
      }
    }
  }
}

nonisolated extension DisclosureGroupStyle where Self == AutomaticDisclosureGroupStyle {
  public static var automatic: Self { Self() }
}

nonisolated extension View {
  public func disclosureGroupStyle(_ style: some DisclosureGroupStyle) -> some View {
    adding(style, for: DisclosureGroupStyleConfiguration.self) { $0.makeBody(configuration: $1) }
  }
}
