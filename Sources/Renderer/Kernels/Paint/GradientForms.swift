import LaminaKernelInterface

extension GradientShader.Form {
  /// How far along the gradient each point lies. Minus infinity where no circle holds it.
  @inline(__always) func position(of point: (u: Floats, v: Floats)) -> Floats {
    switch self {
    case .linear: point.u
    case .radial: (point.u * point.u + point.v * point.v).root
    case .conic: turns(point)
    case .focal(let distance, let startRadius, let growth):
      lastCircle(holding: point, distance: distance, startRadius: startRadius, growth: growth)
    }
  }
}

extension SIMD8<Float> {
  /// Whether a circle holds the points at these positions.
  @inline(__always) var isOnGradient: Lanes { self > -1e30 }
}

@inline(__always) private func lastCircle(
  holding point: (u: Floats, v: Floats), distance: Float, startRadius: Float, growth: Float
) -> Floats {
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
  return (c.magnitude < 1e-20).choose(.zero, else: valid(q / Floats(repeating: a)).atLeast(valid(c / q)))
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
