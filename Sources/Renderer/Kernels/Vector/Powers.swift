extension SIMD8<Float> {
  /// The power, to about five digits. Lanes that are not positive give zero.
  @inline(__always) func raised(to exponent: Float) -> Self {
    (self > 0).choose((binaryLogarithm * exponent).powerOfTwo, else: .zero)
  }

  @inline(__always) private var binaryLogarithm: Self {
    // The whole part is chosen to leave a rest between √½ and √2, where the series of atanh needs only three terms.
    let bits = unsafeBitCast(self, to: Ints.self)
    let whole = (bits &- Ints(repeating: 0x3F35_04F3)) >> 23
    let rest = unsafeBitCast(bits &- (whole << 23), to: Self.self)
    let ratio = (rest - 1) / (rest + 1)
    let square = ratio * ratio
    let series: Self = (square * 0.2 + Float(1.0 / 3)) * square + 1
    return Self(whole) + ratio * series * 2.885_390_1
  }

  @inline(__always) private var powerOfTwo: Self {
    let exponent = clamped(-120, 120)
    let whole = exponent.nearestWhole
    // Taylor's series of e to the rest times ln 2.
    let x: Self = (exponent - whole) * 0.693_147_2
    var sum: Self = x * Float(1.0 / 120) + Float(1.0 / 24)
    sum = sum * x + Float(1.0 / 6)
    sum = sum * x + 0.5
    sum = sum * x + 1
    sum = sum * x + 1
    return unsafeBitCast(unsafeBitCast(sum, to: Ints.self) &+ (whole.truncated << 23), to: Self.self)
  }
}
