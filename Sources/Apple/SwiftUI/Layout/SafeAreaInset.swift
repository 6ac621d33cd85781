internal import Lamina
internal import LaminaLayout
import LaminaRuntime

nonisolated extension View {
  public func safeAreaPadding(_ insets: EdgeInsets) -> some View {
    eachElement { content, context in
      InsetElement(content, in: context) { _ in insets.onScreen(in: context.environment) }
    }
  }

  public func safeAreaPadding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
    safeAreaPadding(EdgeInsets(edges, length ?? Theme.current.layout.padding))
  }

  public func safeAreaPadding(_ length: CGFloat) -> some View { safeAreaPadding(.all, length) }

  public func safeAreaInset(
    edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    let alignment = Alignment(horizontal: alignment, vertical: edge == .top ? .top : .bottom)
    return inset(by: VStack(content: content), at: edge == .top ? .top : .bottom, alignment, spacing: spacing)
  }

  public func safeAreaInset(
    edge: HorizontalEdge, alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    let alignment = Alignment(horizontal: edge == .leading ? .leading : .trailing, vertical: alignment)
    return inset(by: HStack(content: content), at: edge == .leading ? .leading : .trailing, alignment, spacing: spacing)
  }

  private func inset(by bar: some View, at edge: Edge, _ alignment: Alignment, spacing: CGFloat?) -> some View {
    eachElement { content, context in
      let bar = context.child("bar").overlapping(bar)
      let inset = InsetElement(content, in: context) { proposal in
        let thickness = bar.size(proposal)[edge.axis]
        let gap = thickness > 0 ? spacing ?? Spacing.usualGap : 0
        return EdgeInsets(Edge.Set(edge), thickness + gap).onScreen(in: context.environment)
      }
      return Wrapper(inset, in: context) { site in
        inset.draw(at: site) + bar.draw(over: inset, at: site, alignment: alignment, offering: site.proposal)
      }
    }
  }
}

/// Content with room beside it, which is part of its safe area.
private final class InsetElement: Element, @unchecked Sendable {
  private let content: Element
  private let insets: (Proposal) -> Insets

  init(_ content: Element, in context: Context, insets: @escaping (Proposal) -> Insets) {
    self.content = content
    self.insets = insets
    super.init(modifying: content, in: context)
  }

  override func measure(_ proposal: Proposal) -> Size {
    let insets = insets(proposal)
    return content.size(proposal.inset(by: insets)).outset(by: insets)
  }

  override func output(at site: Site) -> Output {
    let insets = insets(site.proposal)
    var inner = site.inset(frame(at: site), by: insets)
    inner.proposal = site.proposal.inset(by: insets)
    return content.draw(at: inner)
  }
}
