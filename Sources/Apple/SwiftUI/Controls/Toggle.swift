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
  public init(_ configuration: ToggleStyleConfiguration) where Label == AnyView {
    self.init(isOn: configuration.$isOn) { configuration.label }
  }

  public init(_ title: LocalizedStringKey, systemImage: String, isOn: Binding<Bool>)
  where Label == SwiftUI.Label<Text, Image> {
    self.init(isOn: isOn) { Label(title, systemImage: systemImage) }
  }

  public var body: some View {
    composed { context in
      let configuration = ToggleStyleConfiguration(
        label: context.given(VStack(alignment: .leading) { label }), isOn: isOn)
      context.styled(configuration, by: \.toggles) { SwitchToggleStyle().makeBody(configuration: $0) }
    }
  }
}

public struct ToggleStyleConfiguration {
  public typealias Label = AnyView

  public let label: Label
  @Binding public var isOn: Bool
  public let isMixed = false
}

@MainActor @preconcurrency public protocol ToggleStyle: SendableMetatype {
  associatedtype Body: View
  typealias Configuration = ToggleStyleConfiguration
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

nonisolated public struct SwitchToggleStyle: ToggleStyle {
  private var tint: Color?

  public init() {}
  public init(tint: Color) { self.tint = tint }

  public func makeBody(configuration: Configuration) -> some View {
    labelled(configuration.label) {
      withEnvironment { environment in
        Capsule().fill(
          AnyShapeStyle(erasing: configuration.isOn ? tint ?? environment.tint ?? Color.green : Color.fills[1])
        )
        .overlay(alignment: configuration.isOn ? .trailing : .leading) { Knob().padding(2.5) }
        .frame(width: 66, height: 30).frame(height: environment.controls.place == .list ? 22 : nil).dimmedIfDisabled()
      }
    }
  }
}

public typealias DefaultToggleStyle = SwitchToggleStyle

nonisolated public struct ButtonToggleStyle: ToggleStyle {
  public init() {}

  public func makeBody(configuration: Configuration) -> some View {
    configuration.label.foregroundStyle(.tint).padding(.horizontal, 12).padding(.vertical, 7)
      .background(.tint.opacity(configuration.isOn ? 0.18 : 0), in: Capsule())
  }
}

nonisolated extension ToggleStyle where Self == SwitchToggleStyle {
  public static var automatic: Self { Self() }
  public static var `switch`: Self { Self() }
}

nonisolated extension ToggleStyle where Self == ButtonToggleStyle { public static var button: Self { Self() } }

nonisolated extension View {
  public func toggleStyle(_ style: some ToggleStyle) -> some View {
    adding(style, to: \.toggles) { $0.makeBody(configuration: $1) }
  }
}
