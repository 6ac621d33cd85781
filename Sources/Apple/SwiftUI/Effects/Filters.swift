internal import Lamina

extension Piece {
  func recolored(by matrix: LaminaPaint.ColorMatrix) -> Piece {
    guard matrix != .identity else { return self }
    var graph = FilterGraph()
    graph.add(.color(FilterGraph.source, .matrices([matrix])))
    return filtered { $0.filter = graph }
  }

  func blurred(by radius: Double, isOpaque: Bool = false) -> Piece {
    guard radius > 0 else { return self }
    guard isOpaque else { return filtered { $0.blur = radius } }
    // The blurred colours at full strength, within the old outline.
    var graph = FilterGraph()
    let blurred = graph.add(.blur(FilterGraph.source, sigma: Point(radius, radius)))
    let solid = graph.add(.color(blurred, .matrices([ColorMatrix(slopes: [1, 1, 1, .opaqueGain])])))
    graph.add(.mix(front: solid, back: FilterGraph.source, Mixing(.sourceIn)))
    return filtered { $0.filter = graph }
  }

  func shadowed(color: CoreColor, radius: Double, offset: Point) -> Piece {
    color.opacity > 0 ? filtered { $0.shadow = Layer.Shadow(color: color, blur: max(radius, 0), offset: offset) } : self
  }
}

extension LaminaPaint.ColorMatrix {
  static let inversion = Self(slopes: [-1, -1, -1, 1], intercepts: [1, 1, 1, 0])

  static func brightness(_ amount: Double) -> Self { Self(slopes: .one, intercepts: [amount, amount, amount, 0]) }
  static func multiplying(by color: CoreColor) -> Self { Self(slopes: color.channels) }

  static func contrast(_ amount: Double) -> Self {
    Self(slopes: [amount, amount, amount, 1], intercepts: SIMD4(1, 1, 1, 0) * (0.5 - amount / 2))
  }

  /// Keeps the alpha, and gives everything one colour.
  static func tint(_ color: CoreColor) -> Self {
    Self(slopes: [0, 0, 0, color.opacity], intercepts: [color.red, color.green, color.blue, 0])
  }
}

public enum ColorRenderingMode: Sendable { case nonLinear, linear, extendedLinear }

nonisolated extension View {
  public func opacity(_ opacity: Double) -> some View { changingPieces { $0.faded(to: $2.animated([opacity])[0]) } }
  public func hidden() -> some View { changingPieces { _, _, _ in [] } }
  public func blendMode(_ mode: BlendMode) -> some View { changingPieces { pieces, _, _ in pieces.blended(mode) } }
  public func compositingGroup() -> some View {
    changingPieces { pieces, _, _ in pieces.merged { $0.isIsolated = true } }
  }

  public func drawingGroup(opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear) -> some View {
    background(opaque ? Color.black : .clear).compositingGroup().clipped().warning(
      notDrawn: "blending in linear light", if: colorMode != .nonLinear)
  }

  public func brightness(_ amount: Double) -> some View { recolored(by: amount) { .brightness($0) } }
  public func contrast(_ amount: Double) -> some View { recolored(by: amount) { .contrast($0) } }
  public func saturation(_ amount: Double) -> some View {
    recolored(by: amount) { $0 == 1 ? .identity : .saturation($0) }
  }
  public func grayscale(_ amount: Double) -> some View { saturation(1 - amount.clamped(0, 1)) }
  public func hueRotation(_ angle: Angle) -> some View {
    recolored(by: angle.radians) { $0 == 0 ? .identity : .hueRotation(radians: $0) }
  }
  public func colorInvert() -> some View { recolored(by: 0) { _ in .inversion } }
  public func luminanceToAlpha() -> some View { recolored(by: 0) { _ in .luminanceToAlpha } }

  public func colorMultiply(_ color: Color) -> some View {
    changingPieces { pieces, _, context in
      let matrix = LaminaPaint.ColorMatrix.multiplying(by: context.ink(of: color).colors[0])
      return pieces.map { $0.recolored(by: matrix) }
    }
  }

  public func blur(radius: CGFloat, opaque: Bool = false) -> some View {
    changingPieces { pieces, _, context in
      let radius = context.animated([radius])[0]
      return pieces.map { $0.blurred(by: radius, isOpaque: opaque) }
    }
  }

  public func shadow(color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0)
    -> some View
  {
    changingPieces { pieces, _, context in
      let now = context.animated([radius, x, y])
      let color = context.ink(of: color).colors[0]
      return pieces.map { $0.shadowed(color: color, radius: now[0], offset: Point(now[1], now[2])) }
    }
  }

  private func recolored(by amount: Double, _ make: @escaping (Double) -> LaminaPaint.ColorMatrix) -> Modified {
    changingPieces { pieces, _, context in
      let matrix = make(context.animated([amount])[0])
      return pieces.map { $0.recolored(by: matrix) }
    }
  }
}
