import LaminaKernelInterface

/// Shades blocks from a gradient in two passes: where each pixel lies in the table, and then its colour. Reading the
/// indices back from memory is faster than taking them out of a vector, or than the gather instruction.
struct GradientPainter {
  let shader: GradientShader

  @inline(__always) private func index(_ position: Floats, _ wrap: WrapMode) -> Ints {
    (position.wrapped(wrap) * Float(shader.colors.count &- 2) + 0.5).truncated
  }

  @inline(__always) func writeIndices(of block: Block, to rows: UnsafeMutablePointer<Pixels>) {
    // The usual cases get loops with no branch in them.
    guard shader.mapping.isAffine, shader.wrap == .clamp else { return writeAnyIndices(of: block, to: rows) }
    let coordinates = Coordinates(shader.mapping, in: block, wrap: (.clamp, .clamp))
    switch shader.form {
    case .linear: for row in 0..<8 { store(index(coordinates[row].u, .clamp), at: rows + row) }
    case .radial: for row in 0..<8 { store(index(distance(coordinates[row]), .clamp), at: rows + row) }
    case .conic, .focal: writeAnyIndices(of: block, to: rows)
    }
  }

  @inline(__always) func colors(at indices: UnsafeRawPointer) -> Pixels {
    let table = shader.colors.baseAddress.unsafelyUnwrapped
    @inline(__always) func pair(_ pair: Int) -> UInt64 { load(UInt64.self, at: indices + 8 &* pair) }
    @inline(__always) func low(_ index: Int) -> UInt32 { table[Int(pair(index) & 0xFFFF_FFFF)] }
    @inline(__always) func high(_ index: Int) -> UInt32 { table[Int(pair(index) >> 32)] }
    return Pixels(low(0), high(0), low(1), high(1), low(2), high(2), low(3), high(3))
  }

  @inline(never) private func writeAnyIndices(of block: Block, to rows: UnsafeMutablePointer<Pixels>) {
    let coordinates = Coordinates(shader.mapping, in: block, wrap: (.clamp, .clamp))
    for row in 0..<8 {
      let point = coordinates[row]
      let indices =
        switch shader.form {
        case .linear: index(point.u, shader.wrap)
        case .radial: index(distance(point), shader.wrap)
        case .conic: index(turns(point), shader.wrap)
        case .focal(let distance, let startRadius, let growth):
          focalIndex(point, distance: distance, startRadius: startRadius, growth: growth)
        }
      store(indices, at: rows + row)
    }
  }

  @inline(__always) private func focalIndex(
    _ point: (u: Floats, v: Floats), distance: Float, startRadius: Float, growth: Float
  ) -> Ints {
    // The point lies on circle t where at² − 2bt + c = 0. This form of the roots stays exact as a nears zero.
    let u = point.u
    let v = point.v
    let a = distance * distance - growth * growth
    let b = u * distance + startRadius * growth
    let c = u * u + v * v - startRadius * startRadius
    let root = (b * b - c * a).root
    let q = (b < 0).choose(b - root, else: b + root)
    @inline(__always) func valid(_ t: Floats) -> Floats {
      ((t * growth + startRadius > -1e-6) & (t < 1e30)).choose(t, else: Floats(repeating: -.infinity))
    }
    // At the focus itself both roots are 0 / 0.
    let t = (c.magnitude < 1e-20).choose(.zero, else: valid(q / Floats(repeating: a)).atLeast(valid(c / q)))
    return (t > -1e30).choose(
      index(t, shader.wrap), else: Ints(repeating: Int32(truncatingIfNeeded: shader.colors.count &- 1)))
  }
}

@inline(__always) private func distance(_ point: (u: Floats, v: Floats)) -> Floats {
  (point.u * point.u + point.v * point.v).root
}

/// The angle of each point in turns, from 0 to 1, to within 2e-6.
@inline(__always) private func turns(_ point: (u: Floats, v: Floats)) -> Floats {
  let x = point.u.magnitude
  let y = point.v.magnitude
  let ratio = x.atMost(y) / x.atLeast(y).atLeast(1e-30)
  let square = ratio * ratio
  // An odd polynomial for the arctangent from 0 to 1.
  var series = square * 0.020_835_1 - 0.085_133
  series = series * square + 0.180_141
  series = series * square - 0.330_299_5
  series = series * square + 0.999_866
  var angle = series * ratio * (0.5 / Float.pi)
  angle = (x < y).choose(0.25 - angle, else: angle)
  angle = (point.u < 0).choose(0.5 - angle, else: angle)
  return (point.v < 0).choose(1 - angle, else: angle)
}
