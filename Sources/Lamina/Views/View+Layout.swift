import LaminaLayout

extension View {
  /// Offers the view a fixed width or height, and aligns it in that.
  public func frame(width: Double? = nil, height: Double? = nil, alignment: Alignment = .center) -> some View {
    frame(minWidth: width, maxWidth: width, minHeight: height, maxHeight: height, alignment: alignment)
  }

  /// Takes the offered room within limits, and aligns the view in it. Without a limit, that side follows the view.
  public func frame(
    minWidth: Double? = nil, maxWidth: Double? = nil, minHeight: Double? = nil, maxHeight: Double? = nil,
    alignment: Alignment = .center
  ) -> some View {
    arranged(
      by: FrameArranger(
        across: .init(least: minWidth, most: maxWidth), down: .init(least: minHeight, most: maxHeight),
        aligning: Guides(alignment.point)))
  }

  /// Adds room on some sides.
  public func padding(_ edges: Edge.Set = .all, _ length: Double = 16) -> some View {
    @Sendable func inset(_ edge: Edge.Set) -> Double { edges.contains(edge) ? length : 0 }
    return arranged(
      by: PaddingArranger(top: inset(.top), left: inset(.leading), bottom: inset(.bottom), right: inset(.trailing)))
  }

  /// Adds room on every side.
  public func padding(_ length: Double) -> some View { padding(.all, length) }

  /// Keeps a ratio of width to height; nil keeps the view's own.
  public func aspectRatio(_ ratio: Double? = nil, contentMode: ContentMode) -> some View {
    wrapping { child, environment in
      let layout = try child.layout(environment)
      let arranger = OfferArranger(aspectRatio: ratio, fills: contentMode == .fill)
      return Layout(size: { arranger.size(of: [layout], for: $0) }, layer: layout.layer)
    }
  }

  /// Keeps the view's aspect, as large as fits.
  public func scaledToFit() -> some View { aspectRatio(contentMode: .fit) }

  /// Keeps the view's aspect, as small as covers the room. It overflows unless it is clipped.
  public func scaledToFill() -> some View { aspectRatio(contentMode: .fill) }

  /// Puts the view's centre at a point of all the room that it is offered.
  public func position(x: Double = 0, y: Double = 0) -> some View {
    arranged(by: PositionArranger(center: Point(x, y)))
  }

  /// Puts the view's centre at a point of all the room that it is offered.
  public func position(_ point: Point) -> some View { position(x: point.x, y: point.y) }

  /// Fills the frame in front of the view.
  public func overlay(_ style: some ShapeStyle) -> some View { overlay(Rectangle().fill(style)) }

  /// Draws another view in front, which is offered this one's size.
  @_disfavoredOverload public func overlay(_ overlay: some View, alignment: Alignment = .center) -> some View {
    layered(with: overlay.node, alignment: alignment, inFront: true)
  }

  /// Draws other views in front, which are offered this one's size.
  public func overlay(alignment: Alignment = .center, @ViewBuilder content: () throws -> some View) rethrows
    -> some View
  {
    layered(with: try ZStack(alignment: alignment, content: content).node, alignment: alignment, inFront: true)
  }

  /// Fills the frame behind the view.
  public func background(_ style: some ShapeStyle) -> some View { background(style, in: Rectangle()) }

  /// Draws another view behind, which is offered this one's size.
  @_disfavoredOverload public func background(_ background: some View, alignment: Alignment = .center) -> some View {
    layered(with: background.node, alignment: alignment, inFront: false)
  }

  /// Draws other views behind, which are offered this one's size.
  public func background(alignment: Alignment = .center, @ViewBuilder content: () throws -> some View) rethrows
    -> some View
  {
    layered(with: try ZStack(alignment: alignment, content: content).node, alignment: alignment, inFront: false)
  }

  /// Fills a shape behind the view.
  public func background(_ style: some ShapeStyle, in shape: some Shape) -> some View { background(shape.fill(style)) }

  private func layered(with other: LayoutNode, alignment: Alignment, inFront: Bool) -> AnyView {
    mapLayer { layer, size, environment in
      let added = try other.layout(environment).placed(in: size, alignment: alignment)
      return Layer(stacking: inFront ? [layer, added] : [added, layer], size: size, in: environment)
    }
  }
}
