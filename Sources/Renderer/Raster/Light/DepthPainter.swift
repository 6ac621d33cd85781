import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

/// Draws the heights of casters into some rows of a `DepthMap`, at the middle of each cell.
struct DepthPainter {
  private let heights: UnsafeMutablePointer<Float>
  private let width: Int
  private let rows: Range<Int>
  /// What is above this is left out.
  private let highest: Float
  private let budget: Budget
  private var uncountedCells = 0

  /// A value that is linear over the grid.
  private struct Slope {
    let perX, perY, origin: Double

    @inline(__always) init(_ a: Vector3, _ b: Vector3, _ c: Vector3) {
      let normal = (b - a).cross(c - a)
      perX = -normal.x / normal.z
      perY = -normal.y / normal.z
      origin = a.z - perX * (a.x - 0.5) - perY * (a.y - 0.5)
    }

    @inline(__always) subscript(x: Int, y: Int) -> Double { origin + perX * Double(x) + perY * Double(y) }
  }

  init(heights: UnsafeMutablePointer<Float>, width: Int, rows: Range<Int>, highest: Float, budget: Budget) {
    self.heights = heights
    self.width = width
    self.rows = rows
    self.highest = highest
    self.budget = budget
    (heights + rows.lowerBound * width).update(repeating: DepthMap.nothing, count: rows.count * width)
  }

  mutating func draw(_ geometry: MeshGeometry, at points: [Vector3], stencil: TextureLevel?) throws {
    for triangle in geometry.triangles {
      var (a, b, c) = (points[Int(triangle.x)], points[Int(triangle.y)], points[Int(triangle.z)])
      if b.y < a.y { swap(&a, &b) }
      if c.y < b.y { swap(&b, &c) }
      if b.y < a.y { swap(&a, &b) }
      let first = max(cell(after: a.y), rows.lowerBound)
      let end = min(cell(after: c.y), rows.upperBound)
      guard first < end, case let height = Slope(a, b, c), height.origin.isFinite else { continue }
      let cutout = stencil.map { Cutout($0, of: triangle, in: geometry, at: points) }
      let long = (c.x - a.x) / (c.y - a.y)
      let upper = (b.x - a.x) / (b.y - a.y)
      let lower = (c.x - b.x) / (c.y - b.y)
      for row in first..<end {
        let y = Double(row) + 0.5
        let one = a.x + (y - a.y) * long
        let other = y < b.y ? a.x + (y - a.y) * upper : b.x + (y - b.y) * lower
        fill(row, from: min(one, other), to: max(one, other), with: height, through: cutout)
      }
      try countCells()
    }
  }

  /// Polygons at z = 0, by the nonzero rule.
  mutating func draw(_ polygons: [[Point]], under toCells: Transform3D) throws {
    let origin = toCells.row4.xyz
    let height = Slope(origin, origin + toCells.row1.xyz, origin + toCells.row2.xyz)
    guard height.origin.isFinite else { return }
    var crossings: [(row: Int, x: Double, turn: Int)] = []
    for polygon in polygons {
      for (start, end) in polygon.map({
        Point(toCells.apply(to: $0.homogeneous).x, toCells.apply(to: $0.homogeneous).y)
      }).sides {
        let (top, bottom) = start.y < end.y ? (start, end) : (end, start)
        let crossed = (cell(after: top.y)..<cell(after: bottom.y)).clamped(to: rows)
        uncountedCells += Self.cellsPerCrossing * crossed.count
        try countCells()
        for row in crossed {
          let x = mix(top.x, bottom.x, (Double(row) + 0.5 - top.y) / (bottom.y - top.y))
          crossings.append((row, x, start.y < end.y ? 1 : -1))
        }
      }
    }
    crossings.sort { $0.row != $1.row ? $0.row < $1.row : $0.x < $1.x }
    var winding = 0
    for (crossing, next) in zip(crossings, crossings.dropFirst()) {
      winding += crossing.turn
      if winding != 0 { fill(crossing.row, from: crossing.x, to: next.x, with: height, through: nil) }
    }
    try countCells()
  }

  /// The first cell whose middle lies beyond a coordinate.
  @inline(__always) private func cell(after coordinate: Double) -> Int { (coordinate + 0.5).integer(0, 1 << 20) }

  @inline(__always) private mutating func fill(
    _ row: Int, from left: Double, to right: Double, with height: Slope, through cutout: Cutout?
  ) {
    let first = cell(after: left)
    let count = min(cell(after: right), width) &- first
    uncountedCells &+= max(count, 0) &+ Self.cellsPerRow
    guard count > 0 else { return }
    let cells = heights + (row &* width &+ first)
    let start = Float(height[first, row])
    let step = Float(height.perX)
    // Most runs are a few cells long, where a loop over each would be mispredicted.
    let lanes = SIMD8<Float>(0, 1, 2, 3, 4, 5, 6, 7)
    var x = 0
    while cutout == nil, x < count, first &+ x &+ 8 <= width {
      let places: SIMD8<Float> = lanes + Float(Int32(truncatingIfNeeded: x))
      let own: SIMD8<Float> = places * step + start
      let old = UnsafeRawPointer(cells + x).loadUnaligned(as: SIMD8<Float>.self)
      let wins = (own .> old) .& (own .<= highest) .& (places .< Float(Int32(truncatingIfNeeded: count)))
      UnsafeMutableRawPointer(cells + x).storeBytes(of: old.replacing(with: own, where: wins), as: SIMD8<Float>.self)
      x &+= 8
    }
    for x in min(x, count)..<count where cutout?.isOpaque(x: first &+ x, y: row) != false {
      let own = start + step * Float(Int32(truncatingIfNeeded: x))
      if own > cells[x], own <= highest { cells[x] = own }
    }
  }

  /// What a row and a crossing cost, in cells, and how many cells make a unit of work.
  private static var cellsPerRow: Int { 8 }
  private static var cellsPerCrossing: Int { 100 }
  private static var cellsPerWork: Int { 2 }

  @inline(__always) private mutating func countCells() throws {
    guard uncountedCells > 1 << 20 else { return }
    try budget.spend(uncountedCells / Self.cellsPerWork, of: .work, on: "the casting of shadows")
    uncountedCells = 0
  }

  /// The alpha of a triangle's picture.
  private struct Cutout {
    let picture: TextureLevel
    let u, v: Slope

    init(_ picture: TextureLevel, of triangle: SIMD3<Int32>, in geometry: MeshGeometry, at points: [Vector3]) {
      func slope(_ lane: Int) -> Slope {
        func corner(_ index: Int32) -> Vector3 {
          Vector3(points[Int(index)].x, points[Int(index)].y, Double(geometry.attributes[Int(index)][lane]))
        }
        return Slope(corner(triangle.x), corner(triangle.y), corner(triangle.z))
      }
      self.picture = picture
      u = slope(Attribute.texture)
      v = slope(Attribute.texture + 1)
    }

    func isOpaque(x: Int, y: Int) -> Bool {
      let column = (u[x, y].wrapped(period: 1) * Double(picture.width)).integer(0, picture.width - 1)
      let row = (v[x, y].wrapped(period: 1) * Double(picture.height)).integer(0, picture.height - 1)
      return picture.texels[(row + 1) * (picture.width + 2) + column + 1] >= 0x8000_0000
    }
  }
}
