import Lamina

extension Hardware {
  /// The widths of the keys, row by row from the back. Each row adds up to the same.
  private static let keyRows: [[Double]] = [
    [1.5] + Array(repeating: 1, count: 13),
    Array(repeating: 1, count: 13) + [1.5],
    [1.5] + Array(repeating: 1, count: 13),
    [1.75] + Array(repeating: 1, count: 11) + [1.75],
    [2.25] + Array(repeating: 1, count: 10) + [2.25],
    [1, 1, 1, 1.25, 5, 1.25, 1, 1, 1, 1],
  ]

  mutating func addLaptop(_ lid: Slab, lean: Angle) {
    let width = lid.body.width
    let deck = Rect(x: -width / 2, y: 0, width: width, height: width * 0.68)
    let thickness = width * 0.028
    let feet = thickness * 0.15
    let top = thickness + feet
    // The hinge is at z = 0 when the lid is upright. Otherwise the laptop is centred, so that it turns on the spot.
    let hinge = lean == .zero ? 0 : -deck.height * 0.36
    let lidPlace = Transform3D(translationX: -lid.body.midX, y: -lid.body.maxY, z: 0)
      .concatenating(Transform3D(rotationAngle: lean.radians, x: 1, y: 0, z: 0))
      .concatenating(Transform3D(translationX: 0, y: -top - lid.depth / 4, z: hinge))
    add(lid.layers, in: lid.body, depth: lid.depth, transform: lidPlace)
    screenCorner = Point3D(x: 0, y: 0, z: 0).applying(lidPlace)

    let base = Layer.block(
      deck, radius: width * 0.028, z: 0, depth: thickness, bevel: thickness * 0.3, color: lid.finish, .shell)
    let barrel = Layer.block(
      Rect(x: -width * 0.38, y: lid.depth * 0.3, width: width * 0.76, height: lid.depth * 1.5), radius: lid.depth / 4,
      z: lid.depth * 0.5,
      depth: lid.depth * 1.5, bevel: lid.depth * 0.7, color: Color(hex: 0x17181B), .plastic)
    let pad = Rect(x: -width * 0.2, y: deck.height * 0.635, width: width * 0.4, height: deck.height * 0.32)
    let groove = Layer.plate(
      pad.outset(by: width * 0.001), radius: width * 0.013, z: 0, color: lid.finish.darker, .shell)
    let trackpad = Layer.plate(
      pad, radius: width * 0.012, z: 0, color: lid.finish, Layer.Material(metallic: 0.85, roughness: 0.4))
    let keys = Self.keys(
      in: Rect(x: -width * 0.44, y: deck.height * 0.085, width: width * 0.88, height: deck.height * 0.51))
    let deckPlace = Transform3D(rotationAngle: .pi / 2, x: 1, y: 0, z: 0)
      .concatenating(Transform3D(translationX: 0, y: -top, z: hinge - lid.depth * 1.3))
    add(
      [base, barrel, keys] + [groove, trackpad].map { $0.with { $0.catchesShadows = true } }, in: deck, depth: top,
      transform: deckPlace)
  }

  /// All the keys are one solid.
  private static func keys(in area: Rect) -> Layer {
    let pitch = Size(width: area.width / keyRows[0].reduce(0, +), height: area.height / Double(keyRows.count))
    let gap = pitch.width * 0.07
    var path = Path()
    for (row, widths) in keyRows.enumerated() {
      var x = 0.0
      for width in widths {
        let cell = Rect(
          x: x * pitch.width, y: Double(row) * pitch.height, width: width * pitch.width, height: pitch.height)
        path.addPath(Path(roundedRect: cell.outset(by: -gap), cornerRadius: 1.6 * gap))
        x += width
      }
    }
    return Layer(frame: area) {
      $0.content = .path(path, fill: .color(Color(hex: 0x202126)))
      $0.transform = Transform3D(translationX: 0, y: 0, z: 0.7 * gap)
      $0.extrusion = Layer.Extrusion(depth: 2 * gap, bevel: gap / 2)
      $0.material = Layer.Material(roughness: 0.55)
    }
  }
}

extension Color {
  fileprivate var darker: Color { Color(linear: linear * 0.4) }
}
