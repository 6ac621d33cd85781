import Lamina

// Slow ways to the right answer, which share nothing with the rasterizer.

/// The area of a simple polygon inside one pixel: it is cut to the pixel's four sides, and measured by the shoelace
/// formula.
func exactArea(of polygon: [Point], x: Int, y: Int) -> Double {
  let corners = cut(cut(polygon, to: x, along: \.x), to: y, along: \.y).map { $0 - Point(Double(x), Double(y)) }
  return abs(zip(corners, corners.dropFirst() + corners.prefix(1)).reduce(0) { $0 + $1.0.x * $1.1.y - $1.0.y * $1.1.x })
    / 2
}

/// The part of a polygon in one column or row of pixels.
func cut(_ polygon: [Point], to pixel: Int, along axis: (Point) -> Double) -> [Point] {
  [(Double(pixel), 1.0), (Double(pixel + 1), -1)].reduce(polygon) { corners, bound in
    zip(corners, corners.dropFirst() + corners.prefix(1)).flatMap { a, b -> [Point] in
      let (from, to) = ((axis(a) - bound.0) * bound.1, (axis(b) - bound.0) * bound.1)
      return ((from < 0) == (to < 0) ? [] : [a + (b - a) * (from / (from - to))]) + (to < 0 ? [] : [b])
    }
  }
}

/// The coverage of each pixel of a row, from the exact spans of 64 scanlines.
func scanlineCoverage(of polygon: [Point], isEvenOdd: Bool, y: Int, width: Int) -> [Double] {
  var row = [Double](repeating: 0, count: width)
  for line in 0..<64 {
    let level = Double(y) + (Double(line) + 0.5) / 64
    let crossings = zip(polygon, polygon.dropFirst() + polygon.prefix(1)).filter { ($0.y < level) != ($1.y < level) }
      .map { (x: $0.x + ($1.x - $0.x) * (level - $0.y) / ($1.y - $0.y), turn: $0.y < $1.y ? 1 : -1) }.sorted {
        $0.x < $1.x
      }
    var winding = 0
    for (left, right) in zip(crossings, crossings.dropFirst()) {
      winding += left.turn
      guard isEvenOdd ? winding % 2 != 0 : winding != 0 else { continue }
      for x in Int(left.x)...Int(right.x) { row[x] += (min(right.x, Double(x + 1)) - max(left.x, Double(x))) / 64 }
    }
  }
  return row
}

/// The mean of a premultiplied colour at a grid of points in one pixel.
func supersample(_ x: Int, _ y: Int, grid: Int = 8, _ color: (Point) -> SIMD4<Double>) -> SIMD4<Double> {
  var (sum, index) = (SIMD4<Double>.zero, 0)
  while index < grid * grid {
    sum += color(
      Point(
        Double(x) + (Double(index % grid) + 0.5) / Double(grid), Double(y) + (Double(index / grid) + 0.5) / Double(grid)
      ))
    index += 1
  }
  return sum / Double(grid * grid)
}

/// The same at 610 points of a Fibonacci lattice, which follows an edge at any slope to about a level and a half.
func scatteredMean(_ x: Int, _ y: Int, _ color: (Point) -> SIMD4<Double>) -> SIMD4<Double> {
  (0..<610).reduce(SIMD4<Double>.zero) { sum, index in
    sum + color(Point(Double(x), Double(y)) + Point(Double(index) + 0.5, Double(index * 377 % 610) + 0.5) * (1.0 / 610))
  } / 610
}

/// Black at this coverage.
func ink(_ coverage: Double) -> SIMD4<Double> { SIMD4(0, 0, 0, 255 * coverage) }

/// A coloured rectangle in space.
struct Quad {
  var corner, across, down: SIMD3<Double>
  /// Premultiplied, out of 255.
  var color: SIMD4<Double>
  var mirror = 0.0

