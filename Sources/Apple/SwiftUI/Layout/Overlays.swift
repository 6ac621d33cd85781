internal import Lamina
internal import LaminaLayout

extension Element {
  /// Draws it as an overlay or a background of `base` is: aligned with it, and offered its size unless told otherwise.
  func draw(over base: Element, at site: Site, alignment: Alignment, offering given: Proposal? = nil) -> Output {
    let offer = given ?? Proposal(base.size(site.proposal))
    let origin = alignment.guides.point(of: base, for: site.proposal) - alignment.guides.point(of: self, for: offer)
    let place = Place(origin: origin, proposal: offer)
    return draw(at: site.at(mirrored(place, in: base.size(site.proposal).width, for: context.environment)))
  }
}

nonisolated extension View {
  /// Draws the view together with another, which takes no part in layout.
  func paired(
    with other: some View, alignment: Alignment, kind: String = #function,
    _ combine: @escaping (_ own: Output, _ other: Output) -> Output
  ) -> Modified<Self> {
    eachElement(kind: kind) { content, context in
      let other = context.child("other").overlapping(other, alignment: alignment)
      return Wrapper(content, in: context) { site in
        combine(content.draw(at: site), other.draw(over: content, at: site, alignment: alignment))
      }
    }
  }

  public func overlay<Overlay: View>(alignment: Alignment = .center, @ViewBuilder content: () -> Overlay) -> some View {
    paired(with: content(), alignment: alignment) { $0 + $1 }
  }

  public func background<Background: View>(alignment: Alignment = .center, @ViewBuilder content: () -> Background)
    -> some View
  {
    paired(with: content(), alignment: alignment) { $1 + $0 }
  }

  @_disfavoredOverload
  public func overlay(_ overlay: some View, alignment: Alignment = .center) -> some View {
    self.overlay(alignment: alignment) { overlay }
  }

  @_disfavoredOverload
  public func background(_ background: some View, alignment: Alignment = .center) -> some View {
    self.background(alignment: alignment) { background }
  }

  public func overlay(_ style: some ShapeStyle, ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
    overlay { Rectangle().fill(style).ignoresSafeArea(edges: edges) }
  }

  public func background(_ style: some ShapeStyle, ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
    background { Rectangle().fill(style).ignoresSafeArea(edges: edges) }
  }

  public func overlay(_ style: some ShapeStyle, in shape: some Shape, fillStyle: FillStyle = FillStyle()) -> some View {
    overlay { shape.fill(style, style: fillStyle) }
  }

  public func background(_ style: some ShapeStyle, in shape: some Shape, fillStyle: FillStyle = FillStyle())
    -> some View
  {
    background { shape.fill(style, style: fillStyle) }
  }

  public func background(ignoresSafeAreaEdges edges: Edge.Set = .all) -> some View {
    background(BackgroundStyle(), ignoresSafeAreaEdges: edges)
  }

  public func background(in shape: some Shape, fillStyle: FillStyle = FillStyle()) -> some View {
    background(BackgroundStyle(), in: shape, fillStyle: fillStyle)
  }

  public func border(_ style: some ShapeStyle, width: CGFloat = 1) -> some View {
    overlay { Rectangle().strokeBorder(style, lineWidth: width) }
  }
}
