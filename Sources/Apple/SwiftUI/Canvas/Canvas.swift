internal import Lamina
import LaminaRuntime

nonisolated public struct Canvas<Symbols: View>: View {
  private let isOpaque: Bool
  private let colorMode: ColorRenderingMode
  private let renderer: (inout GraphicsContext, CGSize) -> Void
  private let symbols: Symbols

  public init(
    opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear, rendersAsynchronously: Bool = false,
    renderer: @escaping (inout GraphicsContext, CGSize) -> Void, @ViewBuilder symbols: () -> Symbols
  ) {
    isOpaque = opaque
    self.colorMode = colorMode
    self.renderer = renderer
    self.symbols = symbols()
  }

  public var body: some View {
    Primitive { context in
      if colorMode != .nonLinear { unsupported("a canvas in linear light", instead: "its colours blend in sRGB") }
      let symbols = context.child("symbols").children(of: symbols, along: nil)
      func draw(in frame: Rect) -> Output {
        let size = CGSize(frame.size)
        let inner = context.newChild("drawn")
        var layer = GraphicsContext.recording(size: size, isOpaque: isOpaque, in: inner, symbols: symbols) { graphics in
          Reader.observing { renderer(&graphics, size) }
        }
        layer.frame = frame
        return Output(pieces: [Piece(layer)], regions: [Region(nil, frame: frame, body: .solid)])
      }
      return [Leaf(in: context, output: draw)]
    }
  }
}

nonisolated extension Canvas where Symbols == EmptyView {
  public init(
    opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear, rendersAsynchronously: Bool = false,
    renderer: @escaping (inout GraphicsContext, CGSize) -> Void
  ) {
    self.init(opaque: opaque, colorMode: colorMode, renderer: renderer) {}
  }
}