  /// A square that is turned about its centre by `yaw` about y, after `pitch` about x, as CSS's rotateY() rotateX()
  /// does.
  init(centre: SIMD3<Double>, side: Double, yaw: Double, pitch: Double, color: Color) {
    across = SIMD3(cos(yaw), 0, -sin(yaw)) * side
    down = SIMD3(sin(pitch) * sin(yaw), cos(pitch), sin(pitch) * cos(yaw)) * side
    corner = centre - (across + down) / 2
    self.color = premultiplied(color)
  }

  func distance(from eye: SIMD3<Double>, along ray: SIMD3<Double>) -> Double? {
    let normal = across.cross(down)
    let distance = (corner - eye).dot(normal) / ray.dot(normal)
    let hit = eye + ray * distance - corner
    let (u, v) = (hit.dot(across) / across.dot(across), hit.dot(down) / down.dot(down))
    return distance > 1e-7 && u >= 0 && u < 1 && v >= 0 && v < 1 ? distance : nil
  }
}

/// What an eye sees along a ray.
func castRay(
  from eye: SIMD3<Double>, along ray: SIMD3<Double>, into quads: [Quad], bounces: Int = 2,
  sky: (SIMD3<Double>) -> SIMD4<Double> = { _ in .zero }
) -> SIMD4<Double> {
  let hits = quads.compactMap { quad in quad.distance(from: eye, along: ray).map { (quad: quad, distance: $0) } }
  return hits.sorted { $0.distance > $1.distance }.reduce(sky(ray)) { behind, hit in
    var color = hit.quad.color
    if hit.quad.mirror > 0, bounces > 0 {
      let normal = hit.quad.across.cross(hit.quad.down).unit
      let bounced = ray - normal * (2 * ray.dot(normal))
      let seen =
        castRay(from: eye + ray * hit.distance, along: bounced, into: quads, bounces: bounces - 1, sky: sky)
        * hit.quad.mirror
      color = over(seen, color)
    }
    return over(color, behind)
  }
}

/// The formulas of W3C's Compositing and Blending, for opaque colours from 0 to 1.
func blended(_ front: SIMD3<Double>, over back: SIMD3<Double>, _ mode: BlendMode) -> SIMD3<Double> {
  func each(_ formula: (_ b: Double, _ s: Double) -> Double) -> SIMD3<Double> {
    SIMD3((0..<3).map { formula(back[$0], front[$0]) })
  }
  func hardLight(_ b: Double, _ s: Double) -> Double { s <= 0.5 ? 2 * b * s : 1 - 2 * (1 - b) * (1 - s) }
  func luminosity(_ color: SIMD3<Double>) -> Double { (color * SIMD3(0.3, 0.59, 0.11)).sum() }
  func lit(_ color: SIMD3<Double>, like model: SIMD3<Double>) -> SIMD3<Double> {
    let level = luminosity(model)
    let spread = color - luminosity(color)
    return level + spread * min(1, level / -spread.min(), (1 - level) / spread.max())
  }
  func saturated(_ color: SIMD3<Double>, like model: SIMD3<Double>) -> SIMD3<Double> {
    (color - color.min()) * ((model.max() - model.min()) / (color.max() - color.min()))
  }
  return switch mode {
  case .normal: front
  case .multiply: each(*)
  case .screen: each { $0 + $1 - $0 * $1 }
  case .overlay: each { hardLight($1, $0) }
  case .darken: each(min)
  case .lighten: each(max)
  case .colorDodge: each { min(1, $0 / (1 - $1)) }
  case .colorBurn: each { 1 - min(1, (1 - $0) / $1) }
  case .hardLight: each(hardLight)
  case .softLight:
    each { (b: Double, s: Double) in
      let lifted: Double = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : sqrt(b)
      let reach: Double = s <= 0.5 ? b * (1 - b) : lifted - b
      return b + (2 * s - 1) * reach
    }
  case .difference: each { abs($0 - $1) }
  case .exclusion: each { $0 + $1 - 2 * $0 * $1 }
  case .hue: lit(saturated(front, like: back), like: back)
  case .saturation: lit(saturated(back, like: front), like: back)
  case .color: lit(front, like: back)
  case .luminosity: lit(back, like: front)
  case .plusLighter: each { min($0 + $1, 1) }
  }
}

