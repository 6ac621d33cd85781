import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

/// How much light is hidden from each part of a plane. Taps at each pixel would show as grain or bands in a wide
/// penumbra, so a plane's shadows are blurred as pictures.
final class GroundShade: @unchecked Sendable {
  private let width, height: Int
  private let toCells: Transform3D
  /// They are only read once they are made.
  private let values: Buffer<Float>

  /// The kernels' view of it, which lasts as long as the shade.
  var grid: ShadowGrid {
    ShadowGrid(values: values.start, width: width, height: height, toCells: VertexMap.Columns(toCells))
  }

  /// How far a blur reaches.
  private static let sigmas = 3.0
  private static let mostCells = 300_000.0
  /// What is lower than so many cells lies in the plane.
  private static let leastHeight: Float = 0.1
  private static let workPerCell = 20

  private init(_ pyramid: BlurPyramid, toCells: Transform3D, value: (SIMD4<Float>) -> Float) {
    width = pyramid.width
    height = pyramid.height
    self.toCells = toCells
    var values = Buffer<Float>(capacity: pyramid.cells.count)
    for cell in pyramid.cells { values.append(value(cell)) }
    self.values = values
  }

  /// The shadow of a lamp with a radius. Each edge is blurred as its height over the ground demands, and the cells between
  /// edges follow the nearest ones.
  static func ofLamp(radius: Double, in map: DepthMap, on ground: Ground, budget: Budget) throws -> GroundShade? {
    let floor = map.heights(of: ground)
    // A Gaussian with half a disc's radius has the same spread.
    let sigmaPerHeight = radius / 2
    func over(_ x: Int, _ y: Int) -> Float {
      map.heights[y &* map.width &+ x] - Float(floor.first + floor.perX * Double(x) + floor.perY * Double(y))
    }
    var highest: Float = 0
    for y in stride(from: 0, to: map.height, by: 2) {
      for x in stride(from: y >> 1 & 1, to: map.width, by: 2) { highest = max(highest, over(x, y)) }
    }
    guard highest > leastHeight else { return nil }
    let widest = min(Double(highest) * sigmaPerHeight, Double(2 * max(map.width, map.height)))
    let reach = sigmas * widest
    let area = (Double(map.width) + 2 * reach) * (Double(map.height) + 2 * reach)
    let step = ((area / mostCells).squareRoot() + 1).integer(2, 1 << 20)
    let margin = Int(reach) / step + 4
    var pyramid = BlurPyramid(width: map.width / step + 2 * margin, height: map.height / step + 2 * margin)
    try budget.spend(pyramid.cells.count * workPerCell, of: .work, on: "the casting of shadows")

    // The lanes are: the coverage; the weight of an edge; its level times that; and the sum of the heights.
    let share = 1 / Float(step * step)
    let width = pyramid.width
    for y in 0..<map.height {
      for column in 0..<map.width.dividedRoundingUp(by: step) {
        var sum = SIMD4<Float>.zero
        for x in column * step..<min((column + 1) * step, map.width) {
          if case let height = over(x, y), height > leastHeight { sum += SIMD4(1, 0, 0, height) }
        }
        pyramid.cells[(y / step + margin) * width + column + margin] += sum * share
      }
    }
    for index in width..<pyramid.cells.count - width where pyramid.cells[index].x > 0 {
      let cell = pyramid.cells[index]
      let beside = min(pyramid.cells[index - 1].x, pyramid.cells[index + 1].x)
      let weight = cell.x - min(beside, pyramid.cells[index - width].x, pyramid.cells[index + width].x)
      guard weight > 0 else { continue }
      let sigma = min(Double(cell.w / cell.x) * sigmaPerHeight, widest) / Double(step)
      pyramid.cells[index] = SIMD4(cell.x, weight, weight * Float(log2(sigma * sigma + 1) / 2), 0)
    }
    let levels = (log2(widest / Double(step) + 1) + 2).integer(1, 12)
    let blurred = pyramid.collapsed(levels: levels) { level, own, coarser in
      // Farther edges count for less.
      var cell: SIMD4<Float> = own + coarser * 0.25
      let coarseness = cell.y > 0 ? min(max(cell.z / cell.y - Float(level), 0), 1) : 0
      // Mixing blurs mixes the squares of their sigmas.
      cell.x = own.x + (coarser.x - own.x) * coarseness * (0.45 + 0.55 * coarseness)
      return cell
    }
    let toCells = Transform3D(translationX: Double(margin), y: Double(margin), z: 0)
      .scaledBy(x: 1 / Double(step), y: 1 / Double(step), z: 1)
    // The blur has tails, which a disc has not. Without the gain, they would let light into the umbra.
    return GroundShade(blurred, toCells: map.toCells.concatenating(toCells)) {
      min($0.x + 0.06 * $0.x * $0.x * $0.x * $0.x, 1)
    }
  }

  /// How many cells across the largest caster is, for `ofSky`.
  static let cellsAcrossCaster = 160.0

  /// The darkness around things that stand on the ground, from a map of their undersides. It is an estimate: at each of
  /// four scales, what is within that distance of the ground hides a share of the sky.
  static func ofSky(in map: DepthMap, on ground: Ground, budget: Budget) throws -> GroundShade {
    let levels = SIMD4<Int32>(1, 3, 4, 5)
    let hiddenAtEachScale: Float = 0.34
    let margin = Int(sigmas * BlurPyramid.sigma(ofLevel: Int(levels.w)))
    var pyramid = BlurPyramid(width: map.width + 2 * margin, height: map.height + 2 * margin)
    try budget.spend(pyramid.cells.count * workPerCell, of: .work, on: "the casting of shadows")
    let reaches = SIMD4((0..<4).map { Float(sigmas * BlurPyramid.sigma(ofLevel: Int(levels[$0]))) })
    let floor = Float(map.heights(of: ground).first)
    for y in 0..<map.height {
      for x in 0..<map.width where map.heights[y * map.width + x] > DepthMap.nothing {
        let nearness: SIMD4<Float> = 1 - (floor - map.heights[y * map.width + x]) / reaches
        pyramid.cells[(y + margin) * pyramid.width + x + margin] = nearness.clamped(lowerBound: .zero, upperBound: .one)
      }
    }
    let blurred = pyramid.collapsed(levels: Int(levels.w)) { level, own, coarser in
      coarser.replacing(with: own, where: levels .== Int32(level))
    }
    let toCells = map.toCells.concatenating(Transform3D(translationX: Double(margin), y: Double(margin), z: 0))
    return GroundShade(blurred, toCells: toCells) { cell in
      let open: SIMD4<Float> = 1 - cell * hiddenAtEachScale
      return 1 - open.x * open.y * open.z * open.w
    }
  }
}

extension VertexMap.Columns {
  package init(_ affine: Transform3D) { self.init { affine.apply(to: $0).xyz } }
}
