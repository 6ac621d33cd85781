internal import Lamina
internal import LaminaLayout

public protocol Layout: Animatable, SendableMetatype {
  associatedtype Cache = Void
  typealias Subviews = LayoutSubviews

  static var layoutProperties: LayoutProperties { get }
  func makeCache(subviews: Subviews) -> Cache
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize
  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache)
}

extension Layout where Cache == Void {
  public func makeCache(subviews: Subviews) {}
}

extension Layout {
  public static var layoutProperties: LayoutProperties { LayoutProperties() }

  public func callAsFunction(@ViewBuilder _ content: () -> some View) -> some View {
    Modified { [content = content()] context in
      let layout = (self as? AnyLayout)?.base ?? self
      // The content's place does not depend on the layout's type, so that its state survives a change of layout.
      let children = context.child(.index(0)).children(of: content, along: layout.axis)
      return [
        Container(children, in: context, arranger: layout.arranger(in: context.child(.index(1))), axis: layout.axis)
      ]
    }
  }

  fileprivate var axis: LayoutAxis? { Self.layoutProperties.stackOrientation?.core }

  fileprivate func arranger(in context: Context) -> any Arranger {
    (self as? any BuiltInLayout)?.arranger
      ?? CustomArranger(context.animated(self), direction: context.environment.layoutDirection)
  }
}

public struct LayoutProperties: Sendable {
  public var stackOrientation: Axis?

  public init() {}
  init(_ axis: Axis) { stackOrientation = axis }
}

private final class CustomArranger<Custom: Layout>: Arranger {
  private let layout: Custom
  private let direction: LayoutDirection
  private var cache: Custom.Cache?

  init(_ layout: Custom, direction: LayoutDirection) {
    self.layout = layout
    self.direction = direction
  }

  func size(of items: [any LayoutItem], for proposal: Proposal) -> Size {
    Size(
      using(LayoutSubviews(items, direction: direction)) {
        layout.sizeThatFits(proposal: ProposedViewSize(proposal), subviews: $0, cache: &$1)
      })
  }

  func places(of items: [any LayoutItem], in size: Size, for proposal: Proposal) -> [Place] {
    using(LayoutSubviews(items, direction: direction)) { subviews, cache in
      let bounds = CGRect(Rect(size: size))
      // One that is not placed lies in the middle.
      for subview in subviews {
        subview.place(
          at: CGPoint(x: bounds.midX, y: bounds.midY), anchor: .center, proposal: ProposedViewSize(proposal))
      }
      layout.placeSubviews(in: bounds, proposal: ProposedViewSize(proposal), subviews: subviews, cache: &cache)
      return subviews.map(\.chosen.value)
    }
  }

  private func using<Result>(_ subviews: LayoutSubviews, _ body: (LayoutSubviews, inout Custom.Cache) -> Result)
    -> Result
  {
    var current = cache ?? layout.makeCache(subviews: subviews)
    defer { cache = current }
    return body(subviews, &current)
  }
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
