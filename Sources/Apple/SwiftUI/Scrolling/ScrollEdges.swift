import LaminaRuntime

/// What a scroll view has under the bars that it touches. It travels up to them as a report.
struct ScrollEdges: Equatable {
  /// How far the content has gone under the top one.
  var offset: CGFloat = 0
  var hasMoreBelow = false
  var ground: Color?

  /// Under a bar of glass, the content fades into its ground towards an edge of the screen.
  func fade(toward edge: UnitPoint) -> some View {
    let veil = ground?.opacity(Theme.current.glass.edgeOpacity) ?? .clear
    return LinearGradient(
      colors: [veil, veil.opacity(0)], startPoint: edge, endPoint: UnitPoint(x: edge.x, y: 1 - edge.y)
    )
    .ignoresSafeArea()
    .allowsHitTesting(false)
  }
}
