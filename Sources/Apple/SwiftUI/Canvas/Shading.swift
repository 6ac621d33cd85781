internal import Lamina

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
      Self(
        style: LinearGradient(gradient: gradient, startPoint: UnitPoint(startPoint), endPoint: UnitPoint(endPoint)),
        isAbsolute: true)
    }

    public static func radialGradient(_ gradient: Gradient, center: CGPoint, startRadius: CGFloat, endRadius: CGFloat)
      -> Self
    {
      Self(
        style: RadialGradient(
          gradient: gradient, center: UnitPoint(center), startRadius: startRadius, endRadius: endRadius),
        isAbsolute: true)
    }

    public static func conicGradient(_ gradient: Gradient, center: CGPoint, angle: Angle = .zero) -> Self {
      Self(style: AngularGradient(gradient: gradient, center: UnitPoint(center), angle: angle), isAbsolute: true)
    }

    public static func tiledImage(
      _ image: Image, origin: CGPoint = .zero, sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1),
      scale: CGFloat = 1
    ) -> Self {
      style(ImagePaint(image: image, sourceRect: sourceRect, scale: scale).in(CGRect(origin: origin, size: .zero)))
    }

    func pieces(_ path: Path, rule: FillRule, stroke: StrokeStyle?, in environment: EnvironmentValues) -> [Piece] {
      var ink = style.ink(in: environment)
      if ink.bounds == nil, !(style is Color) { ink.bounds = isAbsolute ? .unit : path.core.boundingRect }
      return ink.pieces(path.core, in: .zero, rule: rule, stroke: stroke)
    }
  }

  public func resolve(_ shading: Shading) -> Shading { shading }

  public struct Filter: Sendable {
    let apply: @Sendable (Piece, EnvironmentValues) -> Piece

    private init(_ apply: @escaping @Sendable (Piece, EnvironmentValues) -> Piece) { self.apply = apply }
    private init(matrix: LaminaPaint.ColorMatrix) { apply = { piece, _ in piece.recolored(by: matrix) } }

    public static var luminanceToAlpha: Self { Self(matrix: .luminanceToAlpha) }
    public static func blur(radius: CGFloat) -> Self { Self { piece, _ in piece.blurred(by: radius) } }
    public static func brightness(_ amount: Double) -> Self { Self(matrix: .brightness(amount)) }
    public static func contrast(_ amount: Double) -> Self { Self(matrix: .contrast(amount)) }
    public static func saturation(_ amount: Double) -> Self { Self(matrix: .saturation(amount)) }
    public static func grayscale(_ amount: Double) -> Self { saturation(1 - amount) }
    public static func hueRotation(_ angle: Angle) -> Self { Self(matrix: .hueRotation(radians: angle.radians)) }
    public static func colorMultiply(_ color: Color) -> Self {
      Self { $0.recolored(by: .multiplying(by: color.core(in: $1))) }
    }

    public static func colorInvert(_ amount: Double = 1) -> Self {
      Self(
        matrix: .init(slopes: SIMD4(repeating: 1) - SIMD4(2, 2, 2, 0) * amount, intercepts: SIMD4(1, 1, 1, 0) * amount))
    }

    public static func shadow(
      color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0
    ) -> Self {
      Self { $0.shadowed(color: color.core(in: $1), radius: radius, offset: Point(x, y)) }
    }

    public static func alphaThreshold(min least: Double, max most: Double = 1, color: Color = .black) -> Self {
      // A steep ramp, and not a step, so that the edge of a blurred shape stays smooth.
      let gain = 64.0
      @Sendable func ramp(from start: Double) -> LaminaPaint.ColorMatrix {
        .init(slopes: [1, 1, 1, gain], intercepts: [0, 0, 0, Swift.min(0.5 - gain * start, 0)])
      }
      return Self { piece, environment in
        var graph = FilterGraph()
        let above = graph.add(
          .color(FilterGraph.source, .matrices([ramp(from: least), .tint(color.core(in: environment))])))
        if most < 1 {
          graph.add(
            .mix(
              front: above, back: graph.add(.color(FilterGraph.source, .matrices([ramp(from: most)]))),
              Mixing(.sourceOut)))
        }
        return piece.filtered { $0.filter = graph }
      }
    }
  }
}

extension UnitPoint {
  fileprivate init(_ point: CGPoint) { self.init(x: point.x, y: point.y) }
}
