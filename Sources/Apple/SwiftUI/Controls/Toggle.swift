import LaminaRuntime

nonisolated public struct Toggle<Label: View>: View {
  private let isOn: Binding<Bool>
  private let label: Label

  public init(isOn: Binding<Bool>, @ViewBuilder label: () -> Label) {
    self.isOn = isOn
    self.label = label()
  }

  public init(_ title: LocalizedStringKey, isOn: Binding<Bool>) where Label == Text {
    self.init(isOn: isOn) { Text(title) }
  }
  @_disfavoredOverload public init(_ title: some StringProtocol, isOn: Binding<Bool>) where Label == Text {
    self.init(isOn: isOn) { Text(title) }
  }
  public init(_ configuration: ToggleStyleConfiguration) where Label == ToggleStyleConfiguration.Label {
    self.init(isOn: configuration.$isOn) { configuration.label }
  }

  public init(_ title: LocalizedStringKey, systemImage: String, isOn: Binding<Bool>)
  where Label == SwiftUI.Label<Text, Image> {
    self.init(isOn: isOn) { Label(title, systemImage: systemImage) }
  }

  public var body: some View {
    Composed { context in
      let label = context.given(VStack(alignment: .leading) { self.label })
      let configuration = ToggleStyleConfiguration(label: .init(content: label), isOn: isOn)
      if context.environment.place == .menu {
        MenuRow(isTicked: isOn.wrappedValue, label: label) { isOn.wrappedValue.toggle() }
      } else {
        context.styled(configuration) { SwitchToggleStyle().makeBody(configuration: $0) }
          .region(.toggle) { $0.value = isOn.wrappedValue ? "On" : "Off" }
          .describing(by: context.environment.labelsVisibility == .hidden ? label : nil) { $0.label = $1 ?? $0.label }
      }
    }
  }
}

extension Region.Role {
  package static let toggle = Self("toggle", isControl: true)
}

public struct ToggleStyleConfiguration {
  nonisolated public struct Label: View {
    let content: AnyView

    public var body: some View { content }
  }

  public let label: Label
  @Binding public var isOn: Bool
  public let isMixed = false
}

@MainActor @preconcurrency public protocol ToggleStyle {
  associatedtype Body: View
  typealias Configuration = ToggleStyleConfiguration
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

nonisolated public struct SwitchToggleStyle: ToggleStyle {
  private var tint: Color?

  public init() {}
  public init(tint: Color) { self.tint = tint }

  public func makeBody(configuration: Configuration) -> some View {
    LabelledControl(configuration.label) {
      Composed { context in
        let theme = Theme.current
        let onColor = tint ?? context.environment.tint ?? Color.green
        Capsule()
          .fill(AnyShapeStyle(erasing: configuration.isOn ? onColor : Color(theme.toggle.offColor)))
          .overlay(alignment: configuration.isOn ? .trailing : .leading) {
            Knob(shadowOpacity: theme.toggle.shadowOpacity).padding(theme.toggle.knobMargin)
          }
          .animation(.snappy(duration: 0.25), value: configuration.isOn)
          .clipShape(theme.hasGlass ? AnyShape(Rectangle().inset(by: -theme.toggle.size.height)) : AnyShape(Capsule()))
          .frame(size: theme.toggle.size)
          .flipping(configuration.$isOn)
          .padding(.trailing, -theme.toggle.overhang)
          .frame(height: context.environment.place == .list ? theme.toggle.heightInList : nil)
          .dimmedIfDisabled()
      }
    }
  }
}

nonisolated public struct DefaultToggleStyle: ToggleStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    SwitchToggleStyle().makeBody(configuration: configuration)
  }
}

nonisolated public struct ButtonToggleStyle: ToggleStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    let metrics = Theme.current.button
    configuration.label
      .foregroundStyle(.tint)
      .padding(by: metrics.padding)
      .background(TintWash(color: .tint).opacity(configuration.isOn ? 1 : 0), in: AnyShape(radius: metrics.radius))
      .dimmedIfDisabled()
      .flipping(configuration.$isOn)
  }
}

nonisolated extension ToggleStyle where Self == DefaultToggleStyle { public static var automatic: Self { Self() } }
nonisolated extension ToggleStyle where Self == SwitchToggleStyle { public static var `switch`: Self { Self() } }
nonisolated extension ToggleStyle where Self == ButtonToggleStyle { public static var button: Self { Self() } }

nonisolated extension View {
  fileprivate func flipping(_ isOn: Binding<Bool>) -> some View {
    Pressable(action: { isOn.wrappedValue.toggle() }, face: { _ in self })
  }

  public func toggleStyle(_ style: some ToggleStyle) -> some View {
    adding(style, for: ToggleStyleConfiguration.self) { $0.makeBody(configuration: $1) }
  }
}
