internal import Lamina

nonisolated extension View {
  public func clipShape(_ shape: some Shape, style: FillStyle = FillStyle()) -> some View {
    changingPieces { pieces, frame, context in
      pieces.clipped(
        to: shape.outline(of: frame, context: context).offsetBy(dx: frame.minX, dy: frame.minY),
        rule: FillRule(eoFill: style.isEOFilled))
    }
  }

  public func clipped(antialiased: Bool = false) -> some View { clipShape(Rectangle()) }
  public func cornerRadius(_ radius: CGFloat, antialiased: Bool = true) -> some View {
    clipShape(RoundedRectangle(cornerRadius: radius, style: .circular))
  }

  public func mask<Mask: View>(alignment: Alignment = .center, @ViewBuilder _ mask: () -> Mask) -> some View {
    paired(with: mask().inEnvironment { $0.foreground = nil }, alignment: alignment) { own, other in
      let pieces = own()
      return pieces.masked(by: Layer(sublayers: other().layers))
    }
  }

  @_disfavoredOverload public func mask(_ mask: some View) -> some View { self.mask { mask } }
}
