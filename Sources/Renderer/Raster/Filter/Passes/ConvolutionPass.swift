struct ConvolutionPass: FilterPass {
  private let convolution: Convolution
  private let input: DrawnRows

  init(_ convolution: Convolution, of input: DrawnRows) {
    self.convolution = convolution
    self.input = input
  }

  func make(_ rows: Range<Int>, in row: FilterRow, kernels: any Kernels, done: (Int) throws -> Void) throws {
    let order = convolution.order
    let target = convolution.target
    let padded = try input.padded(rows, before: target, after: order &- target &- 1, edge: convolution.edge) {
      kernels.unpack($0, to: $1, count: $2, isLinear: row.isLinear, straightens: convolution.keepsAlpha)
    }
    let taps = convolution.weights.enumerated().filter { $1 != 0 }.map { index, weight in
      Tap(offset: (index / order.x - target.y) * padded.stride + index % order.x - target.x, weight: Float(weight))
    }
    defer { withExtendedLifetime(padded) {} }
    for y in rows {
      let planes = padded.planes(y: y - rows.lowerBound)
      taps.withUnsafeBufferPointer {
        kernels.convolve(planes, taps: $0, bias: Float(convolution.bias), keepsAlpha: convolution.keepsAlpha, to: row)
      }
      try done(y)
    }
  }
}
