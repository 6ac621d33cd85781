internal import Lamina
import LaminaRuntime

nonisolated public struct MeshGradient: ShapeStyle, View {
  public var width, height: Int
  public var background: Color
  public var smoothsColors: Bool
  private let points: [SIMD2<Float>]
  private let colors: [Color]

  public init(
    width: Int, height: Int, points: [SIMD2<Float>], colors: [Color], background: Color = .clear,
    smoothsColors: Bool = true,
    colorSpace: Gradient.ColorSpace = .device
  ) {
    (self.width, self.height, self.points, self.colors) = (width, height, points, colors)
    self.background = background
    self.smoothsColors = smoothsColors
    if colorSpace == .perceptual {
      Device.current.warn("a MeshGradient's colours are mixed in sRGB, not in the perceptual space")
    }
  }

  public var body: some View { Rectangle().fill(self) }

  public func resolve(in environment: EnvironmentValues) -> some ShapeStyle {
    let backing = background.core(in: environment)
    guard (2...Patches.mostKnots).contains(width), (2...Patches.mostKnots).contains(height),
      min(points.count, colors.count) >= width * height
    else {
      Device.current.warn(
        notDrawn: "a MeshGradient of \(width) by \(height) with \(points.count) points and \(colors.count) colours")
      return Ink(backing)
    }
    let patches = Patches(columns: width, rows: height, smoothsColors: smoothsColors)
    return Ink(
      colors: colors.map { $0.core(in: environment) }, numbers: points.flatMap { [Double($0.x), Double($0.y)] }
    ) { colors, numbers, bounds in
      let places = stride(from: 0, to: numbers.count, by: 2).map {
        SIMD4(numbers[$0] * bounds.width, numbers[$0 + 1] * bounds.height, 0, 0)
      }
      let layer = Layer(frame: Rect(size: bounds.size)) { layer in
        layer.background = .color(backing)
        layer.sublayers = [
          Layer(content: patches.mesh(through: places, colors: colors.map(\.channels)).map { .mesh($0) })
        ]
      }
      return Paint(.pattern(SharedLayer(layer), tile: bounds.size, .clamp, Transform2D(translation: bounds.origin)))
    }
  }
}

/// A surface of bicubic patches through a grid of knots, cut into small triangles.
private struct Patches {
  let columns, rows: Int
  let smoothsColors: Bool

  static let mostKnots = 256
  private static let stepsAcross = 48

  func mesh(through places: [SIMD4<Double>], colors: [SIMD4<Double>]) -> Mesh? {
    func samples(_ knots: Int) -> [Double] {
      let steps = max(Self.stepsAcross / (knots - 1), 2)
      return (0...steps * (knots - 1)).map { Double($0) / Double(steps) }
    }
    let (across, down) = (samples(columns), samples(rows))
    func surface(_ knots: [SIMD4<Double>], isSmooth: Bool) -> [SIMD4<Double>] {
      down.flatMap { v in
        let line = (0..<columns).map { column in
          Self.spline((0..<rows).map { knots[$0 * columns + column] }, at: v, isSmooth: isSmooth)
        }
        return across.map { Self.spline(line, at: $0, isSmooth: isSmooth) }
      }
    }
    let stride = across.count
    let corners = (0..<down.count - 1).flatMap { row in (0..<stride - 1).map { row * stride + $0 } }
    return try? Mesh(
      positions: surface(places, isSmooth: true).map { Point3D(x: $0.x, y: $0.y, z: 0) },
      triangles: corners.flatMap { [($0, $0 + 1, $0 + stride), ($0 + 1, $0 + stride + 1, $0 + stride)] },
      colors: surface(colors, isSmooth: smoothsColors).map {
        CoreColor(red: $0.x, green: $0.y, blue: $0.z, opacity: $0.w)
      })
  }

  /// Catmull and Rom's spline, which runs straight on past its ends.
  private static func spline(_ knots: [SIMD4<Double>], at position: Double, isSmooth: Bool) -> SIMD4<Double> {
    let index = min(Int(position), knots.count - 2)
    let t = position - Double(index)
    let chord = knots[index + 1] - knots[index]
    let straight = knots[index] + chord * t
    guard isSmooth else { return straight }
    let leaving = index > 0 ? (knots[index + 1] - knots[index - 1]) / 2 : chord
    let arriving = index + 2 < knots.count ? (knots[index + 2] - knots[index]) / 2 : chord
    let bulge = (leaving - chord) * (1 - t) - (arriving - chord) * t
    return straight + bulge * (t * (1 - t))
  }
}
