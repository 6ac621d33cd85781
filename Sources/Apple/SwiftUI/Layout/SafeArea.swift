internal import Lamina
internal import LaminaLayout
import LaminaRuntime

public struct SafeAreaRegions: OptionSet, Sendable {
  public let rawValue: UInt

  public init(rawValue: UInt) { self.rawValue = rawValue }

  public static let container = Self(rawValue: 1), keyboard = Self(rawValue: 2), all = Self(rawValue: 3)
}

extension Site {
  /// A site for what lies between bars at the top and bottom of `frame`.
  func between(top: Double, bottom: Double, of frame: Rect) -> Site {
    let inner = Rect(
      x: frame.minX, y: frame.minY + top, width: frame.width, height: max(frame.height - top - bottom, 0))
    var site = filling(inner)
    site.safeArea = (inner, extending(frame, into: .all))
    return site
  }
}

extension Element {
  /// Draws it in the middle of all that the site offers.
  func draw(centredAt site: Site) -> [Piece] {
    let own = size(site.proposal)
    let room = site.proposal.taken(ideal: own)
    return draw(
      at: site.at(Place(origin: Point(room.width - own.width, room.height - own.height) * 0.5, proposal: site.proposal))
    )
  }
}

nonisolated extension View {
  public func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all) -> some View {
    drawing { content, site, _ in
      let frame = content.frame(at: site)
      let extended = regions.contains(.container) ? site.extending(frame, into: edges) : frame
      guard extended != frame else { return content.draw(at: site) }
      var inner = site.filling(extended)
      inner.safeArea?.inner = extended
      return content.draw(centredAt: inner)
    }
  }

  public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View { ignoresSafeArea(edges: edges) }
  public func safeAreaPadding(_ insets: EdgeInsets) -> some View { inset(by: insets) }
  public func safeAreaPadding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
    inset(by: EdgeInsets(edges, length ?? 16))
  }
  public func safeAreaPadding(_ length: CGFloat) -> some View { safeAreaPadding(.all, length) }

  public func safeAreaInset(
    edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    let bar = VStack(content: content).zIndex(1).layoutPriority(1)
    return VStack(alignment: alignment, spacing: spacing) {
      if edge == .top { bar }
      self
      if edge == .bottom { bar }
    }
  }

  public func safeAreaInset(
    edge: HorizontalEdge, alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
    @ViewBuilder content: () -> some View
  ) -> some View {
    let bar = HStack(content: content).zIndex(1).layoutPriority(1)
    return HStack(alignment: alignment, spacing: spacing) {
      if edge == .leading { bar }
      self
      if edge == .trailing { bar }
    }
  }

  /// Padding that a scroll view's content shows in.
  private func inset(by insets: EdgeInsets) -> some View {
    inEnvironment { $0.controls.scrollOutset = insets }.padding(insets)
  }
}
