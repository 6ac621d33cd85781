import LaminaGeometry

/// Three primaries and a white, as CIE xy.
package struct Gamut: Sendable {
  private let red, green, blue, white: SIMD2<Double>

  package init(red: SIMD2<Double>, green: SIMD2<Double>, blue: SIMD2<Double>, white: SIMD2<Double> = d65) {
    self.red = red
    self.green = green
    self.blue = blue
    self.white = white
  }

  package static let d65: SIMD2<Double> = [0.3127, 0.329]
  static let d50: SIMD2<Double> = [0.3457, 0.3585]

  package static let sRGB = Gamut(red: [0.64, 0.33], green: [0.3, 0.6], blue: [0.15, 0.06])
  package static let displayP3 = Gamut(red: [0.68, 0.32], green: [0.265, 0.69], blue: [0.15, 0.06])
  package static let rec2020 = Gamut(red: [0.708, 0.292], green: [0.17, 0.797], blue: [0.131, 0.046])

  /// Its rows are the primaries in linear sRGB.
  package var toSRGB: ProjectionTransform {
    toCones.concatenating(Self.sRGB.toCones.inverted() ?? ProjectionTransform())
  }

  /// To Bradford's cone responses, scaled so that the white gives 1 in each. That adapts one white to another.
  private var toCones: ProjectionTransform {
    func cones(_ xy: SIMD2<Double>) -> Vector3 {
      let x = Vector3(0.8951, -0.7502, 0.0389) * xy.x
      let y = Vector3(0.2664, 1.7135, -0.0685) * xy.y
      return x + y + Vector3(-0.1614, 0.0367, 1.0296) * (1 - xy.x - xy.y)
    }
    let r = cones(red) / cones(white)
    let g = cones(green) / cones(white)
    let b = cones(blue) / cones(white)
    // How much of each primary makes the white, by Cramer's rule.
    let shares = Vector3(g.cross(b).sum(), b.cross(r).sum(), r.cross(g).sum()) / r.dot(g.cross(b))
    return ProjectionTransform(rows: r * shares.x, g * shares.y, b * shares.z)
  }
}
