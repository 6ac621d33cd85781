internal import Lamina
import LaminaRuntime

nonisolated public struct LinearGradient: ShapeStyle, View {
  private let gradient: Gradient
  private let line: GradientLine

  public init(gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) {
    self.gradient = gradient
    line = GradientLine(start: startPoint, end: endPoint)
  }

  public init(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) {
    self.init(gradient: Gradient(colors: colors), startPoint: startPoint, endPoint: endPoint)
  }

  public init(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint) {
    self.init(gradient: Gradient(stops: stops), startPoint: startPoint, endPoint: endPoint)
  }

  public var body: some View { Rectangle().fill(self) }

  public func resolve(in environment: EnvironmentValues) -> some ShapeStyle {
    gradient.ink(in: environment, along: line) { gradient, line, bounds in
      .linearGradient(gradient, from: line.start.point(in: bounds), to: line.end.point(in: bounds))
    }
  }
}

nonisolated public struct RadialGradient: ShapeStyle, View {
  private let gradient: Gradient
  private let sweep: GradientSweep

  public init(gradient: Gradient, center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
    self.gradient = gradient
    sweep = GradientSweep(center: center, start: startRadius, end: endRadius)
  }

  public init(colors: [Color], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
    self.init(gradient: Gradient(colors: colors), center: center, startRadius: startRadius, endRadius: endRadius)
  }

  public init(stops: [Gradient.Stop], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
    self.init(gradient: Gradient(stops: stops), center: center, startRadius: startRadius, endRadius: endRadius)
  }

  public var body: some View { Rectangle().fill(self) }

  public func resolve(in environment: EnvironmentValues) -> some ShapeStyle {
    gradient.ink(in: environment, along: sweep) { gradient, sweep, bounds in
      let ring = Paint.ring(gradient, from: sweep.start, to: sweep.end)
      return ring.applying(Transform2D(translation: sweep.center.point(in: bounds)))
    }
  }
}

nonisolated public struct EllipticalGradient: ShapeStyle, View {
  private let gradient: Gradient
  private let sweep: GradientSweep

  public init(
    gradient: Gradient, center: UnitPoint = .center, startRadiusFraction: CGFloat = 0, endRadiusFraction: CGFloat = 0.5
  ) {
    self.gradient = gradient
    sweep = GradientSweep(center: center, start: startRadiusFraction, end: endRadiusFraction)
  }

  public init(
    colors: [Color], center: UnitPoint = .center, startRadiusFraction: CGFloat = 0, endRadiusFraction: CGFloat = 0.5
  ) {
    self.init(
      gradient: Gradient(colors: colors), center: center, startRadiusFraction: startRadiusFraction,
      endRadiusFraction: endRadiusFraction)
  }

  public init(
    stops: [Gradient.Stop], center: UnitPoint = .center, startRadiusFraction: CGFloat = 0,
    endRadiusFraction: CGFloat = 0.5
  ) {
    self.init(
      gradient: Gradient(stops: stops), center: center, startRadiusFraction: startRadiusFraction,
      endRadiusFraction: endRadiusFraction)
  }

  public var body: some View { Rectangle().fill(self) }

  public func resolve(in environment: EnvironmentValues) -> some ShapeStyle {
    gradient.ink(in: environment, along: sweep) { gradient, sweep, bounds in
      let ring = Paint.ring(gradient, from: sweep.start, to: sweep.end)
      return ring.applying(Transform2D(unitSquareTo: bounds).translatedBy(x: sweep.center.x, y: sweep.center.y))
    }
  }
}

nonisolated public struct AngularGradient: ShapeStyle, View {
  private let gradient: Gradient
  private let sweep: GradientSweep

  public init(gradient: Gradient, center: UnitPoint, startAngle: Angle, endAngle: Angle) {
    self.gradient = gradient
    sweep = GradientSweep(center: center, start: startAngle.radians, end: endAngle.radians)
  }

  public init(colors: [Color], center: UnitPoint, startAngle: Angle, endAngle: Angle) {
    self.init(gradient: Gradient(colors: colors), center: center, startAngle: startAngle, endAngle: endAngle)
  }

  public init(stops: [Gradient.Stop], center: UnitPoint, startAngle: Angle, endAngle: Angle) {
    self.init(gradient: Gradient(stops: stops), center: center, startAngle: startAngle, endAngle: endAngle)
  }

  public init(gradient: Gradient, center: UnitPoint, angle: Angle = .zero) {
    self.init(gradient: gradient, center: center, startAngle: angle, endAngle: angle + .degrees(360))
  }

  public init(colors: [Color], center: UnitPoint, angle: Angle = .zero) {
    self.init(gradient: Gradient(colors: colors), center: center, angle: angle)
  }

  public init(stops: [Gradient.Stop], center: UnitPoint, angle: Angle = .zero) {
    self.init(gradient: Gradient(stops: stops), center: center, angle: angle)
  }

  public var body: some View { Rectangle().fill(self) }

  public func resolve(in environment: EnvironmentValues) -> some ShapeStyle {
    gradient.ink(in: environment, along: sweep) { gradient, sweep, bounds in
      let seam = sweep.seam
      let turned = gradient.spanning((sweep.start - seam) / fullTurn, (sweep.end - seam) / fullTurn)
      return .conicGradient(turned, center: sweep.center.point(in: bounds), angle: .radians(seam))
    }
  }
}

private let fullTurn = 2 * Double.pi

extension GradientSweep {
  /// The angle at which the turn that shows begins and ends.
  fileprivate var seam: Double {
    // The two end colours share what a short sweep leaves, and of a long one the last turn shows.
    if abs(end - start) < fullTurn { return (start + end - fullTurn) / 2 }
    return end > start ? end - fullTurn : end
  }
}

extension Paint {
  /// A gradient between two circles about the origin.
  fileprivate static func ring(_ gradient: CoreGradient, from start: Double, to end: Double) -> Paint {
    let radius = max(start, end)
    guard radius > 0 else { return .color(gradient.stops.last?.color ?? .clear) }
    return .radialGradient(gradient.spanning(start / radius, end / radius), center: .zero, radius: radius)
  }
}
