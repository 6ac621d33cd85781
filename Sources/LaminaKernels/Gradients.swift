import LaminaKernelInterface

@inline(never) func shade(
  _ gradient: UnsafePointer<GradientShader>, in block: Block, to rows: UnsafeMutablePointer<Pixels>
) {
  let shader = gradient.pointee
  let coordinates = Coordinates(shader.mapping, in: block, wrap: (.clamp, .clamp))
  let count = Float(shader.colors.count &- 1)

  @inline(__always) func index(_ position: Floats, _ wrap: WrapMode) -> Ints { (position.wrapped(wrap) * (count - 1) + 0.5).truncated }
  @inline(__always) func writeIndices(_ position: ((u: Floats, v: Floats)) -> Floats) {
    // The usual case gets a loop with no branch in it.
    if coordinates.isAffine, shader.wrap == .clamp {
      for row in 0..<8 { store(index(position(coordinates[row]), .clamp), at: rows + row) }
    } else {
      for row in 0..<8 { store(index(position(coordinates[row]), shader.wrap), at: rows + row) }
    }
  }

  switch shader.form {
  case .linear: writeIndices { $0.u }
  case .radial: writeIndices { ($0.u * $0.u + $0.v * $0.v).root }
  case .conic: writeIndices(turns)
  case .focal(let distance, let startRadius, let growth):
    let a = distance * distance - growth * growth
    for row in 0..<8 {
      // The point lies on circle t where at² − 2bt + c = 0. This form of the roots stays exact as a nears zero.
      let (u, v) = coordinates[row]
      let (b, c) = (u * distance + startRadius * growth, u * u + v * v - startRadius * startRadius)
      let root = (b * b - c * a).root
      let q = (b < 0).choose(b - root, else: b + root)
      @inline(__always) func valid(_ t: Floats) -> Floats {
        ((t * growth + startRadius > -1e-6) & (t < 1e30)).choose(t, else: Floats(repeating: -.infinity))
      }
      let t = valid(q / Floats(repeating: a)).atLeast(valid(c / q))
      store((t > -1e30).choose(index(t, shader.wrap), else: Floats(repeating: count).truncated), at: rows + row)
    }
  }
  lookUp(UnsafeMutableRawPointer(rows), in: shader.colors.baseAddress.unsafelyUnwrapped)
}

/// Replaces a block of indices by their colours. Through memory this is faster than lane by lane or than a gather.
@inline(never) private func lookUp(_ block: UnsafeMutableRawPointer, in colors: UnsafePointer<UInt32>) {
  for pair in 0..<32 {
    let indices = load(UInt64.self, at: block + pair &* 8)
    store(UInt64(colors[Int(indices & 0xFFFF_FFFF)]) | UInt64(colors[Int(indices >> 32)]) << 32, at: block + pair &* 8)
  }
}

/// The angle of each point in turns, from 0 to 1, to within 2e-6.
@inline(__always) private func turns(_ point: (u: Floats, v: Floats)) -> Floats {
  let (x, y) = (point.u.magnitude, point.v.magnitude)
  let ratio = x.atMost(y) / x.atLeast(y).atLeast(1e-30)
  let square = ratio * ratio
  // The arctangent polynomial of Abramowitz and Stegun, 4.4.47.
  var series = square * 0.020_835_1 - 0.085_133
  series = series * square + 0.180_141
  series = series * square - 0.330_299_5
  series = series * square + 0.999_866
  var angle = series * ratio * (0.5 / Float.pi)
  angle = (x < y).choose(0.25 - angle, else: angle)
  angle = (point.u < 0).choose(0.5 - angle, else: angle)
  return (point.v < 0).choose(1 - angle, else: angle)
}


