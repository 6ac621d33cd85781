internal import Lamina

public struct Gradient: Hashable, ShapeStyle {
  public struct Stop: Hashable, Sendable {
    public var color: Color
    public var location: CGFloat

    public init(color: Color, location: CGFloat) {
      self.color = color
      self.location = location
    }
  }

  public enum ColorSpace: Sendable {
    case device, perceptual

    func mix(_ first: CoreColor, _ second: CoreColor, _ fraction: Double) -> CoreColor {
      self == .device
        ? first.interpolated(to: second, fraction: fraction) : first.mixedInOklab(with: second, fraction: fraction)
    }
  }

  public var stops: [Stop]
  private var space = ColorSpace.perceptual

  /// Straight lines between this many colours stay within a level or two of the curve, even beside a pure primary.
  private static let stepsBetweenStops = 32

  public init(stops: [Stop]) { self.stops = stops }

  public init(colors: [Color]) {
    stops = colors.enumerated().map { Stop(color: $1, location: CGFloat($0) / CGFloat(max(colors.count - 1, 1))) }
  }

  public func resolve(in environment: EnvironmentValues) -> some ShapeStyle {
    LinearGradient(gradient: self, startPoint: .top, endPoint: .bottom)
  }

  public func colorSpace(_ space: ColorSpace) -> AnyGradient {
    var gradient = self
    gradient.space = space
    return AnyGradient(gradient)
  }

  /// An ink whose colours, locations and own `numbers` all animate.
  func ink(
    in environment: EnvironmentValues, _ numbers: [Double],
    make: @escaping @Sendable (CoreGradient, [Double], Rect) -> Paint
  ) -> Ink {
    let sorted = stops.sorted { $0.location < $1.location }
    return Ink(
      colors: sorted.map { $0.color.core(in: environment) }, numbers: numbers + sorted.map { Double($0.location) }
    ) { [space] colors, all, bounds in
      let given = CoreGradient(colors, at: all.suffix(colors.count)).stops
      let between = zip(given, given.dropFirst()).flatMap { first, second in
        (1...Self.stepsBetweenStops).map { step in
          let fraction = Double(step) / Double(Self.stepsBetweenStops)
          var color = space.mix(first.color, second.color, fraction)
          // A clear colour takes its neighbour's hue, since the steps are joined with straight alpha.
          if color.opacity == 0 { color = first.color.opacity(0) }
          return CoreGradient.Stop(
            color: color, location: first.location + (second.location - first.location) * fraction)
        }
      }
      return make(CoreGradient(stops: given.prefix(1) + between), all, bounds)
    }
  }
}

public struct AnyGradient: Hashable, ShapeStyle {
  let gradient: Gradient

  public init(_ gradient: Gradient) { self.gradient = gradient }

  public func resolve(in environment: EnvironmentValues) -> some ShapeStyle { gradient }
  public func colorSpace(_ space: Gradient.ColorSpace) -> AnyGradient { gradient.colorSpace(space) }
}

extension CoreGradient {
  /// The gradient squeezed into a part of the line, which may run backward.
  func spanning(_ start: Double, _ end: Double) -> CoreGradient {
    let moved = stops.map { Stop(color: $0.color, location: start + (end - start) * $0.location) }
    return CoreGradient(stops: end < start ? moved.reversed() : moved)
  }
}
