/// What a shape, a border or text is painted with.
public protocol ShapeStyle: Sendable {
  /// The paint for a view of this size.
  func paint(in size: Size) -> Paint
}

extension ShapeStyle where Self: View {
  /// The style over all the room that it is offered.
  public var body: some View { Rectangle().fill(self) }
}

extension Paint: ShapeStyle {
  /// The paint itself, whatever the size.
  public func paint(in size: Size) -> Paint { self }
}

extension Color: ShapeStyle, View {
  /// The colour as a paint.
  public func paint(in size: Size) -> Paint { .color(self) }
}

extension ShapeStyle where Self == Color {
  /// No colour.
  public static var clear: Color { Color.clear }
  /// A colour of CSS.
  public static var black: Color { Color.black }
  /// A colour of CSS.
  public static var white: Color { Color.white }
  /// A colour of CSS.
  public static var gray: Color { Color.gray }
  /// A colour of CSS.
  public static var red: Color { Color.red }
  /// A colour of CSS.
  public static var green: Color { Color.green }
  /// A colour of CSS.
  public static var blue: Color { Color.blue }
  /// A colour of CSS.
  public static var yellow: Color { Color.yellow }
  /// A colour of CSS.
  public static var orange: Color { Color.orange }
  /// A colour of CSS.
  public static var purple: Color { Color.purple }
  /// A colour of CSS.
  public static var pink: Color { Color.pink }
  /// A colour of CSS.
  public static var cyan: Color { Color.cyan }
  /// A colour of CSS.
  public static var teal: Color { Color.teal }
  /// A colour of CSS.
  public static var indigo: Color { Color.indigo }
  /// A colour of CSS.
  public static var brown: Color { Color.brown }
}

/// A gradient along a line.
public struct LinearGradient: ShapeStyle, View {
  private let gradient: Gradient
  private let startPoint, endPoint: UnitPoint

  /// A gradient between two points of the frame.
  public init(gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) {
    (self.gradient, self.startPoint, self.endPoint) = (gradient, startPoint, endPoint)
  }

  /// Evenly spaced colours between two points of the frame.
  public init(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) {
    self.init(gradient: Gradient(colors: colors), startPoint: startPoint, endPoint: endPoint)
  }

  /// The gradient as a paint.
  public func paint(in size: Size) -> Paint {
    .linearGradient(gradient, from: startPoint.point(in: size), to: endPoint.point(in: size))
  }
}

/// A gradient outward from a centre.
public struct RadialGradient: ShapeStyle, View {
  private let gradient: Gradient
  private let center: UnitPoint
  private let startRadius, endRadius: Double

  /// A gradient between two circles around a point of the frame.
  public init(gradient: Gradient, center: UnitPoint, startRadius: Double, endRadius: Double) {
    (self.gradient, self.center, self.startRadius, self.endRadius) = (gradient, center, startRadius, endRadius)
  }

  /// Evenly spaced colours between two circles around a point of the frame.
  public init(colors: [Color], center: UnitPoint, startRadius: Double, endRadius: Double) {
    self.init(gradient: Gradient(colors: colors), center: center, startRadius: startRadius, endRadius: endRadius)
  }

  /// The gradient as a paint.
  public func paint(in size: Size) -> Paint {
    let radius = max(startRadius, endRadius)
    let stops = gradient.stops.map {
      Gradient.Stop(color: $0.color, location: mix(startRadius, endRadius, $0.location) / radius)
    }
    return .radialGradient(
      Gradient(stops: startRadius > endRadius ? stops.reversed() : stops), center: center.point(in: size),
      radius: radius)
  }
}

/// A gradient clockwise around a centre.
public struct AngularGradient: ShapeStyle, View {
  private let gradient: Gradient
  private let center: UnitPoint
  private let angle: Angle

  /// A gradient around a point of the frame. At an angle of zero it starts toward the right.
  public init(gradient: Gradient, center: UnitPoint, angle: Angle = .zero) {
    (self.gradient, self.center, self.angle) = (gradient, center, angle)
  }

  /// Evenly spaced colours around a point of the frame.
  public init(colors: [Color], center: UnitPoint, angle: Angle = .zero) {
    self.init(gradient: Gradient(colors: colors), center: center, angle: angle)
  }

  /// The gradient as a paint.
  public func paint(in size: Size) -> Paint { .conicGradient(gradient, center: center.point(in: size), angle: angle) }
}

/// An image, tiled from the top left of the frame.
public struct ImagePaint: ShapeStyle {
  private let tiles: Paint

  /// Tiles of the unit `sourceRect` of an image, at `scale` points a pixel.
  public init(image: Image, sourceRect: Rect = Rect(x: 0, y: 0, width: 1, height: 1), scale: Double = 1) {
    tiles = .image(image, sourceRect: sourceRect, scale: scale)
  }

  /// The tiles as a paint.
  public func paint(in size: Size) -> Paint { tiles }
}
