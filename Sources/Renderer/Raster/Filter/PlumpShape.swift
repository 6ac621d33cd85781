import LaminaGeometry

/// A polygon in one colour that every row and every column of pixels enters once, so that it cannot overlap itself.
struct PlumpShape {
  /// In pixels.
  private(set) var corners: [Point]
  private(set) var color: Color
  private(set) var box: Box

  /// An outline with more is seldom plump, and is not worth flattening to find out.
  private static let mostPathPoints = 64
  /// Flattening moves points outward, so an outline may run back by a little. In pixels.
  private static let mostBacktracking = 0.5
  private static let leastShareOfBox = 0.6

  /// Nil unless that is all that the commands draw.
  init?(drawnBy commands: [Command]) {
    guard commands.count == 1 else { return nil }
    switch commands[0] {
    case .fill(let region?, .color(let color), let opacity):
      self.init(region, color: color.opacity(opacity))
    case .group(let inner, .color(.tint(let tint)), let opacity):
      guard let shape = PlumpShape(silhouetteOf: inner) else { return nil }
      self = shape
      color = Color(premultiplied: tint).opacity(shape.color.opacity * opacity)
    default: return nil
    }
  }

  /// Only the colour's opacity has a meaning. An opaque card has the silhouette of its back, whatever is drawn on it.
  private init?(silhouetteOf commands: [Command]) {
    guard let first = commands.first, !commands.mixings.contains(.cuts) else { return nil }
    switch first {
    case .fill(let region?, let source, let opacity):
      guard let alpha = source.evenOpacity else { return nil }
      self.init(region, color: Color(white: 0, opacity: alpha * opacity))
    case .group(let inner, .clip(let region), let opacity):
      guard case .fill(nil, let source, 1) = inner.first, source.evenOpacity == 1, !inner.mixings.contains(.cuts) else {
        return nil
      }
      self.init(region, color: Color(white: 0, opacity: opacity))
    default: return nil
    }
    guard commands.count > 1 else { return }
    // A pixel that both touched would be covered twice.
    let rest = Array(commands.dropFirst()).extent.outset(by: 1)
    guard color.opacity >= 1, rest.corners.allSatisfy(contains) else { return nil }
  }

  private init?(_ region: FillRegion, color: Color) {
    guard case .fill = region.style, let transform = region.transform.affine else { return nil }
    if case .glyphs = region.shape { return nil }
    let path = region.shape.path
    guard path.points.count <= Self.mostPathPoints,
      case let polygons = path.polygons(tolerance: Detail.pixelTolerance / transform.stretch.most), polygons.count == 1
    else { return nil }
    corners = polygons[0].map { $0.applying(transform) }
    box = Box(around: corners)
    self.color = color
    let travel = corners.sides.reduce(Point.zero) { $0 + Point(abs($1.1.x - $1.0.x), abs($1.1.y - $1.0.y)) }
    guard travel.x <= 2 * box.width + Self.mostBacktracking, travel.y <= 2 * box.height + Self.mostBacktracking,
      fillsMostOfItsBox
    else { return nil }
  }

  /// A slim outline could still be a figure of eight.
  private var fillsMostOfItsBox: Bool {
    let area = corners.sides.reduce(0) { $0 + ($1.0 - box.min).cross($1.1 - box.min) } / 2
    return abs(area) > Self.leastShareOfBox * box.width * box.height
  }

  private func contains(_ point: Point) -> Bool {
    let crossings = corners.sides.count { start, end in
      (start.y < point.y) != (end.y < point.y) && ((end - start).cross(point - start) > 0) == (start.y < end.y)
    }
    return crossings == 1
  }
}

extension Source {
  /// The opacity, if it is known to be the same everywhere.
  fileprivate var evenOpacity: Double? {
    switch self {
    case .color(let color): color.opacity.clamped(0, 1)
    case .gradient(let gradient, let form, _, _): gradient.isOpaque(as: form) ? 1 : nil
    case .picture, .sky, .blurred: nil
    }
  }
}

extension Gradient {
  /// A focal one leaves clear what no circle holds.
  func isOpaque(as form: GradientShader.Form) -> Bool {
    if case .focal = form { return false }
    return !stops.isEmpty && stops.allSatisfy { $0.color.opacity >= 1 }
  }
}

extension Color {
  fileprivate init(premultiplied pixel: UInt32) {
    let alpha = Double(pixel >> 24)
    func channel(_ shift: UInt32) -> Double { Double(pixel >> shift & 0xFF) / max(alpha, 1) }
    self.init(red: channel(0), green: channel(8), blue: channel(16), opacity: alpha / 255)
  }
}
