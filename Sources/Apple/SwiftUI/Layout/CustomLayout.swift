internal import LaminaLayout

public protocol Layout: Animatable, SendableMetatype {
  associatedtype Cache = Void
  typealias Subviews = LayoutSubviews

  static var layoutProperties: LayoutProperties { get }

  func makeCache(subviews: Subviews) -> Cache
  func updateCache(_ cache: inout Cache, subviews: Subviews)
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize
  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache)
  func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing

  func explicitAlignment(
    of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) -> CGFloat?

  func explicitAlignment(
    of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) -> CGFloat?
}

extension Layout where Cache == Void {
  public func makeCache(subviews: Subviews) {}
}

extension Layout {
  public static var layoutProperties: LayoutProperties { LayoutProperties() }

  public func updateCache(_ cache: inout Cache, subviews: Subviews) { cache = makeCache(subviews: subviews) }

  public func spacing(subviews: Subviews, cache: inout Cache) -> ViewSpacing {
    ViewSpacing(core: Spacing(around: subviews.map(\.element), along: axis))
  }

  public func explicitAlignment(
    of guide: HorizontalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) -> CGFloat? { nil }

  public func explicitAlignment(
    of guide: VerticalAlignment, in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache
  ) -> CGFloat? { nil }

  public func callAsFunction(@ViewBuilder _ content: () -> some View) -> some View {
    let content = content()
    return content.modified { context in
      let layout = (self as? AnyLayout)?.base ?? self
      // The content's place does not depend on the layout's type, so that its state survives a change of layout.
      var place = context.child("content")
      place.inputs.revision = context.givenRevision
      return [layout.container(of: place.children(of: content, along: layout.axis), in: context)]
    }
  }

  fileprivate var axis: LayoutAxis? { Self.layoutProperties.stackOrientation?.core }

  fileprivate func container(of children: [Element], in context: Context) -> ContainerElement {
    if let builtIn = self as? any BuiltInLayout {
      return ContainerElement(children, in: context, arranger: builtIn.arranger, axis: axis)
    }
    return CustomContainer(children, in: context, layout: context.child("layout").animated(self))
  }
}

public struct LayoutProperties: Sendable {
  public var stackOrientation: Axis?

  public init() {}
  init(_ axis: Axis) { stackOrientation = axis }
}

public struct AnyLayout: Layout {
  fileprivate let base: any Layout

  public init(_ layout: some Layout) { base = (layout as? AnyLayout)?.base ?? layout }

  public func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    func size(_ layout: some Layout) -> CGSize {
      var cache = layout.makeCache(subviews: subviews)
      return layout.sizeThatFits(proposal: proposal, subviews: subviews, cache: &cache)
    }
    return size(base)
  }

  public func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
    func place(_ layout: some Layout) {
      var cache = layout.makeCache(subviews: subviews)
      layout.placeSubviews(in: bounds, proposal: proposal, subviews: subviews, cache: &cache)
    }
    place(base)
  }
}
