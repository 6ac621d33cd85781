internal import Lamina
import LaminaRuntime

extension GraphicsContext {
  public struct Shading: Sendable {
    let style: any ShapeStyle
    /// Whether the style's unit points are the context's own points. If not, they span the path.
    private var isAbsolute = false

    public static var foreground: Self { style(ForegroundStyle()) }
    public static func style(_ style: some ShapeStyle) -> Self { Self(style: style) }
    public static func color(_ color: Color) -> Self { style(color) }

    public static func color(
      _ space: Color.RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1
    ) -> Self {
      color(Color(space, red: red, green: green, blue: blue, opacity: opacity))
    }

    public static func color(_ space: Color.RGBColorSpace = .sRGB, white: Double, opacity: Double = 1) -> Self {
      color(Color(space, white: white, opacity: opacity))
    }

    public static func linearGradient(_ gradient: Gradient, startPoint: CGPoint, endPoint: CGPoint) -> Self {
      absolute(LinearGradient(gradient: gradient, startPoint: UnitPoint(startPoint), endPoint: UnitPoint(endPoint)))
    }

    public static func radialGradient(
      _ gradient: Gradient, center: CGPoint, startRadius: CGFloat, endRadius: CGFloat
    ) -> Self {
      let middle = UnitPoint(center)
      return absolute(
        RadialGradient(gradient: gradient, center: middle, startRadius: startRadius, endRadius: endRadius))
    }

    public static func conicGradient(_ gradient: Gradient, center: CGPoint, angle: Angle = .zero) -> Self {
      absolute(AngularGradient(gradient: gradient, center: UnitPoint(center), angle: angle))
    }

    public static func tiledImage(
      _ image: Image, origin: CGPoint = .zero, sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1),
      scale: CGFloat = 1
    ) -> Self {
      let paint = ImagePaint(image: image, sourceRect: sourceRect, scale: scale)
      return style(paint.in(CGRect(origin: origin, size: .zero)))
    }

    private static func absolute(_ style: some ShapeStyle) -> Self { Self(style: style, isAbsolute: true) }

    func pieces(_ path: Path, rule: FillRule, stroke: StrokeStyle?, in environment: EnvironmentValues) -> [Piece] {
      var ink = style.ink(in: environment)
      if ink.bounds == nil, !(style is Color) { ink.bounds = isAbsolute ? .unit : path.core.boundingRect }
      return ink.pieces(path.core, in: .zero, rule: rule, stroke: stroke)
    }
  }

  /// It is always drawn in the environment that would resolve it.
  public func resolve(_ shading: Shading) -> Shading { shading }
}

extension UnitPoint {
  fileprivate init(_ point: CGPoint) { self.init(x: point.x, y: point.y) }
}
