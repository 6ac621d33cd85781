import LaminaKernelInterface

extension SIMD8<Float> {
  @inline(__always) static var ramp: Self { Self(0, 1, 2, 3, 4, 5, 6, 7) }
  @inline(__always) static var one: Self { Self(repeating: 1) }

  // NaN gives the limit, so a clamped value is always safe to make an index of.
  @inline(__always) func atLeast(_ limit: Self) -> Self { (limit < self).choose(self, else: limit) }
  @inline(__always) func atMost(_ limit: Self) -> Self { (self < limit).choose(self, else: limit) }
  @inline(__always) func atLeast(_ limit: Float) -> Self { atLeast(Self(repeating: limit)) }
  @inline(__always) func atMost(_ limit: Float) -> Self { atMost(Self(repeating: limit)) }
  @inline(__always) func clamped(_ lower: Float, _ upper: Float) -> Self { atLeast(lower).atMost(upper) }

  /// The nearest whole numbers, for lanes below 2²². SSE2 has no instruction for it, but addition rounds.
  @inline(__always) var nearestWhole: Self { (self + 12_582_912) - 12_582_912 }

  /// For lanes below 2²².
  @inline(__always) var floor: Self {
    let nearest = nearestWhole
    return nearest - (self < nearest).choose(.one, else: .zero)
  }

  /// Brings a coordinate into 0...1.
  @inline(__always) func wrapped(_ mode: WrapMode) -> Self {
    switch mode {
    case .clamp: clamped(0, 1)
    case .repeat: (self - (self - 0.5).nearestWhole).clamped(0, 1)
    case .mirror: (self - (self * 0.5).nearestWhole * 2).magnitude.clamped(0, 1)
    }
  }

  @inline(__always) var least: Float { reduced { $0.atMost($1) } }
  @inline(__always) var most: Float { reduced { $0.atLeast($1) } }
  @inline(__always) var total: Float { reduced { $0 + $1 } }

  /// The least of each of four vectors, in the first four lanes. Together they take half the steps.
  @inline(__always) static func least(of a: Self, _ b: Self, _ c: Self, _ d: Self) -> Self {
    @inline(__always) func paired(_ p: Self, _ q: Self) -> Self {
      Self(p[0], q[0], p[1], q[1], p[4], q[4], p[5], q[5]).atMost(Self(p[2], q[2], p[3], q[3], p[6], q[6], p[7], q[7]))
    }
    let (p, q) = (paired(a, b), paired(c, d))
    let halves = Self(p[0], p[1], q[0], q[1], p[4], p[5], q[4], q[5])
      .atMost(Self(p[2], p[3], q[2], q[3], p[6], p[7], q[6], q[7]))
    return halves.atMost(Self(halves[4], halves[5], halves[6], halves[7], halves[0], halves[1], halves[2], halves[3]))
  }

  @inline(__always) private func reduced(_ combine: (Self, Self) -> Self) -> Float {
    let a = combine(self, Self(self[4], self[5], self[6], self[7], self[0], self[1], self[2], self[3]))
    let b = combine(a, Self(a[2], a[3], a[0], a[1], a[6], a[7], a[4], a[5]))
    return combine(b, Self(b[1], b[0], b[3], b[2], b[5], b[4], b[7], b[6]))[0]
  }
}

extension Float {
  /// Truncates into `lower...upper`; NaN gives `lower`.
  @inline(__always) func index(_ lower: Int, _ upper: Int) -> Int {
    let low = Float(lower)
    let high = Float(upper)
    let above = self > low ? self : low
    return Int(Floats(repeating: above < high ? above : high).truncated[0])
  }
}

/// Counts up without the checks of a `Range`.
@inline(__always) func span(_ lower: Int, _ upper: Int) -> Range<Int> {
  Range(uncheckedBounds: (lower, upper > lower ? upper : lower))
}

@inline(__always) func load<Value: BitwiseCopyable>(_ type: Value.Type, at place: UnsafeRawPointer) -> Value {
  place.loadUnaligned(as: type)
}

@inline(__always) func store(_ value: some BitwiseCopyable, at place: UnsafeMutableRawPointer) {
  place.storeBytes(of: value, as: type(of: value))
}

extension LaneTable {
  /// The numbers of some lanes, packed into the first ones, each plus `base`.
  @inline(__always) func numbers(of lanes: UInt8, from base: Int32) -> Ints {
    Ints(bytes: numbers[Int(lanes)]) &+ Ints(repeating: base)
  }
}
