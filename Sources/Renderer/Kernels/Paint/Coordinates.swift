import LaminaKernelInterface

/// A paint's coordinates at the centres of a block's pixels.
struct Coordinates {
  private let u, v, w: Floats
  private let perRow: (u: Float, v: Float, w: Float)
  let isAffine: Bool

  /// Each block starts afresh in `Double`. An affine mapping has w = 1.
  @inline(__always) init(_ mapping: Mapping, in block: Block, wrap: (u: WrapMode, v: WrapMode)) {
    let x = Double(block.x) + 0.5
    let y = Double(block.y) + 0.5
    let perX = mapping.perX
    let perY = mapping.perY
    let origin = mapping.origin
    let isAffine = mapping.isAffine
    @inline(__always) func row(_ perX: Double, _ perY: Double, _ origin: Double, _ wrap: WrapMode) -> Floats {
      var start = x * perX + y * perY + origin
      // Dropping whole pairs of periods keeps `Float` precise far from the origin.
      if isAffine, wrap != .clamp { start -= ((start * 0.5 + 0x1.8p52) - 0x1.8p52) * 2 }
      return Floats.ramp * Float(perX) + Float(start)
    }
    u = row(perX.u, perY.u, origin.u, wrap.u)
    v = row(perX.v, perY.v, origin.v, wrap.v)
    w = row(perX.w, perY.w, origin.w, .clamp)
    perRow = (Float(perY.u), Float(perY.v), Float(perY.w))
    self.isAffine = isAffine
  }

  @inline(__always) func inverseW(row: Int) -> Floats { 1 / (w + perRow.w * Float(row)) }

  @inline(__always) subscript(row: Int) -> (u: Floats, v: Floats) {
    let (u, v) = self[affineRow: row]
    guard !isAffine else { return (u, v) }
    let scale = inverseW(row: row)
    return (u * scale, v * scale)
  }

  @inline(__always) subscript(affineRow row: Int) -> (u: Floats, v: Floats) {
    (u + perRow.u * Float(row), v + perRow.v * Float(row))
  }

  /// The mapping must be affine.
  @inline(__always) subscript(swath swath: Int) -> (u: Wide.Floats, v: Wide.Floats) {
    let rows = Wide.joining(rowsOf: swath) { Floats(repeating: Float($0)) }
    return (Wide.repeating(u) + rows * perRow.u, Wide.repeating(v) + rows * perRow.v)
  }
}

extension Mapping {
  @inline(__always) var isAffine: Bool { perX.w == 0 && perY.w == 0 && origin.w == 1 }
}
