internal import LaminaLayout

nonisolated public struct ViewThatFits<Content: View>: View {
  private let axes: Axis.Set
  private let content: Content

  public init(in axes: Axis.Set = [.horizontal, .vertical], @ViewBuilder content: () -> Content) {
    self.axes = axes
    self.content = content()
  }

  public var body: some View {
    Primitive { context in
      let choices = context.children(of: content, along: nil)
      func choice(for proposal: Proposal) -> Element? {
        var ideal = proposal
        for axis in axes.axes { ideal[axis] = nil }
        return choices.first { choice in axes.axes.allSatisfy { choice.size(ideal)[$0] <= proposal[$0] ?? .infinity } }
          ?? choices.last
      }
      let chosen = Placer(in: context) { proposal in
        choice(for: proposal)?.size(proposal) ?? .zero
      } place: { _, site in
        choice(for: site.proposal)?.draw(at: site) ?? Output()
      }
      return [chosen]
    }
  }
}
