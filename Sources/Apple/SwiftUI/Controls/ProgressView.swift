extension Region.Role {
  package static let progress = Self("progress", isControl: true)
}

nonisolated public struct ProgressView<Label: View, CurrentValueLabel: View>: View {
  private let configuration: ProgressViewStyleConfiguration

  public init<Value: BinaryFloatingPoint>(
    value: Value?, total: Value = 1, @ViewBuilder label: () -> Label,
    @ViewBuilder currentValueLabel: () -> CurrentValueLabel
  ) {
    configuration = ProgressViewStyleConfiguration(
      fractionCompleted: value.map { total > 0 ? (0...total).fraction(at: $0) : 0 },
      label: label().unlessEmpty { .init(content: $0) },
      currentValueLabel: currentValueLabel().unlessEmpty { .init(content: $0) })
  }

  public init(_ configuration: ProgressViewStyleConfiguration)
  where
    Label == ProgressViewStyleConfiguration.Label, CurrentValueLabel == ProgressViewStyleConfiguration.CurrentValueLabel
  {
    self.configuration = configuration
  }

  public var body: some View {
    Composed { context in
      context.styled(configuration) { DefaultProgressViewStyle().makeBody(configuration: $0) }
    }
    .region(.progress) { $0.value = configuration.fractionCompleted?.asPercentage }
  }
}

nonisolated extension ProgressView where CurrentValueLabel == EmptyView {
  public init<Value: BinaryFloatingPoint>(value: Value?, total: Value = 1, @ViewBuilder label: () -> Label) {
    self.init(value: value, total: total, label: label, currentValueLabel: {})
  }

  public init() where Label == EmptyView { self.init(label: {}) }
  public init(@ViewBuilder label: () -> Label) { self.init(value: Double?.none, label: label) }
  public init<Value: BinaryFloatingPoint>(value: Value?, total: Value = 1) where Label == EmptyView {
    self.init(value: value, total: total, label: {})
  }
  public init(_ title: LocalizedStringKey) where Label == Text { self.init { Text(title) } }
  @_disfavoredOverload public init(_ title: some StringProtocol) where Label == Text { self.init { Text(title) } }

  public init<Value: BinaryFloatingPoint>(_ title: LocalizedStringKey, value: Value?, total: Value = 1)
  where Label == Text {
    self.init(value: value, total: total) { Text(title) }
  }

  @_disfavoredOverload public init<Value: BinaryFloatingPoint>(
    _ title: some StringProtocol, value: Value?, total: Value = 1
  ) where Label == Text {
    self.init(value: value, total: total) { Text(title) }
  }
}

public struct ProgressViewStyleConfiguration {
  nonisolated public struct Label: View {
    let content: AnyView

    public var body: some View { content }
  }

  nonisolated public struct CurrentValueLabel: View {
    let content: AnyView

    public var body: some View { content }
  }

  public let fractionCompleted: Double?
  public var label: Label?
  public var currentValueLabel: CurrentValueLabel?
}

@MainActor @preconcurrency public protocol ProgressViewStyle {
  associatedtype Body: View
  typealias Configuration = ProgressViewStyleConfiguration
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

nonisolated extension View {
  public func progressViewStyle(_ style: some ProgressViewStyle) -> some View {
    adding(style, for: ProgressViewStyleConfiguration.self) { $0.makeBody(configuration: $1) }
  }
}
