/// A gradient along a line.
public struct LinearGradient: ShapeStyle, View {
  private let gradient: Gradient
  private let startPoint, endPoint: UnitPoint

  /// A gradient between two points of the frame.
  public init(gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) {
    self.gradient = gradient.fadingCleanly
    self.startPoint = startPoint
    self.endPoint = endPoint
  }

  /// Stops between two points of the frame.
  public init(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint) {
    self.init(gradient: Gradient(stops: stops), startPoint: startPoint, endPoint: endPoint)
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
    self.gradient = gradient.fadingCleanly
    self.center = center
    self.startRadius = startRadius
    self.endRadius = endRadius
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
    self.gradient = gradient.fadingCleanly
    self.center = center
    self.angle = angle
  }

  /// Evenly spaced colours around a point of the frame.
  public init(colors: [Color], center: UnitPoint, angle: Angle = .zero) {
    self.init(gradient: Gradient(colors: colors), center: center, angle: angle)
  }

  /// The gradient as a paint.
  public func paint(in size: Size) -> Paint { .conicGradient(gradient, center: center.point(in: size), angle: angle) }
}

extension Gradient {
  /// Each clear stop takes its neighbours' colours, so that a fade to `.clear` does not pass through grey.
  fileprivate var fadingCleanly: Gradient {
    Gradient(
      stops: stops.indices.flatMap { index in
        stops[index].color.opacity > 0
          ? [stops[index]]
          : [max(index - 1, 0), min(index + 1, stops.count - 1)].map {
            Stop(color: stops[$0].color.opacity(0), location: stops[index].location)
          }
      })
  }
}
