import LaminaGeometry

struct ReliefPass: FilterPass {
  /// In pixels.
  private let relief: Relief
  private let input: DrawnRows

  init(_ relief: Relief, of input: DrawnRows) {
    self.relief = relief
    self.input = input
  }

  func make(_ rows: Range<Int>, in row: FilterRow, kernels: any Kernels, done: (Int) throws -> Void) throws {
    let padded = try input.padded(rows, before: .one, after: .one, edge: .duplicate) {
      kernels.unpack($0, to: $1, count: $2, isLinear: false, straightens: false)
    }
    let channels = relief.color.channels
    let color = SIMD3((0..<3).map { Float(row.isLinear ? SRGB.decode(channels[$0]) : channels[$0]) })
    defer { withExtendedLifetime(padded) {} }
    for y in rows {
      let planes = padded.planes(y: y - rows.lowerBound)
      let fromRow = relief.applying(Transform2D(translationX: 0, y: -Double(y)))
      kernels.light(planes.red + 3 * planes.step, stride: padded.stride, as: fromRow, color: color, to: row)
      try done(y)
    }
  }
}
