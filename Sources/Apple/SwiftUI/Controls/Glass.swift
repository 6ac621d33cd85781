import LaminaRuntime

public struct Glass: Equatable, Sendable {
  private(set) var color: Color?

  public static let regular = Glass()
  public static let clear = Glass(color: .clear)

  public func tint(_ color: Color?) -> Glass { Glass(color: color) }

  /// It only shows under a finger.
  public func interactive(_ isEnabled: Bool = true) -> Glass { self }
}

nonisolated extension View {
  /// On frosted glass, as the bars of iOS 26 are.
  func onGlass(in shape: some Shape = Capsule(), tint: Color? = nil) -> some View {
    let glass = Theme.current.glass
    return background {
      shape
        .fill(Color(glass.shadow))
        .blur(radius: glass.shadowRadius)
        .offset(y: glass.shadowOffset)
      shape.fill(.ultraThinMaterial)
      shape
        .fill(tint ?? Color(glass.veil))
        .stroke(Color(glass.rim))
    }
  }

  public func glassEffect(_ glass: Glass = .regular, in shape: some Shape = Capsule()) -> some View {
    onGlass(in: shape, tint: glass.color)
      .lacking("the refraction of glass", instead: "it is frosted")
  }
}

nonisolated public struct GlassEffectContainer<Content: View>: View {
  private let content: Content

  public init(spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) { self.content = content() }

  public var body: some View { content.lacking("the merging of glass shapes", instead: "each is drawn by itself") }
}
