import LaminaRuntime

nonisolated public struct ControlGroup<Content: View>: View {
  private let content: Content

  public init(@ViewBuilder content: () -> Content) { self.content = content() }

  public var body: some View {
    Composed { context in
      let content = context.given(content)
      switch context.environment.place {
      case .bar: content
      case .menu: content.lacking("a group of controls in a menu", instead: "they are rows")
      default: strip(of: content)
      }
    }
  }

  private func strip(of content: some View) -> some View {
    let metrics = Theme.current.picker
    return HStack(spacing: 0) { content.frame(maxWidth: .infinity) }
      .font(.system(size: metrics.segmentTextSize, weight: .medium))
      .foregroundStyle(Color.primary)
      .environment(\.place, .bar)
      .frame(height: metrics.segmentHeight + 2 * metrics.segmentMargin)
      .background(Color(Theme.current.colors.tertiaryFill), in: AnyShape(radius: metrics.segmentRadius))
  }
}
