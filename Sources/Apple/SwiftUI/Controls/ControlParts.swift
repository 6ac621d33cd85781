internal import Lamina

/// Lines through points of the unit square. Controls draw their own marks, so that they need no icon set.
nonisolated struct Mark: Shape {
  let lines: [[(x: CGFloat, y: CGFloat)]]
  let size: CGSize

  static let forward = Mark(lines: [[(0, 0), (1, 0.5), (0, 1)]], size: CGSize(width: 5.5, height: 11))
  static let back = Mark(lines: [[(1, 0), (0, 0.5), (1, 1)]], size: CGSize(width: 8.5, height: 17))
  static let down = Mark(lines: [[(0, 0), (0.5, 1), (1, 0)]], size: CGSize(width: 11, height: 5.5))
  static let upAndDown = Mark(
    lines: [[(0, 0.35), (0.5, 0), (1, 0.35)], [(0, 0.65), (0.5, 1), (1, 0.65)]], size: CGSize(width: 8, height: 12))
  static let check = Mark(lines: [[(0, 0.55), (0.35, 1), (1, 0)]], size: CGSize(width: 13, height: 13))
  static let minus = Mark(lines: [[(0, 0.5), (1, 0.5)]], size: CGSize(width: 13, height: 13))
  static let plus = Mark(lines: minus.lines + [[(0.5, 0), (0.5, 1)]], size: minus.size)

  func path(in rect: CGRect) -> Path {
    Path { path in
      for line in lines { path.addLines(line.map { CGPoint(x: $0.x * rect.width, y: $0.y * rect.height) }) }
    }
  }

  func drawn(_ style: some ShapeStyle = ForegroundStyle()) -> some View {
    stroke(style, style: StrokeStyle(lineWidth: 1.8, lineCap: .round, lineJoin: .round)).frame(
      width: size.width, height: size.height
    ).padding(1)
  }
}

/// The handle of a switch or a slider.
nonisolated struct Knob: View {
  static let size = CGSize(width: 38, height: 25)

  var body: some View {
    Capsule().fill(.white).frame(width: Self.size.width, height: Self.size.height).shadow(
      color: .black.opacity(0.14), radius: 3, y: 1.5)
  }
}

/// A capsule that is tinted up to a fraction of its width.
nonisolated struct Track: View {
  let fraction: Double
  let thickness: CGFloat

  var body: some View {
    GeometryReader { Capsule().fill(.tint).frame(width: $0.size.width * fraction.clamped(0, 1)) }
      .background(Color.fills[0], in: Capsule()).frame(height: thickness)
  }
}

extension ClosedRange where Bound: BinaryFloatingPoint {
  func fraction(at value: Bound) -> Double {
    upperBound > lowerBound ? Double((value - lowerBound) / (upperBound - lowerBound)).clamped(0, 1) : 0
  }
}

nonisolated extension View {
  func dimmedIfDisabled() -> some View {
    composed { $0.given(self).compositingGroup().opacity($0.environment.isEnabled ? 1 : 0.5) }
  }

  /// On frosted glass, as the bars of iOS 26 are.
  func onGlass(in shape: some Shape = Capsule(), tint: Color? = nil) -> some View {
    background {
      shape.fill(Color(0, 0, opacities: (0.1, 0))).blur(radius: 8).offset(y: 2)
      shape.fill(.ultraThinMaterial)
      shape.fill(tint ?? Color(0xFFFFFF, 0xFFFFFF, opacities: (0.7, 0.05))).stroke(
        Color(0xFFFFFF, 0xFFFFFF, opacities: (0.6, 0.15)), lineWidth: 1)
    }
  }

  public func glassEffect(_ glass: Glass = .regular, in shape: some Shape = Capsule()) -> some View {
    onGlass(in: shape, tint: glass.color).warning(notDrawn: "the refraction of glass")
  }
}

public struct Glass: Equatable, Sendable {
  fileprivate var color: Color?

  public static let regular = Glass(), clear = Glass(color: .clear)

  public func tint(_ color: Color?) -> Glass { Glass(color: color) }
  public func interactive(_ isEnabled: Bool = true) -> Glass { self }
}

nonisolated public struct GlassEffectContainer<Content: View>: View {
  private let content: Content

  public init(spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) { self.content = content() }

  public var body: some View { content.warning(notDrawn: "the merging of glass shapes") }
}
