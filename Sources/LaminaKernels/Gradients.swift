import LaminaKernelInterface

@inline(never) func shade(
  _ gradient: UnsafePointer<GradientShader>, in block: Block, to rows: UnsafeMutablePointer<Pixels>
) {
  let shader = gradient.pointee
  let coordinates = Coordinates(shader.mapping, in: block, wrap: (.clamp, .clamp))
  let colors = shader.colors.baseAddress.unsafelyUnwrapped
  let last = Float(shader.colors.count &- 1)

  @inline(__always) func look(up position: Floats) -> Pixels {
    gather(colors, at: (position.wrapped(shader.wrap) * last + 0.5).truncated)
  }

  switch shader.form {
  case .linear:
    for row in 0..<8 { rows[row] = look(up: coordinates[row].u) }
  case .radial:
    for row in 0..<8 {
      let (u, v) = coordinates[row]
      rows[row] = look(up: (u * u + v * v).root)
    }
  case .conic:
    for row in 0..<8 { rows[row] = look(up: turns(coordinates[row])) }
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
      let color = unsafeBitCast(look(up: t), to: Ints.self)
      rows[row] = unsafeBitCast((t > -1e30).choose(color, else: .zero), to: Pixels.self)
    }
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

/// Scalar loads are faster than the gather instruction.
@inline(__always) func gather(_ table: UnsafePointer<UInt32>, at indices: Ints) -> Pixels {
  @inline(__always) func lane(_ lane: Int) -> UInt32 { table[Int(UInt32(truncatingIfNeeded: indices[lane]))] }
  return Pixels(lane(0), lane(1), lane(2), lane(3), lane(4), lane(5), lane(6), lane(7))
}
