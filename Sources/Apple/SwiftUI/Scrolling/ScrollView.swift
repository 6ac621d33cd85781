nonisolated public struct ScrollView<Content: View>: View {
  public var content: Content
  public var axes: Axis.Set

  /// No indicators are drawn, so `showsIndicators` changes no picture.
  public init(_ axes: Axis.Set = .vertical, showsIndicators: Bool = true, @ViewBuilder content: () -> Content) {
    self.axes = axes
    self.content = content()
  }

  public var body: some View {
    Primitive { context in
      [ScrollElement(along: axes, in: context) { $0.column(of: content) }]
    }
  }
}

public enum ContentMarginPlacement: Sendable { case automatic, scrollContent, scrollIndicators }
public enum ScrollBounceBehavior: Sendable { case automatic, always, basedOnSize }

extension EnvironmentValues {
  /// The edges that have been set.
  @Entry var contentMargins: [Edge: CGFloat] = [:]
  @Entry var hidesScrollBackground: Bool = false
  @Entry var clipsScrolling: Bool = true
  @Entry var scrollAnchor: UnitPoint = .topLeading
  /// Along these, content that fits does not move.
  @Entry var axesBouncingBySize: Axis.Set = []
  @Entry public var isScrollEnabled: Bool = true
}

nonisolated extension View {
  public func scrollContentBackground(_ visibility: Visibility) -> some View {
    environment(\.hidesScrollBackground, visibility == .hidden)
  }

  public func scrollClipDisabled(_ isDisabled: Bool = true) -> some View { environment(\.clipsScrolling, !isDisabled) }
  public func scrollDisabled(_ isDisabled: Bool) -> some View { environment(\.isScrollEnabled, !isDisabled) }

  public func scrollBounceBehavior(_ behavior: ScrollBounceBehavior, axes: Axis.Set = .vertical) -> some View {
    inEnvironment(given: (behavior, axes)) { values in
      let outer = values.axesBouncingBySize
      values.axesBouncingBySize = behavior == .basedOnSize ? outer.union(axes) : outer.subtracting(axes)
    }
  }

  public func defaultScrollAnchor(_ anchor: UnitPoint?) -> some View {
    environment(\.scrollAnchor, anchor ?? .topLeading)
  }

  public func contentMargins(_ length: CGFloat, for placement: ContentMarginPlacement = .automatic) -> some View {
    contentMargins(.all, length, for: placement)
  }

  public func contentMargins(
    _ edges: Edge.Set = .all, _ length: CGFloat?, for placement: ContentMarginPlacement = .automatic
  ) -> some View {
    contentMargins(length == nil ? [] : edges, EdgeInsets(.all, length ?? 0), for: placement)
  }

  public func contentMargins(
    _ edges: Edge.Set = .all, _ insets: EdgeInsets, for placement: ContentMarginPlacement = .automatic
  ) -> some View {
    let changed = placement == .scrollIndicators ? [] : Edge.allCases.filter { edges.contains(Edge.Set($0)) }
    return inEnvironment(given: (changed, insets)) { values in
      for edge in changed { values.contentMargins[edge] = insets[edge] }
    }
  }
}
