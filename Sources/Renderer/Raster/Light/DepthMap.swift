import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

/// What a lamp meets first: for each cell of a grid across its rays, a height toward it, in cells.
final class DepthMap: @unchecked Sendable {
  let width, height: Int
  let toCells: Transform3D
  let cellsPerUnit: Double
  /// They are only read once they are made.
  let heights: Buffer<Float>
  private var ceilings = Buffer<Float>()

  static var nothing: Float { -1e30 }
  /// Empty cells all round.
  private static let margin = 2.0

  /// Nil if the casters have no extent. Nothing that is farther toward the lamp than `farthest` is drawn.
  init?(
    of casters: [(caster: Caster, stencil: TextureLevel?)], toward lamp: Vector3, cellsPerUnit wanted: Double,
    cells: ClosedRange<Double>, farthest: Double = .infinity, budget: Budget
  ) throws {
    let across = lamp.perpendicular
    let turn = Transform3D(rows: Vector4(across, 0), Vector4(lamp.cross(across), 0), Vector4(lamp, 0), [0, 0, 0, 1])
      .transposed
    var seen = casters.map { caster, _ in
      let whole = caster.toSpace.concatenating(turn)
      return caster.geometry.positions.map { whole.apply(to: $0.homogeneous).xyz }
    }
    var low = Vector3(repeating: .infinity)
    var high = -low
    for points in seen {
      for point in points {
        low = Vector3(min(low.x, point.x), min(low.y, point.y), min(low.z, point.z))
        high = Vector3(max(high.x, point.x), max(high.y, point.y), max(high.z, point.z))
      }
    }
    let extent = high - low
    func fitting(cells count: Double) -> Double { (count / (extent.x * extent.y)).squareRoot() }
    let fine = max(wanted, min(fitting(cells: cells.lowerBound), Self.finestForSmallMaps * wanted))
    let scale = min(fine, fitting(cells: cells.upperBound), Self.longestSide / extent.max())
    guard extent.sum().isFinite, scale > 0, scale.isFinite else { return nil }
    func side(_ length: Double) -> Int {
      Int(length * scale + 2 * Self.margin + 1).dividedRoundingUp(by: DepthGrid.ceilingSide) * DepthGrid.ceilingSide
    }
    width = side(extent.x)
    height = side(extent.y)
    cellsPerUnit = scale
    let shift = Vector3(Self.margin, Self.margin, 0) - low * scale
    toCells = turn.concatenating(
      Transform3D(translationX: shift.x, y: shift.y, z: shift.z).scaledBy(x: scale, y: scale, z: scale))
    try budget.spend(width * height, of: .pixels, on: "the maps of the shadows")
    try budget.spend(
      casters.reduce(0) { $0 + $1.caster.geometry.triangles.count }, of: .triangles,
      on: "too many triangles cast shadows")
    for index in seen.indices {
      for point in seen[index].indices { seen[index][point] = seen[index][point] * scale + shift }
    }

    var heights = Buffer<Float>(capacity: width * height)
    heights.resize(to: width * height)
    let stripes = Job.current.threads
    let (width, height, toCells, start) = (width, height, toCells, heights.start)
    try Threads.forEach(stripes) { stripe, _ in
      var painter = DepthPainter(
        heights: start, width: width, rows: height * stripe / stripes..<height * (stripe + 1) / stripes,
        highest: Float(farthest * scale + shift.z), budget: budget)
      for (points, (caster, stencil)) in zip(seen, casters) {
        try painter.draw(caster.geometry, at: points, stencil: stencil)
        for z in caster.caps.isEmpty ? [] : [0, caster.geometry.low.z] {
          try painter.draw(caster.caps, under: caster.toSpace.translatedBy(x: 0, y: 0, z: z).concatenating(toCells))
        }
      }
    }
    self.heights = heights
  }

  private static let longestSide = 8192.0
  /// A small map costs little, so it may be up to so many times as fine as was asked.
  private static let finestForSmallMaps = 4.0

  /// The height of a plane over the middle of the first cell, and its steps along a row and a column.
  func heights(of ground: Ground) -> (first: Double, perX: Double, perY: Double) {
    let plane = (toCells.inverted() ?? .identity).pullBack(plane: Vector4(ground.normal, -ground.offset))
    return (-plane.dot(Vector4(0.5, 0.5, 0, 1)) / plane.z, -plane.x / plane.z, -plane.y / plane.z)
  }

  /// Makes it ready for `grid`, as a lamp of this radius sees it.
  func findCeilings(lampRadius: Double) {
    for ceiling in ceilings(lampRadius: lampRadius) { ceilings.append(ceiling) }
  }

  /// The kernels' view of it, which lasts as long as the map.
  func grid(lift: Double, pixelsPerUnit: Double) -> DepthGrid {
    let cells = ShadowGrid(values: heights.start, width: width, height: height, toCells: VertexMap.Columns(toCells))
    // A disc of 0.6 pixels spreads as much as a pixel does.
    let narrowest = max(1.2, 0.6 * cellsPerUnit / pixelsPerUnit)
    return DepthGrid(heights: cells, ceilings: ceilings.start, lift: Float(lift), narrowest: Float(narrowest))
  }

  private func ceilings(lampRadius: Double) -> [Float] {
    let side = DepthGrid.ceilingSide
    let columns = width / side
    let rows = height / side
    var ceilings = [Float](repeating: Self.nothing, count: columns * rows)
    for row in 0..<rows {
      for column in 0..<columns {
        var highest = SIMD8<Float>(repeating: Self.nothing)
        for y in row * side..<(row + 1) * side {
          let cells = UnsafeRawPointer(heights.start + y * width + column * side).loadUnaligned(as: SIMD8<Float>.self)
          highest.replace(with: cells, where: cells .> highest)
        }
        let top = highest.max()
        guard top > Self.nothing else { continue }
        for y in max(row - 1, 0)...min(row + 1, rows - 1) {
          for x in max(column - 1, 0)...min(column + 1, columns - 1) {
            ceilings[y * columns + x] = max(ceilings[y * columns + x], top)
          }
        }
      }
    }
    guard lampRadius > 0 else { return ceilings }
    // Each square hangs a cone from its top. Turning the list round lets the one sweep go both ways.
    let drop = Float(0.5 / lampRadius * Double(side))
    for _ in 0..<2 {
      for index in ceilings.indices {
        let column = index % columns
        var top = column > 0 ? ceilings[index - 1] : Self.nothing
        if index >= columns {
          for x in max(column - 1, 0)...min(column + 1, columns - 1) {
            top = max(top, ceilings[index - columns - column + x])
          }
        }
        ceilings[index] = max(ceilings[index], top - drop)
      }
      ceilings.reverse()
    }
    return ceilings
  }
}
