internal import Lamina
import LaminaRuntime

extension GraphicsContext {
  public struct Filter: Sendable {
    let apply: @Sendable (Piece, EnvironmentValues) -> Piece

    /// A threshold is a steep ramp, and not a step, so that the edge of a blurred shape stays smooth.
    private static let thresholdGain = 64.0

    private init(_ apply: @escaping @Sendable (Piece, EnvironmentValues) -> Piece) { self.apply = apply }
    private init(matrix: ColorMatrix) { apply = { piece, _ in piece.recolored(by: matrix) } }

    public static var luminanceToAlpha: Self { Self(matrix: .luminanceToAlpha) }
    public static func blur(radius: CGFloat) -> Self { Self { piece, _ in piece.blurred(by: radius) } }
    public static func brightness(_ amount: Double) -> Self { Self(matrix: .brightness(amount)) }
    public static func contrast(_ amount: Double) -> Self { Self(matrix: .contrast(amount)) }
    public static func saturation(_ amount: Double) -> Self { Self(matrix: .saturation(amount)) }
    public static func grayscale(_ amount: Double) -> Self { saturation(1 - amount) }
    public static func hueRotation(_ angle: Angle) -> Self { Self(matrix: .hueRotation(radians: angle.radians)) }

    public static func colorMultiply(_ color: Color) -> Self {
      Self { piece, environment in piece.recolored(by: .multiplying(by: color.core(in: environment))) }
    }

    public static func colorInvert(_ amount: Double = 1) -> Self {
      let slope = 1 - 2 * amount
      return Self(matrix: ColorMatrix(slopes: [slope, slope, slope, 1], intercepts: [amount, amount, amount, 0]))
    }

    public static func shadow(
      color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
    ) -> Self {
      Self { piece, environment in
        piece.shadowed(color: color.core(in: environment), radius: radius, offset: Point(x, y))
      }
    }

    public static func alphaThreshold(min least: Double, max most: Double = 1, color: Color = .black) -> Self {
      Self { piece, environment in
        var graph = FilterGraph()
        let tint = ColorMatrix.tint(color.core(in: environment))
        let aboveLeast = graph.add(.color(FilterGraph.source, .matrices([ramp(at: least), tint])))
        if most < 1 {
          let aboveMost = graph.add(.color(FilterGraph.source, .matrices([ramp(at: most)])))
          graph.add(.mix(front: aboveLeast, back: aboveMost, Mixing(.sourceOut)))
        }
        return piece.filtered { $0.filter = graph }
      }
    }

    private static func ramp(at alpha: Double) -> ColorMatrix {
      ColorMatrix(slopes: [1, 1, 1, thresholdGain], intercepts: [0, 0, 0, min(0.5 - thresholdGain * alpha, 0)])
    }
  }
}
