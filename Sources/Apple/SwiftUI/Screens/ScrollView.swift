internal import Lamina
internal import LaminaLayout
import LaminaRuntime

/// The size of what a scroll view shows. Its content is measured before that is known, so this is the last pass's.
final class ScrollContainer {
  var room: Size?
}

/// Nothing has scrolled in a picture, so this shows the start of its content.
nonisolated public struct ScrollView<Content: View>: View {
  public var content: Content
  public var axes: Axis.Set

  public init(_ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content) {
    self.axes = axes
    self.content = content()
  }

  public var body: some View {
    Primitive { context in
      let container = context.stored { ScrollContainer() }
      let inner = VStack { content }.padding(context.controls.scrollMargins).inEnvironment {
        $0.scrollContainer = container
        $0.controls.scrollMargins = EdgeInsets()
        $0.controls.scrollOutset = EdgeInsets()
      }
      let scrolled = context.child(.index(0)).elements(of: inner)[0]
      return [
        Deferred(in: context) {
          size(of: scrolled, for: $0)
        } draw: {
          draw(scrolled, in: $0, at: $1, container, context)
        }
      ]
    }
  }

  private func offer(_ proposal: Proposal) -> Proposal {
    Proposal(
      width: axes.contains(.horizontal) ? nil : proposal.width, height: axes.contains(.vertical) ? nil : proposal.height
    )
  }

  private func size(of scrolled: Element, for proposal: Proposal) -> Size {
    let own = scrolled.size(offer(proposal))
    return Size(
      width: axes.contains(.horizontal) ? proposal.width ?? own.width : own.width,
      height: axes.contains(.vertical) ? proposal.height ?? own.height : own.height)
  }

  private func draw(
    _ scrolled: Element, in frame: Rect, at site: Site, _ container: ScrollContainer, _ context: Context
  ) -> [Piece] {
    let room = site.proposal.taken(ideal: frame.size)
    if container.room ?? context.host.room != room { context.host.invalidate() }
    container.room = room
    let offer = offer(site.proposal)
    let own = scrolled.size(offer)
    let spare = Size(width: frame.width - own.width, height: frame.height - own.height)
    // Content that scrolls both ways is centred while it fits.
    let centring = axes == [.horizontal, .vertical] ? Point(max(spare.width, 0), max(spare.height, 0)) * 0.5 : .zero
    let anchor = context.controls.scrollAnchor
    var inner = site.at(
      Place(origin: centring + Point(anchor.x * spare.width, anchor.y * spare.height), proposal: offer))
    let outset = context.controls.scrollOutset
    let grown = Rect(
      x: frame.minX - outset.leading, y: frame.minY - outset.top, width: frame.width + outset.leading + outset.trailing,
      height: frame.height + outset.top + outset.bottom)
    let visible = site.extending(grown, into: .all)
    inner.name(CoordinateSpace.scrollViewName, frame: frame)
    inner.safeArea = nil
    let pieces = scrolled.draw(at: inner)
    return context.controls.clipsScrolling ? pieces.clipped(to: CorePath(context.shown(visible))) : pieces
  }
}

public struct ScrollViewProxy {
  public func scrollTo(_ id: some Hashable, anchor: UnitPoint? = nil) {
    Device.current.warn(notDrawn: "scrolling with scrollTo")
  }
}

nonisolated public struct ScrollViewReader<Content: View>: View {
  public var content: (ScrollViewProxy) -> Content

  public init(@ViewBuilder content: @escaping (ScrollViewProxy) -> Content) { self.content = content }

  public var body: some View { content(ScrollViewProxy()) }
}

public enum ContentMarginPlacement: Sendable { case automatic, scrollContent, scrollIndicators }

public enum ScrollTransitionPhase: Sendable {
  case topLeading, identity, bottomTrailing

  public var isIdentity: Bool { self == .identity }
  public var value: Double { self == .topLeading ? -1 : self == .identity ? 0 : 1 }
}

public struct ScrollTransitionConfiguration: Sendable {
  public static let identity = Self(), animated = Self(), interactive = Self()

  public static func animated(_ animation: Animation = .default) -> Self { Self() }
  public static func interactive(timingCurve: UnitCurve = .easeInOut) -> Self { Self() }
  public func animation(_ animation: Animation) -> Self { self }
  public func threshold(_ threshold: Threshold) -> Self { self }

  public enum Threshold: Sendable {
    case centered, hidden
    case visible(Double)
  }
}

nonisolated extension View {
  public func scrollContentBackground(_ visibility: Visibility) -> some View {
    environment(\.controls.hidesScrollBackground, visibility == .hidden)
  }
  public func scrollClipDisabled(_ isDisabled: Bool = true) -> some View {
    environment(\.controls.clipsScrolling, !isDisabled)
  }
  public func defaultScrollAnchor(_ anchor: UnitPoint?) -> some View {
    environment(\.controls.scrollAnchor, anchor ?? .topLeading)
  }
  public func contentMargins(_ length: CGFloat, for placement: ContentMarginPlacement = .automatic) -> some View {
    contentMargins(.all, length, for: placement)
  }

  public func contentMargins(_ edges: Edge.Set, _ length: CGFloat?, for placement: ContentMarginPlacement = .automatic)
    -> some View
  {
    inEnvironment { if placement != .scrollIndicators { $0.controls.scrollMargins = EdgeInsets(edges, length ?? 0) } }
  }

  public func scrollPosition(id: Binding<(some Hashable)?>, anchor: UnitPoint? = nil) -> some View {
    warning(notDrawn: "a scroll position", if: id.wrappedValue != nil)
  }

  /// A view that reaches beyond its scroll view is drawn in the phase of that edge.
  public func scrollTransition(
    _ configuration: ScrollTransitionConfiguration = .interactive, axis: Axis? = nil,
    transition: @escaping (EmptyVisualEffect, ScrollTransitionPhase) -> some VisualEffect
  ) -> some View {
    visualEffect { content, proxy in
      let own = CGRect(origin: .zero, size: proxy.size)
      let visible = proxy.bounds(of: .scrollView) ?? own
      return transition(
        content,
        visible.contains(CGPoint(x: own.midX, y: own.midY))
          ? .identity : own.minX < visible.minX || own.minY < visible.minY ? .topLeading : .bottomTrailing)
    }
  }
}
