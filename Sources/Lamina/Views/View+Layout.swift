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
    let across = Extent(least: minWidth, most: maxWidth)
    let down = Extent(least: minHeight, most: maxHeight)
    return wrapping { child, environment in
      let layout = try child.layout(environment)
      return Layout { proposal in
        let own = layout.size(Proposal(width: across.offer(proposal.width), height: down.offer(proposal.height)))
        return Size(
          width: across.answer(offered: proposal.width, own: own.width),
          height: down.answer(offered: proposal.height, own: own.height))
      } layer: {
        try layout.placed(in: $0, alignment: alignment).held(size: $0, in: environment)
      }
    }
  }

  /// Adds room on some sides.
  public func padding(_ edges: Edge.Set = .all, _ length: Double = 16) -> some View {
    @Sendable func inset(_ edge: Edge.Set) -> Double { edges.contains(edge) ? length : 0 }
    let total = Point(inset(.leading) + inset(.trailing), inset(.top) + inset(.bottom))
    return wrapping { child, environment in
      let layout = try child.layout(environment)
      func inner(_ proposal: Proposal) -> Size {
        layout.size(
          Proposal(
            width: proposal.width.map { max($0 - total.x, 0) }, height: proposal.height.map { max($0 - total.y, 0) }))
      }
      return Layout {
        Size(width: inner($0).width + total.x, height: inner($0).height + total.y)
      } layer: { size in
        try layout.layer(inner(Proposal(size))).moved(by: Point(inset(.leading), inset(.top))).held(
          size: size, in: environment)
      }
    }
  }

  /// Adds room on every side.
  public func padding(_ length: Double) -> some View { padding(.all, length) }

  /// Keeps a ratio of width to height; nil keeps the view's own.
  public func aspectRatio(_ ratio: Double? = nil, contentMode: ContentMode) -> some View {
    wrapping { child, environment in
      let layout = try child.layout(environment)
      return Layout(
        size: { proposal in
          let ideal = layout.size(Proposal(width: nil, height: nil))
          let ratio = ratio ?? ideal.width / ideal.height
          let widths = [proposal.width, proposal.height.map { $0 * ratio }].compactMap { $0 }
          let width = (contentMode == .fit ? widths.min() : widths.max()) ?? ideal.width
          return layout.size(Proposal(width: width, height: width / ratio))
        }, layer: layout.layer)
    }
  }

  /// Keeps the view's aspect, as large as fits.
  public func scaledToFit() -> some View { aspectRatio(contentMode: .fit) }

  /// Keeps the view's aspect, as small as covers the room. It overflows unless it is clipped.
  public func scaledToFill() -> some View { aspectRatio(contentMode: .fill) }

  /// Puts the view's centre at a point of all the room that it is offered.
  public func position(x: Double = 0, y: Double = 0) -> some View {
    wrapping { child, environment in
      let layout = try child.layout(environment)
      return Layout { size in
        let centred = try layout.placed(in: size, alignment: .center)
        return try centred.moved(by: Point(x - size.width / 2, y - size.height / 2)).held(size: size, in: environment)
      }
    }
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

  private func layered(with other: Node, alignment: Alignment, inFront: Bool) -> AnyView {
    mapLayer { layer, size, environment in
      let added = try other.layout(environment).placed(in: size, alignment: alignment)
      return Layer(stacking: inFront ? [layer, added] : [added, layer], size: size, in: environment)
    }
  }
}

/// A frame's limits along one axis.
private struct Extent {
  var least, most: Double?

  private func limited(_ length: Double) -> Double { max(min(length, most ?? .infinity), least ?? 0) }

  func offer(_ offered: Double?) -> Double? { least != nil && least == most ? least : offered.map(limited) }

  func answer(offered: Double?, own: Double) -> Double {
    guard let offered else { return limited(own) }
    return limited(offered > own ? (most == nil ? own : offered) : (least == nil ? own : offered))
  }
}
