import Lamina

extension Hardware {
  mutating func addHandheld(_ slab: Slab, isPhone: Bool) {
    let upright = Transform3D(translationX: -slab.body.midX, y: -slab.body.maxY, z: 0)
    let bump = (isPhone ? 2.4 : 0.8) * slab.unit
    let parts =
      slab.layers + Self.buttons(of: slab, isPhone: isPhone) + Self.back(of: slab, bump: bump, isPhone: isPhone)
    add(parts, in: slab.body, depth: slab.depth, transform: upright)
    screenCorner = Point3D(x: 0, y: 0, z: 0).applying(upright)
    lyingDown = Transform3D(translationX: 0, y: slab.body.height / 2, z: slab.depth + bump)
      .concatenating(Transform3D(rotationAngle: .pi / 2, x: 1, y: 0, z: 0))
  }

  /// They are on the long sides, but never on the one that it stands on.
  private static func buttons(of slab: Slab, isPhone: Bool) -> [Layer] {
    let body = slab.body
    let length = (isPhone ? 14 : 6.5) * slab.unit
    let proud = (isPhone ? 0.75 : 0.4) * slab.unit
    let start = slab.radius + (isPhone ? 1.9 : 0.8) * length
    let places: [(along: Double, length: Double, isLeft: Bool)] = [
      (start, length, true), (start + 1.25 * length, length, true), (start + 0.5 * length, 1.5 * length, false),
    ]
    return places.filter { $0.isLeft || body.height > body.width }.map { along, length, isLeft in
      let frame =
        body.height > body.width
        ? Rect(x: (isLeft ? body.minX : body.maxX) - proud, y: body.minY + along, width: 2 * proud, height: length)
        : Rect(x: body.minX + along, y: body.minY - proud, width: length, height: 2 * proud)
      return .block(
        frame, radius: proud * 0.7, z: -0.35 * slab.depth, depth: 0.32 * slab.depth, bevel: proud * 0.8,
        color: slab.finish, .rim)
    }
  }

  /// A frosted panel, and a bar with lenses.
  private static func back(of slab: Slab, bump: Double, isPhone: Bool) -> [Layer] {
    let inset = slab.shape.bevel * slab.unit
    let sunk = slab.depth * 0.2
    let panel = Layer.block(
      slab.body.outset(by: -inset), radius: slab.radius - inset, z: sunk - slab.depth, depth: sunk + inset / 8,
      bevel: inset / 4,
      color: slab.finish, .shell)
    let lens = (isPhone ? 8.5 : 3) * slab.unit
    let count = isPhone ? 2.0 : 1
    let width = (2.5 * count + 0.3) * lens
    let margin = (isPhone ? 7.5 : 3) * slab.unit
    let bar = Rect(x: slab.body.maxX - margin - width, y: slab.body.minY + margin, width: width, height: 2.8 * lens)
    func raised(_ frame: Rect, by height: Double, color: Color, _ material: Layer.Material) -> Layer {
      .block(
        frame, radius: frame.height / 2, z: sunk - slab.depth, depth: sunk + height, bevel: bump / 3, color: color,
        material)
    }
    let lenses = stride(from: 0, to: count, by: 1).flatMap { index in
      let ring = Rect(
        x: bar.minX + (0.4 + 2.5 * index) * lens, y: bar.minY + 0.4 * lens, width: 2 * lens, height: 2 * lens)
      return [
        raised(ring, by: 0.9 * bump, color: slab.finish, .chrome),
        raised(ring.outset(by: -0.14 * lens), by: 0.95 * bump, color: Color(hex: 0x07080B), .glass),
        raised(ring.outset(by: -0.62 * lens), by: bump, color: Color(hex: 0x2C3A66), .chrome),
      ]
    }
    return [panel, raised(bar, by: 0.55 * bump, color: slab.finish, .rim)] + lenses
  }
}
