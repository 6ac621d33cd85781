nonisolated public struct Canvas<Symbols: View>: View {
  private let isOpaque: Bool
  private let renderer: (inout GraphicsContext, CGSize) -> Void
  private let symbols: Symbols

  public init(
    opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear, rendersAsynchronously: Bool = false,
    renderer: @escaping (inout GraphicsContext, CGSize) -> Void, @ViewBuilder symbols: () -> Symbols
  ) {
    isOpaque = opaque
    self.renderer = renderer
    self.symbols = symbols()
  }

  public var body: some View {
    Primitive { context in
      let symbols = context.child(.index(0)).children(of: symbols, along: nil)
      let canvas = Leaf(
        in: context,
        draw: { frame in
          var graphics = GraphicsContext(size: CGSize(frame.size), context: context.child(.index(1)), symbols: symbols)
          if isOpaque { graphics.fill(Path(graphics.clipBoundingRect), with: .color(.black)) }
          renderer(&graphics, CGSize(frame.size))
          return [Piece(graphics.recorded.with { $0.frame = frame })]
        })
      return [canvas]
    }
  }
}

nonisolated extension Canvas where Symbols == EmptyView {
  public init(
    opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear, rendersAsynchronously: Bool = false,
    renderer: @escaping (inout GraphicsContext, CGSize) -> Void
  ) {
    self.init(opaque: opaque, renderer: renderer) {}
  }
}
