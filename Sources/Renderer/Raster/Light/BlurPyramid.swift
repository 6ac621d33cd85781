/// A grid of four values, with ever smaller and more blurred copies. Coming back up through them gives each cell a blur of
/// its own, at a cost that does not depend on the radii.
struct BlurPyramid {
  let width, height: Int
  var cells: [SIMD4<Float>]

  init(width: Int, height: Int) {
    self.width = width
    self.height = height
    cells = Array(repeating: .zero, count: width * height)
  }

  /// The sigma, in cells, of a value that is taken from a level.
  static func sigma(ofLevel level: Int) -> Double { Double(1 << (2 * level) - 1).squareRoot() }

  /// From the coarsest level up, `merge` is given a cell's own value and the enlarged result so far.
  @inline(__always) consuming func collapsed(
    levels: Int, merge: (_ level: Int, _ own: SIMD4<Float>, _ coarser: SIMD4<Float>) -> SIMD4<Float>
  ) -> BlurPyramid {
    var stack = [self]
    for _ in 0..<levels { stack.append(stack[stack.count - 1].reduced()) }
    var result = stack.removeLast()
    while var finer = stack.popLast() {
      var line = [SIMD4<Float>](repeating: .zero, count: result.width + 2)
      let (level, width) = (stack.count, finer.width)
      finer.cells.withUnsafeMutableBufferPointer { cells in
        for y in 0..<cells.count / width {
          result.enlarge(row: y, into: &line)
          for x in 0..<width {
            let coarser: SIMD4<Float> = line[x >> 1 &+ 1] * 0.75 + line[x >> 1 &+ 2 &* (x & 1)] * 0.25
            cells[y &* width &+ x] = merge(level, cells[y &* width &+ x], coarser)
          }
        }
      }
      result = finer
    }
    return result
  }

  /// Writes a row of the grid at twice its height, between two zeros.
  private func enlarge(row: Int, into line: inout [SIMD4<Float>]) {
    let near = row / 2 * width
    let other = row / 2 + (row & 1 == 0 ? -1 : 1)
    let isInside = other >= 0 && other < height
    let (far, weight): (Int, Float) = isInside ? (other * width, 0.25) : (near, 0)
    for x in 0..<width { line[x &+ 1] = cells[near &+ x] * 0.75 + cells[far &+ x] * weight }
  }

  /// The means of squares of four, blurred by 1, 2, 1. All beyond the grid is zero.
  private func reduced() -> BlurPyramid {
    var result = BlurPyramid(width: (width + 1) / 2, height: (height + 1) / 2)
    var line = [SIMD4<Float>](repeating: .zero, count: 2 * result.width + 4)
    for y in 0..<result.height {
      for x in line.indices { line[x] = .zero }
      for row in max(2 * y - 2, 0)..<min(2 * y + 4, height) {
        let weight: Float = row / 2 == y ? 2.0 / 64 : 1.0 / 64
        for x in 0..<width { line[x &+ 2] += cells[row &* width &+ x] * weight }
      }
      for x in 0..<result.width {
        let outer: SIMD4<Float> = line[2 &* x] + line[2 &* x &+ 1] + line[2 &* x &+ 4] + line[2 &* x &+ 5]
        result.cells[y &* result.width &+ x] = outer + (line[2 &* x &+ 2] + line[2 &* x &+ 3]) * 2
      }
    }
    return result
  }
}
