import LaminaGeometry

/// Cuts ears off a polygon, so that a concave one keeps its shape. What has no ears, or is vast, becomes a fan.
func triangulate(_ points: [Vector3]) -> [[Int]] {
  var ring = Array(points.indices)
  var triangles: [[Int]] = []
  let normal = ring.dropFirst(2).reduce(Vector3.zero) {
    $0 + (points[$1 - 1] - points[0]).cross(points[$1] - points[0])
  }
  func turn(_ a: Int, _ b: Int, _ c: Int) -> Double { (points[b] - points[a]).cross(points[c] - points[a]).dot(normal) }
  var place = 1
  var misses = 0
  while ring.count > 3, ring.count <= 1000, misses < ring.count {
    place %= ring.count
    let a = ring[(place + ring.count - 1) % ring.count]
    let b = ring[place]
    let c = ring[(place + 1) % ring.count]
    let isBlocked = { (other: Int) in
      ![a, b, c].contains { points[$0] == points[other] } && turn(a, b, other) >= 0 && turn(b, c, other) >= 0
        && turn(c, a, other) >= 0
    }
    if turn(a, b, c) > 0, !ring.contains(where: isBlocked) {
      triangles.append([a, b, c])
      ring.remove(at: place)
      misses = 0
    } else {
      place = place + 1
      misses = misses + 1
    }
  }
  return triangles + (2..<ring.count).map { [ring[0], ring[$0 - 1], ring[$0]] }
}
