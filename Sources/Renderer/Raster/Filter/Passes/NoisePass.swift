import LaminaGeometry
import LaminaSupport

/// The random numbers, and the order in which they are used, are those that SVG prescribes, so that a seed gives the same
/// picture everywhere.
struct NoisePass: FilterPass {
  private let turbulence: Turbulence
  private let toPoints: Transform2D
  private let gradients: [SIMD8<Float>]
  private let across: [NoiseStep]

  /// The lattice repeats after so many cells.
  private static let period = 256

  init(_ turbulence: Turbulence, toPoints: Transform2D, width: Int) {
    self.turbulence = turbulence
    self.toPoints = toPoints
    let (unshuffled, shuffle) = Self.lattice(seed: turbulence.seed)
    gradients = (0..<2 * Self.period).map { unshuffled[shuffle[$0 % Self.period]] }
    let axis = Axis(frequency: turbulence.frequency.x, tile: turbulence.stitchedTile.map { ($0.minX, $0.width) })
    across = (0..<(width + 8) * turbulence.octaves).map { index in
      let x = Double(index / turbulence.octaves) * toPoints.a + toPoints.tx
      let (before, after) = axis.neighbours(of: x, octave: index % turbulence.octaves)
      return NoiseStep(
        before: shuffle[before.line], weightBefore: Self.lanes(before.weight * before.way, before.weight),
        after: shuffle[after.line], weightAfter: Self.lanes(after.weight * after.way, after.weight))
    }
  }

  func make(_ rows: Range<Int>, in row: FilterRow, kernels: any Kernels, done: (Int) throws -> Void) throws {
    let axis = Axis(frequency: turbulence.frequency.y, tile: turbulence.stitchedTile.map { ($0.minY, $0.height) })
    for y in rows {
      let down = (0..<turbulence.octaves).map { octave in
        let (before, after) = axis.neighbours(of: Double(y) * toPoints.d + toPoints.ty, octave: octave)
        func weights(_ side: Axis.Neighbour) -> SIMD8<Float> {
          let weight = side.weight / Double(1 << octave)
          return Self.lanes(weight, weight * side.way)
        }
        return NoiseStep(
          before: before.line, weightBefore: weights(before), after: after.line, weightAfter: weights(after))
      }
      func write(_ gradients: UnsafePointer<SIMD8<Float>>, _ across: UnsafePointer<NoiseStep>) {
        down.withUnsafeBufferPointer {
          kernels.noise(
            NoiseRow(gradients: gradients, across: across, down: $0, isFractal: turbulence.isFractal), to: row)
        }
      }
      write(gradients, across)
      try done(y)
    }
  }

  private static func lanes(_ low: Double, _ high: Double) -> SIMD8<Float> {
    SIMD8(lowHalf: SIMD4(repeating: Float(low)), highHalf: SIMD4(repeating: Float(high)))
  }

  private static func lattice(seed: Int) -> (gradients: [SIMD8<Float>], shuffle: [Int]) {
    // Park and Miller's generator.
    let modulus = 2_147_483_647
    var state = seed > 0 ? min(seed, modulus - 1) : 1 - seed % (modulus - 1)
    func random(below limit: Int) -> Int {
      state = state * 16807 % modulus
      return state % limit
    }
    var gradients = [SIMD8<Float>](repeating: .zero, count: period)
    for channel in 0..<4 {
      for cell in 0..<period {
        let x = random(below: 2 * period) - period
        let y = random(below: 2 * period) - period
        let unit = Point(Double(x), Double(y)).unit ?? .zero
        gradients[cell][channel] = Float(unit.x)
        gradients[cell][channel + 4] = Float(unit.y)
      }
    }
    var shuffle = Array(0..<period)
    for cell in (1..<period).reversed() { shuffle.swapAt(cell, random(below: period)) }
    return (gradients, shuffle)
  }

  private struct Axis {
    /// A lattice line, the way from it in cells, and its weight.
    typealias Neighbour = (line: Int, way: Double, weight: Double)

    private var frequency: Double
    /// In cells of the first octave: where the tile ends, and its length.
    private var stitch: (end: Double, length: Double)?

    init(frequency: Double, tile: (start: Double, length: Double)?) {
      self.frequency = frequency
      guard let tile, case let cells = tile.length * frequency, cells > 0 else { return }
      // The whole number of cells that is nearest by ratio.
      let whole = cells * cells < cells.rounded(.down) * cells.rounded(.up) ? cells.rounded(.down) : cells.rounded(.up)
      self.frequency = whole / tile.length
      stitch = ((tile.start * self.frequency).rounded(.down) + whole, whole)
    }

    func neighbours(of coordinate: Double, octave: Int) -> (Neighbour, Neighbour) {
      let scale = Double(1 << octave)
      let place = coordinate * frequency * scale
      let first = place.rounded(.down)
      let way = (place - first).clamped(0, 1)
      let weight = way * way * (3 - 2 * way)
      func line(_ cell: Double) -> Int {
        let wrapped = stitch.map { cell >= $0.end * scale ? cell - $0.length * scale : cell } ?? cell
        return wrapped.integer(-1 << 52, 1 << 52) & (period - 1)
      }
      return ((line(first), way, 1 - weight), (line(first + 1), way - 1, weight))
    }
  }
}
