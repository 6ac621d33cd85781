import LaminaGeometry
import LaminaRaster
import LaminaSupport

extension Layer {
  /// One of CSS's filter functions. Each means what it does there, so an amount of 1 is 100%.
  public struct Effect: Equatable, Sendable {
    package enum Function: String, CaseIterable, Sendable {
      case blur, brightness, contrast, grayscale, invert, opacity, saturate, sepia
      case dropShadow = "drop-shadow"
      case hueRotate = "hue-rotate"

      /// The amount at which it does nothing.
      package var neutral: Double { [.brightness, .contrast, .opacity, .saturate].contains(self) ? 1 : 0 }
    }

    package let function: Function
    /// A fraction, a sigma in points or an angle in radians.
    private let amount: Double
    private var offset = Point.zero
    private var color = Color.clear

    package init(_ function: Function, _ amount: Double) {
      self.function = function
      self.amount = amount
    }

    /// A Gaussian blur with a sigma in points.
    public static func blur(_ sigma: Double) -> Effect { Effect(.blur, sigma) }
    /// Multiplies each colour channel. `Layer.brightness` adds to them instead.
    public static func brightness(_ factor: Double) -> Effect { Effect(.brightness, factor) }
    /// Moves each colour channel away from a half by a factor.
    public static func contrast(_ factor: Double) -> Effect { Effect(.contrast, factor) }
    /// Takes the colour away, wholly at 1.
    public static func grayscale(_ amount: Double) -> Effect { Effect(.grayscale, amount) }
    /// Turns the hues around the colour wheel.
    public static func hueRotate(_ angle: Angle) -> Effect { Effect(.hueRotate, angle.radians) }
    /// Makes a negative, wholly at 1.
    public static func invert(_ amount: Double) -> Effect { Effect(.invert, amount) }
    /// Multiplies the alpha.
    public static func opacity(_ factor: Double) -> Effect { Effect(.opacity, factor) }
    /// Moves the colours away from grey by a factor.
    public static func saturate(_ factor: Double) -> Effect { Effect(.saturate, factor) }
    /// Tones the picture brown, wholly at 1.
    public static func sepia(_ amount: Double) -> Effect { Effect(.sepia, amount) }

    /// Puts a shadow behind the picture so far. `blur` is a sigma in points.
    public static func dropShadow(color: Color = .black, blur: Double = 0, offset: Point = .zero) -> Effect {
      var effect = Effect(.dropShadow, blur)
      effect.color = color
      effect.offset = offset
      return effect
    }

    /// Both must be the same function.
    package func mixed(with other: Effect, fraction: Double) -> Effect {
      var effect = Effect(function, amount.interpolated(to: other.amount, fraction: fraction))
      effect.offset = offset.interpolated(to: other.offset, fraction: fraction)
      effect.color = color.interpolated(to: other.color, fraction: fraction)
      return effect
    }

    /// Adds the effect after the graph's result.
    package func add(to graph: inout FilterGraph) {
      func add(_ matrix: ColorMatrix) {
        if amount != function.neutral { graph.add(.color(graph.output, .matrices([matrix]))) }
      }
      func addLine(slope: Double, intercept: Double = 0) {
        add(ColorMatrix(slopes: [slope, slope, slope, 1], intercepts: [intercept, intercept, intercept, 0]))
      }
      // Past this, every colour is as far as it can go.
      let factor = amount.clamped(0, 1e6)
      let share = amount.clamped(0, 1)
      switch function {
      case .blur: graph.addBlur(sigma: amount)
      case .dropShadow: graph.addDropShadow(color: color, sigma: amount, offset: offset)
      case .brightness: addLine(slope: factor)
      case .contrast: addLine(slope: factor, intercept: (1 - factor) / 2)
      case .invert: addLine(slope: 1 - 2 * share, intercept: share)
      case .opacity: add(ColorMatrix(slopes: [1, 1, 1, share]))
      case .grayscale: add(.saturation(1 - share))
      case .saturate: add(.saturation(factor))
      case .sepia: add(.sepia(share))
      case .hueRotate: add(.hueRotation(radians: amount))
      }
    }
  }
}
