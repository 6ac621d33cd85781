internal import Lamina

nonisolated public struct LinearGradient: ShapeStyle, View {
  private let gradient: Gradient
  private let numbers: [Double]

  public init(gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) {
    self.gradient = gradient
    numbers = startPoint.numbers + endPoint.numbers
  }

  public init(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) {
    self.init(gradient: Gradient(colors: colors), startPoint: startPoint, endPoint: endPoint)
  }
  public init(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint) {
    self.init(gradient: Gradient(stops: stops), startPoint: startPoint, endPoint: endPoint)
  }

  public var body: some View { Rectangle().fill(self) }

  public func resolve(in environment: EnvironmentValues) -> some ShapeStyle {
    gradient.ink(in: environment, numbers) {
      .linearGradient($0, from: $2.point(x: $1[0], y: $1[1]), to: $2.point(x: $1[2], y: $1[3]))
    }
  }
}

nonisolated public struct RadialGradient: ShapeStyle, View {
  private let gradient: Gradient
  private let numbers: [Double]

  public init(gradient: Gradient, center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
    self.gradient = gradient
    numbers = center.numbers + [startRadius, endRadius]
  }

  public init(colors: [Color], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
    self.init(gradient: Gradient(colors: colors), center: center, startRadius: startRadius, endRadius: endRadius)
  }

  public init(stops: [Gradient.Stop], center: UnitPoint, startRadius: CGFloat, endRadius: CGFloat) {
    self.init(gradient: Gradient(stops: stops), center: center, startRadius: startRadius, endRadius: endRadius)
  }

  public var body: some View { Rectangle().fill(self) }

  public func resolve(in environment: EnvironmentValues) -> some ShapeStyle {
    gradient.ink(in: environment, numbers) {
      .ring($0, from: $1[2], to: $1[3]).applying(Transform2D(translation: $2.point(x: $1[0], y: $1[1])))
    }
  }
}

nonisolated public struct EllipticalGradient: ShapeStyle, View {
  private let gradient: Gradient
  private let numbers: [Double]

  public init(
    gradient: Gradient, center: UnitPoint = .center, startRadiusFraction: CGFloat = 0, endRadiusFraction: CGFloat = 0.5
  ) {
    self.gradient = gradient
    numbers = center.numbers + [startRadiusFraction, endRadiusFraction]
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
    gradient.ink(in: environment, numbers) {
      .ring($0, from: $1[2], to: $1[3]).applying(Transform2D(unitSquareTo: $2).translatedBy(x: $1[0], y: $1[1]))
    }
  }
}

nonisolated public struct AngularGradient: ShapeStyle, View {
  private let gradient: Gradient
  private let numbers: [Double]

  public init(gradient: Gradient, center: UnitPoint, startAngle: Angle, endAngle: Angle) {
    self.gradient = gradient
    numbers = center.numbers + [startAngle.radians, endAngle.radians]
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
    gradient.ink(in: environment, numbers) { gradient, numbers, bounds in
      let turn = 2 * Double.pi
      let span = numbers[3] - numbers[2]
      // The two end colours share what a short sweep leaves, and of a long one the last turn shows.
      let seam = abs(span) < turn ? (numbers[2] + numbers[3] - turn) / 2 : numbers[3] - (span > 0 ? turn : 0)
      return .conicGradient(
        gradient.spanning((numbers[2] - seam) / turn, (numbers[3] - seam) / turn),
        center: bounds.point(x: numbers[0], y: numbers[1]), angle: .radians(seam))
    }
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
