import Lamina

/// A sky whose colour tells the direction, so that any wrong turn or seam shows.
func color(toward direction: SIMD3<Double>) -> SIMD4<Double> { SIMD4(direction.unit * 120 + 127.5, 255) }

private func picture(width: Int, height: Int, direction: (_ u: Double, _ v: Double) -> SIMD3<Double>) throws -> Image {
  try Image(width: width, height: height) { x, y in
    let seen = color(toward: direction((Double(x) + 0.5) / Double(width), (Double(y) + 0.5) / Double(height))) + 0.5
    return Image.Pixel(red: UInt8(seen.x), green: UInt8(seen.y), blue: UInt8(seen.z))
  }
}

func panoramaOfDirections() throws -> Image {
  try picture(width: 128, height: 64) { u, v in
    let (turn, drop) = ((u - 0.5) * 2 * .pi, (v - 0.5) * .pi)
    return SIMD3(sin(turn) * cos(drop), sin(drop), -cos(turn) * cos(drop))
  }
}

/// The faces as the manual describes them.
func facesOfDirections() throws -> [String: Image] {
  let faces: [String: (Double, Double) -> SIMD3<Double>] = [
    "front": { SIMD3($0, $1, -1) }, "back": { SIMD3(-$0, $1, 1) }, "right": { SIMD3(1, $1, $0) },
    "left": { SIMD3(-1, $1, -$0) }, "up": { SIMD3($0, -1, -$1) }, "down": { SIMD3($0, 1, $1) },
  ]
  return try faces.mapValues { face in try picture(width: 32, height: 32) { face(2 * $0 - 1, 2 * $1 - 1) } }
}
