import Lamina
import Testing

@Suite struct CompositingTests {
  /// The table of W3C's Compositing and Blending, section 9.1.
  static func shares(_ compositing: Compositing, front: Double, back: Double) -> (front: Double, back: Double) {
    switch compositing {
    case .clear: (0, 0)
    case .copy: (1, 0)
    case .sourceOver: (1, 1 - front)
    case .destinationOver: (1 - back, 1)
    case .sourceIn: (back, 0)
    case .destinationIn: (0, front)
    case .sourceOut: (1 - back, 0)
    case .destinationOut: (0, 1 - front)
    case .sourceAtop: (back, 1 - front)
    case .destinationAtop: (1 - back, front)
    case .xor: (1 - back, 1 - front)
    case .lighter: (1, 1)
    }
  }

  @Test(arguments: Compositing.allCases) func anOperatorFollowsItsFormulaEverywhere(compositing: Compositing) throws {
    var dice = Dice(seed: 3)
    for alphas in [(1.0, 1.0), (0.6, 0.8), (0.3, 1)] {
      let front = dice.color(opacity: alphas.0)
      let back = dice.color(opacity: alphas.1)
      let layers = [
        Layer(frame: Rect(x: 0, y: 0, width: 50, height: 80)) { $0.background = .color(back) },
        Layer(frame: Rect(x: 0, y: 0, width: 80, height: 41)) {
          $0.background = .color(front)
          $0.compositing = compositing
        },
      ]
      func premultiplied(_ color: Color) -> SIMD4<Double> {
        SIMD4(color.red, color.green, color.blue, 1) * color.opacity
      }
      let errors = try draw(80, 80) { Layer(sublayers: layers) }.errors { x, y in
        let source = y < 41 ? premultiplied(front) : .zero
        let destination = x < 50 ? premultiplied(back) : .zero
        let shares = Self.shares(compositing, front: source.w, back: destination.w)
        return pointwiseMin(source * shares.front + destination * shares.back, .one) * 255
      }
      #expect(errors.largest <= 2)
    }
  }

  @Test func anOperatorStopsAtItsGroupAndAtTheBackground() throws {
    let hole = Circle().compositing(.destinationOut)
    let grouped = try draw(20, 20) {
      Color(white: 1)
      ZStack {
        Color.black
        hole
      }.compositingGroup()
    }
    expectColor(grouped[10, 10], 255, 255, 255)
    expectColor(grouped[0, 0], 0, 0, 0)
    let onBackground = try Scene(width: 20, height: 20, background: .white) {
      Color.black
      hole
    }.render()
    #expect(onBackground == grouped)
  }
}
