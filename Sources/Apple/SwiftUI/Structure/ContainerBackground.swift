public struct ContainerBackgroundPlacement: Hashable, Sendable {
  private let name: String

  public init(_name: String) { name = _name }

  public static let navigation = Self(_name: "navigation")
  public static let navigationSplitView = navigation
  public static let tabView = navigation
}

/// It travels up to a container of another framework's.
public enum _ContainerBackgroundKey: PreferenceKey {
  public static var defaultValue: AnyView? { nil }

  public static func reduce(value: inout AnyView?, nextValue: () -> AnyView?) { value = value ?? nextValue() }
}

nonisolated extension View {
  public func containerBackground(_ style: some ShapeStyle, for container: ContainerBackgroundPlacement) -> some View {
    containerBackground(for: container) { Rectangle().fill(style) }
  }

  @ViewBuilder public func containerBackground(
    for container: ContainerBackgroundPlacement, alignment: Alignment = .center, @ViewBuilder content: () -> some View
  ) -> some View {
    let ground = Color.clear.background(alignment: alignment, content: content)
    if container == .navigation {
      frame(maxWidth: .infinity, maxHeight: .infinity).background { ground.ignoresSafeArea() }
    } else {
      preference(key: _ContainerBackgroundKey.self, value: AnyView(ground))
    }
  }
}
