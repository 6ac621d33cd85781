internal import Lamina
import LaminaRuntime

nonisolated extension View {
  public func clipShape(_ shape: some Shape, style: FillStyle = FillStyle()) -> some View {
    changingOutput { output, frame, context in
      let outline = shape.outline(of: frame, context: context).offsetBy(dx: frame.minX, dy: frame.minY)
      output.pieces = output.pieces.clipped(to: outline, rule: style.rule())
      output.regions = output.regions.clipped(to: frame) { outline.contains($0, eoFill: style.isEOFilled) }
    }
  }

  /// The edge lies on whole pixels, so it is the same with `antialiased` as without.
  public func clipped(antialiased: Bool = false) -> some View { clipShape(Rectangle()) }
  public func cornerRadius(_ radius: CGFloat, antialiased: Bool = true) -> some View {
    clipShape(RoundedRectangle(cornerRadius: radius), style: FillStyle(antialiased: antialiased))
  }

  public func mask<Mask: View>(alignment: Alignment = .center, @ViewBuilder _ mask: () -> Mask) -> some View {
    paired(with: mask().inEnvironment(given: ()) { $0.foreground = nil }, alignment: alignment) { own, mask in
      var output = own
      output.pieces = own.pieces.masked(by: Layer(sublayers: mask.pieces.layers))
      output.preferences += mask.preferences
      return output
    }
  }

  @_disfavoredOverload public func mask(_ mask: some View) -> some View { self.mask { mask } }
}
