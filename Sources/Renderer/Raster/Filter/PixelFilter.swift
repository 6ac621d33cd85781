import LaminaGeometry
import LaminaSupport

/// A filter that makes each pixel of a surface from its neighbours or its place. A pixel counts as lying at its top left
/// corner, as in SVG's own reference code.
package struct PixelFilter: Equatable, Sendable {
  package enum Kind: Equatable, Sendable {
    case turbulence(Turbulence)
    case convolution(Convolution)
    case relief(Relief)
    /// The map is drawn as the surface's own commands are.
    case displacement(Displacement, map: [Command])
  }

  let kind: Kind
  let isLinear: Bool
  /// From points to the surface's pixels. It keeps the axes.
  let toPixels: Transform2D

  package init(_ kind: Kind, isLinear: Bool, toPixels: Transform2D) {
    self.kind = kind
    self.isLinear = isLinear
    self.toPixels = toPixels
  }

  /// How far from a pixel it may read.
  package var reach: SIMD2<Int> {
    let anywhere = PixelBuffer.longestSide
    switch kind {
    case .turbulence: return .zero
    case .convolution(let convolution): return convolution.edge == .wrap ? [anywhere, anywhere] : convolution.order
    case .relief: return .one
    case .displacement(let displacement, _):
      let span = Point(displacement.scale.x * toPixels.a, displacement.scale.y * toPixels.d)
      return SIMD2((abs(span.x) / 2 + 2).integer(0, anywhere), (abs(span.y) / 2 + 2).integer(0, anywhere))
    }
  }

  /// Draws `source` rows of a canvas, and makes `rows` of the result. `prepare` gives a like canvas of other commands.
  func texture(
    of canvas: Canvas, drawing source: Range<Int>, for rows: Range<Int>, prepare: ([Command]) throws -> Canvas
  )
    throws -> Texture
  {
    let pass: any FilterPass =
      switch kind {
      case .turbulence(let turbulence):
        NoisePass(turbulence, toPoints: toPixels.inverted() ?? .identity, width: canvas.width)
      case .convolution(let convolution):
        try ConvolutionPass(convolution, of: DrawnRows(source, of: canvas))
      case .relief(let relief): try ReliefPass(relief.applying(toPixels), of: DrawnRows(source, of: canvas))
      case .displacement(let displacement, let map):
        try DisplacementPass(
          displacement, toPixels: toPixels, isLinear: isLinear, of: DrawnRows(source, of: canvas),
          map: DrawnRows(source, of: prepare(map)))
      }
    let job = Job.current
    return try Texture(width: canvas.width, height: canvas.height, rows: rows, wrap: (.clamp, .clamp)) { result in
      try canvas.forEachBand(in: rows) { band, _ in
        // The kernels write whole vectors, which would run into another thread's rows.
        let line = try PixelBuffer(width: canvas.width, height: 1)
        let row = FilterRow(pixels: line.rows.start, count: canvas.width, isLinear: isLinear)
        try pass.make(band, in: row, kernels: canvas.kernels) { y in
          result.row(y - rows.lowerBound).update(from: line.rows.start, count: canvas.width)
          try job.check()
        }
      }
      return false
    }
  }
}

/// The work of one kind of `PixelFilter` on one surface. Several threads may use it at once.
protocol FilterPass {
  /// Writes each of the rows to `row` in turn, and calls `done` with its y.
  func make(_ rows: Range<Int>, in row: FilterRow, kernels: any Kernels, done: (Int) throws -> Void) throws
}
