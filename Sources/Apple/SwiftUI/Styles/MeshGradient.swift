internal import Lamina
import LaminaRuntime

nonisolated public struct MeshGradient: ShapeStyle, View {
  public var width: Int
  public var height: Int
  public var background: Color
  public var smoothsColors: Bool
  public var colorSpace: Gradient.ColorSpace
  private let points: [SIMD2<Float>]
  private let colors: [Color]

  private static let knotsOnASide = 2...256

  public init(
    width: Int, height: Int, points: [SIMD2<Float>], colors: [Color], background: Color = .clear,
    smoothsColors: Bool = true, colorSpace: Gradient.ColorSpace = .device
  ) {
    self.width = width
    self.height = height
    self.points = points
    self.colors = colors
    self.background = background
    self.smoothsColors = smoothsColors
    self.colorSpace = colorSpace
  }

  public var body: some View { Rectangle().fill(self) }

  public func resolve(in environment: EnvironmentValues) -> some ShapeStyle {
    let backing = background.core(in: environment)
    guard hasAllKnots else {
      let knots = "\(points.count) points and \(colors.count) colours"
      Device.current.warn("a MeshGradient of \(width) by \(height) with \(knots) is not drawn")
      return Ink(backing)
    }
    if colorSpace == .perceptual {
      unsupported("a MeshGradient's perceptual colour space", instead: "its colours are mixed in sRGB")
    }
    let patches = Patches(columns: width, rows: height, smoothsColors: smoothsColors)
    let coordinates = points.flatMap { [Double($0.x), Double($0.y)] }
    return Ink(colors: colors.map { $0.core(in: environment) }, numbers: coordinates) { colors, numbers, bounds in
      let mesh = patches.mesh(through: Self.places(at: numbers, in: bounds.size), colors: colors.map(\.channels))
      let layer = Layer(frame: Rect(size: bounds.size)) { layer in
        layer.background = .color(backing)
        layer.sublayers = [Layer(content: mesh.map { .mesh($0) })]
      }
      return Paint(.pattern(SharedLayer(layer), tile: bounds.size, .clamp, Transform2D(translation: bounds.origin)))
    }
  }

  private var hasAllKnots: Bool {
    Self.knotsOnASide.contains(width) && Self.knotsOnASide.contains(height)
      && min(points.count, colors.count) >= width * height
  }

  private static func places(at coordinates: [Double], in size: Size) -> [Patches.Knot] {
    var rest = coordinates[...]
    var places: [Patches.Knot] = []
    while !rest.isEmpty {
      let point = UnitPoint(taking: &rest).point(in: Rect(size: size))
      places.append(Patches.Knot(point.x, point.y, 0, 0))
    }
    return places
  }
}

/// A surface of bicubic patches through a grid of knots, cut into small triangles.
private struct Patches {
  /// A place or a colour.
  typealias Knot = SIMD4<Double>

  let columns: Int
  let rows: Int
  let smoothsColors: Bool

  private static let stepsAcross = 48

  func mesh(through places: [Knot], colors: [Knot]) -> Mesh? {
    let positions = surface(through: places, isSmooth: true).map { Point3D(x: $0.x, y: $0.y, z: 0) }
    let shades = surface(through: colors, isSmooth: smoothsColors).map {
      CoreColor(red: $0.x, green: $0.y, blue: $0.z, opacity: $0.w)
    }
    return try? Mesh(positions: positions, triangles: triangles, colors: shades)
  }

  private var triangles: [(Int, Int, Int)] {
    let across = Self.samples(among: columns).count
    let down = Self.samples(among: rows).count
    var triangles: [(Int, Int, Int)] = []
    for row in 0..<down - 1 {
      for column in 0..<across - 1 {
        let above = row * across + column
        let below = above + across
        triangles.append((above, above + 1, below))
        triangles.append((above + 1, below + 1, below))
      }
    }
    return triangles
  }

  private func surface(through knots: [Knot], isSmooth: Bool) -> [Knot] {
    let across = Self.samples(among: columns)
    let verticals = (0..<columns).map { column in (0..<rows).map { row in knots[row * columns + column] } }
    return Self.samples(among: rows).flatMap { depth in
      let line = verticals.map { Self.spline($0, at: depth, isSmooth: isSmooth) }
      return across.map { Self.spline(line, at: $0, isSmooth: isSmooth) }
    }
  }

  /// Even steps from the first knot, at 0, to the last.
  private static func samples(among knots: Int) -> [Double] {
    let steps = max(stepsAcross / (knots - 1), 2)
    return (0...steps * (knots - 1)).map { Double($0) / Double(steps) }
  }

  /// Catmull and Rom's spline, which runs straight on past its ends.
  private static func spline(_ knots: [Knot], at position: Double, isSmooth: Bool) -> Knot {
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
