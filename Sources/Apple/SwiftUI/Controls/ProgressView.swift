nonisolated public struct ProgressView<Label: View, CurrentValueLabel: View>: View {
  private let configuration: ProgressViewStyleConfiguration

  public init<Value: BinaryFloatingPoint>(
    value: Value?, total: Value = 1, @ViewBuilder label: () -> Label,
    @ViewBuilder currentValueLabel: () -> CurrentValueLabel
  ) {
    configuration = ProgressViewStyleConfiguration(
      fractionCompleted: value.map { total > 0 ? (0...total).fraction(at: $0) : 0 }, label: label().erasedUnlessEmpty,
      currentValueLabel: currentValueLabel().erasedUnlessEmpty)
  }

  public init(_ configuration: ProgressViewStyleConfiguration) where Label == AnyView, CurrentValueLabel == AnyView {
    self.configuration = configuration
  }

  public var body: some View {
    composed {
      $0.styled(configuration, by: \.progressViews) { DefaultProgressViewStyle().makeBody(configuration: $0) }
    }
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
  public typealias Label = AnyView
  public typealias CurrentValueLabel = AnyView

  public let fractionCompleted: Double?
  public var label: Label?
  public var currentValueLabel: CurrentValueLabel?
}

@MainActor @preconcurrency public protocol ProgressViewStyle: SendableMetatype {
  associatedtype Body: View
  typealias Configuration = ProgressViewStyleConfiguration
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

nonisolated public struct DefaultProgressViewStyle: ProgressViewStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    if configuration.fractionCompleted == nil {
      CircularProgressViewStyle().makeBody(configuration: configuration)
    } else {
      LinearProgressViewStyle().makeBody(configuration: configuration)
    }
  }
}

nonisolated public struct LinearProgressViewStyle: ProgressViewStyle {
  private let tint: Color?

  public init(tint: Color? = nil) { self.tint = tint }

  public func makeBody(configuration: Configuration) -> some View {
    VStack(alignment: .leading, spacing: 4) {
      configuration.label
      Track(fraction: configuration.fractionCompleted ?? 0, thickness: 4).inEnvironment { $0.tint = tint ?? $0.tint }
      configuration.currentValueLabel?.font(.caption).foregroundStyle(.secondary)
    }
  }
}

nonisolated public struct CircularProgressViewStyle: ProgressViewStyle {
  private let tint: Color?

  private static let spokes = 8

  public init(tint: Color? = nil) { self.tint = tint }

  public func makeBody(configuration: Configuration) -> some View {
    withEnvironment { environment in
      let side: CGFloat = environment.controlSize == .large || environment.controlSize == .extraLarge ? 37 : 20
      let style = AnyShapeStyle(erasing: tint ?? environment.tint ?? Color.primary.opacity(0.45))
      VStack(spacing: 8) {
        ZStack {
          ForEach(0..<Self.spokes) { spoke in
            Capsule().fill(style.opacity(0.85 - 0.083 * Double(spoke))).frame(width: 0.33 * side, height: 0.13 * side)
              .offset(x: -0.335 * side).rotationEffect(.degrees(-360 * Double(spoke) / Double(Self.spokes)))
          }
        }.frame(width: side, height: side)
        configuration.label?.foregroundStyle(.secondary)
      }
    }
  }
}

nonisolated extension ProgressViewStyle where Self == DefaultProgressViewStyle {
  public static var automatic: Self { Self() }
}
nonisolated extension ProgressViewStyle where Self == LinearProgressViewStyle {
  public static var linear: Self { Self() }
}
nonisolated extension ProgressViewStyle where Self == CircularProgressViewStyle {
  public static var circular: Self { Self() }
}

nonisolated extension View {
  var erasedUnlessEmpty: AnyView? { self is EmptyView ? nil : AnyView(self) }

  public func progressViewStyle(_ style: some ProgressViewStyle) -> some View {
    adding(style, to: \.progressViews) { $0.makeBody(configuration: $1) }
  }
}
