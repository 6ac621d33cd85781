extension View {
  /// Draws a line inside the view's frame.
  public func border(_ style: some ShapeStyle, width: Double = 1) -> some View {
    styled { $0.border = Layer.Border(style.paint(in: $1), width: width) }
  }

  /// Fades the view as one group.
  public func opacity(_ opacity: Double) -> some View { styled { layer, _ in layer.opacity = opacity } }

  /// Keeps the view's room, and draws nothing.
  public func hidden() -> some View { styled { layer, _ in layer.isHidden = true } }

  /// Adds an amount from -1 to 1 to each colour channel.
  public func brightness(_ amount: Double) -> some View { styled { layer, _ in layer.brightness = amount } }

  /// Sets how the view combines with what is behind it.
  public func blendMode(_ mode: BlendMode) -> some View { styled { layer, _ in layer.blendMode = mode } }

  /// Blurs the view by a Gaussian whose sigma is `radius`.
  public func blur(radius: Double) -> some View { styled { layer, _ in layer.blur = radius } }

  /// Applies CSS's filter functions, in order.
  public func effects(_ effects: [Layer.Effect]) -> some View { styled { layer, _ in layer.effects = effects } }

  /// Applies CSS's filter functions to what lies behind the view, within its frame: frosted glass.
  public func backdrop(_ effects: [Layer.Effect], cornerRadius: Double = 0) -> some View {
    styled { layer, _ in
      layer.backdrop = effects
      layer.cornerRadius = cornerRadius
    }
  }

  /// Sets where the view and what is behind it are kept. It acts on all of the nearest `compositingGroup`.
  public func compositing(_ compositing: Compositing) -> some View {
    styled { layer, _ in layer.compositing = compositing }
  }

  /// Adds a shadow whose sigma is `radius`. After `extruded` and any layout, it falls on a ground `elevation` below the solid.
  public func shadow(
    color: Color = Color(white: 0, opacity: 1 / 3), radius: Double, x: Double = 0, y: Double = 0, elevation: Double = 0
  ) -> some View {
    mapLayer { layer, size, environment in
      let shadow = Layer.Shadow(color: color, blur: radius, offset: Point(x, y), elevation: elevation)
      return layer.castingOnGround(shadow) ?? layer.held(size: size, in: environment) { $0.shadow = shadow }
    }
  }

  /// Cuts the view to a shape that fills its frame.
  public func clipShape(_ shape: some Shape, style: FillStyle = FillStyle()) -> some View {
    styled { $0.clipPath = (shape.path(in: Rect(size: $1)), style.rule) }
  }

  /// Cuts the view to its frame.
  public func clipped() -> some View { clipShape(Rectangle()) }

  /// Cuts the view to its frame with rounded corners.
  public func cornerRadius(_ radius: Double) -> some View {
    clipShape(RoundedRectangle(cornerRadius: radius, style: .circular))
  }

  /// Multiplies the view by the alpha of another, which is offered its size.
  public func mask(_ mask: some View, alignment: Alignment = .center) -> some View {
    mapLayer { [mask = mask.node] layer, size, environment in
      try Layer(holding: [layer], size: size, in: environment).with {
        $0.mask = try mask.layout(environment).placed(in: size, alignment: alignment)
      }
    }
  }

  /// Multiplies the view by the alpha of others, which are offered its size.
  public func mask(alignment: Alignment = .center, @ViewBuilder content: () throws -> some View) rethrows -> some View {
    mask(try ZStack(alignment: alignment, content: content), alignment: alignment)
  }

  /// Keeps the blend modes inside the view from reaching what is behind it.
  public func compositingGroup() -> some View { styled { layer, _ in layer.isIsolated = true } }

  /// Draws the view as one flat picture, cut to its frame. With a `scale`, that is a bitmap of so many pixels a point;
  /// without, it stays sharp.
  public func drawingGroup(scale: Double? = nil) -> some View {
    styled { layer, _ in
      layer.preserves3D = false
      layer.masksToBounds = true
      layer.rasterizationScale = scale
    }
  }

  /// Sets what paints text, and shapes that have no fill of their own.
  public func foregroundStyle(_ style: some ShapeStyle) -> some View { environment { $0.foreground = style } }

  /// Sets the colour of text, and of shapes that have no fill of their own.
  public func foregroundColor(_ color: Color) -> some View { foregroundStyle(color) }
}
