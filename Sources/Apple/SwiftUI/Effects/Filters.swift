internal import Lamina

public enum ColorRenderingMode: Sendable { case nonLinear, linear, extendedLinear }

nonisolated extension View {
  public func opacity(_ opacity: Double) -> some View {
    changingOutput { output, _, context in
      output.pieces = output.pieces.faded(to: context.animated(opacity))
      if opacity <= 0 { output.regions = [] }
      if opacity < 1 { output.regions.changeAll { $0.body.remove(.opaque) } }
    }
  }

  public func hidden() -> some View {
    changingOutput { output, _, _ in output = Output(preferences: output.preferences) }
  }

  public func blendMode(_ mode: BlendMode) -> some View { changingPieces { pieces, _, _ in pieces.blended(mode) } }
  public func compositingGroup() -> some View {
    changingPieces { pieces, _, _ in pieces.merged { $0.isIsolated = true } }
  }

  public func drawingGroup(opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear) -> some View {
    background(opaque ? Color.black : .clear)
      .compositingGroup()
      .clipped()
      .lacking(
        "blending in linear light", instead: "colours are blended as they are encoded", if: colorMode != .nonLinear)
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
      let radius = context.animated(radius)
      return pieces.map { $0.blurred(by: radius, isOpaque: opaque) }
    }
  }

  public func shadow(color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0)
    -> some View
  {
    changingPieces { pieces, _, context in
      let radius = context.animated(radius)
      let offset = Point(context.animated(CGPoint(x: x, y: y)))
      let color = context.ink(of: color).colors[0]
      return pieces.map { $0.shadowed(color: color, radius: radius, offset: offset) }
    }
  }

  private func recolored(
    by amount: Double, kind: String = #function, _ make: @escaping (Double) -> LaminaPaint.ColorMatrix
  ) -> Modified<Self> {
    changingPieces(kind: kind) { pieces, _, context in
      let matrix = make(context.animated(amount))
      return pieces.map { $0.recolored(by: matrix) }
    }
  }
}