/// How much of a pixel a rectangle covers once a Gaussian has blurred it.
func blurredCoverage(of rect: Rect, sigma: Double, x: Int, y: Int) -> Double {
  func share(_ place: Int, _ lower: Double, _ upper: Double) -> Double {
    (erf((upper - Double(place) - 0.5) / sigma / sqrt(2)) - erf((lower - Double(place) - 0.5) / sigma / sqrt(2))) / 2
  }
  return share(x, rect.minX, rect.maxX) * share(y, rect.minY, rect.maxY)
}

/// Cuts the plane into trapezoids at every corner and every crossing of some groups of polygons, and gives each one's
/// area, a point in it, and the groups' winding numbers there. Clockwise counts as positive.
func forEachTrapezoid(among groups: [[[Point]]], _ body: (_ area: Double, _ inner: Point, _ windings: [Int]) -> Void) {
  let edges = groups.enumerated().flatMap { group, polygons in
    polygons.flatMap { Array($0.sides) }.filter { $0.y != $1.y }.map { (a: $0, b: $1, group: group) }
  }
  var levels = Set(edges.flatMap { [$0.a.y, $0.b.y] })
  for (index, first) in edges.enumerated() {
    for second in edges[..<index] {
      let (u, v, gap) = (first.b - first.a, second.b - second.a, second.a - first.a)
      let (s, t) = (gap.cross(v) / u.cross(v), gap.cross(u) / u.cross(v))
      if s > 0, s < 1, t > 0, t < 1 { levels.insert(first.a.y + u.y * s) }
    }
  }
  let sorted = levels.sorted()
  for (top, bottom) in zip(sorted, sorted.dropFirst()) {
    let y = (top + bottom) / 2
    let cuts = edges.filter { ($0.a.y < y) != ($0.b.y < y) }
      .map { (x: $0.a.x + ($0.b.x - $0.a.x) * (y - $0.a.y) / ($0.b.y - $0.a.y), edge: $0) }.sorted { $0.x < $1.x }
    var windings = groups.map { _ in 0 }
    for (left, right) in zip(cuts, cuts.dropFirst()) {
      windings[left.edge.group] += left.edge.a.y > left.edge.b.y ? 1 : -1
      body((right.x - left.x) * (bottom - top), Point((left.x + right.x) / 2, y), windings)
    }
  }
}

/// The area in which the winding numbers pass a test.
func area(among groups: [[[Point]]], where counts: ([Int]) -> Bool) -> Double {
  var total = 0.0
  forEachTrapezoid(among: groups) { area, _, windings in total += counts(windings) ? area : 0 }
  return total
}

/// The mean over each pixel of a square picture, by rows, of a colour that follows from the groups' winding numbers.
func trueMeans(side: Int, among groups: [[[Point]]], color: ([Int]) -> SIMD4<Double>) -> [[SIMD4<Double>]] {
  // The sides of these rectangles make sure that no trapezoid lies in two pixels.
  let grid = (0..<side).map { index -> [Point] in
    let (near, far) = (Double(index), Double(side))
    return [Point(near, 0), Point(far, 0), Point(far, near), Point(far, far), Point(near, far)]
  }
  var means = [[SIMD4<Double>]](repeating: .init(repeating: .zero, count: side), count: side)
  forEachTrapezoid(among: groups + [grid]) { area, inner, windings in
    guard min(inner.x, inner.y) >= 0, max(inner.x, inner.y) < Double(side) else { return }
    means[Int(inner.y)][Int(inner.x)] += color(windings) * area
  }
  return means
}

/// Premultiplied, out of 255.
func premultiplied(_ color: Color) -> SIMD4<Double> {
  SIMD4(color.red, color.green, color.blue, 1) * color.opacity * 255
}

func over(_ front: SIMD4<Double>, _ back: SIMD4<Double>) -> SIMD4<Double> { front + back * (1 - front.w / 255) }
