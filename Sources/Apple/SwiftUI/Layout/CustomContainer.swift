internal import Lamina
internal import LaminaLayout

/// The element of a program's own `Layout`.
final class CustomContainer<Custom: Layout>: ContainerElement, @unchecked Sendable {
  private let custom: CustomArranger<Custom>

  init(_ children: [Element], in context: Context, layout: Custom) {
    custom = CustomArranger(layout, of: children, in: context)
    super.init(children, in: context, arranger: custom)
    spacing = custom.spacing
    hasGuides = true
  }

  override func findPosition(of guide: Guide, for proposal: Proposal) -> Double? {
    custom.position(of: guide, in: size(proposal), for: proposal) ?? super.findPosition(of: guide, for: proposal)
  }
}

private final class CustomArranger<Custom: Layout>: Arranger {
  private let layout: Custom
  private let subviews: LayoutSubviews
  private let cache: Kept<Custom.Cache>

  init(_ layout: Custom, of children: [Element], in context: Context) {
    let subviews = LayoutSubviews(children, direction: context.environment.layoutDirection)
    var isNew = false
    cache = context.child("cache").stored {
      isNew = true
      return Kept(layout.makeCache(subviews: subviews))
    }
    if !isNew { layout.updateCache(&cache.value, subviews: subviews) }
    self.layout = layout
    self.subviews = subviews
  }

  var spacing: Spacing { layout.spacing(subviews: subviews, cache: &cache.value).core }

  func size(of items: [any LayoutItem], for proposal: Proposal) -> Size {
    Size(layout.sizeThatFits(proposal: ProposedViewSize(proposal), subviews: subviews, cache: &cache.value))
  }

  func places(of items: [any LayoutItem], in size: Size, for proposal: Proposal) -> [Place] {
    let bounds = CGRect(Rect(size: size))
    let proposal = ProposedViewSize(proposal)
    // One that is not placed lies in the middle.
    for subview in subviews {
      subview.place(at: CGPoint(x: bounds.midX, y: bounds.midY), anchor: .center, proposal: proposal)
    }
    layout.placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &cache.value)
    return subviews.map(\.chosen.value)
  }

  func position(of guide: Guide, in size: Size, for proposal: Proposal) -> Double? {
    let bounds = CGRect(Rect(size: size))
    let proposal = ProposedViewSize(proposal)
    let position =
      if guide.axis == .horizontal {
        layout.explicitAlignment(
          of: HorizontalAlignment(guide: guide), in: bounds, proposal: proposal, subviews: subviews, cache: &cache.value
        )
      } else {
        layout.explicitAlignment(
          of: VerticalAlignment(guide: guide), in: bounds, proposal: proposal, subviews: subviews, cache: &cache.value)
      }
    return position.map(Double.init)
  }
}
