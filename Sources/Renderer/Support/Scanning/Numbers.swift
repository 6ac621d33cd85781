extension Double {
  /// The nearest value in `lower...upper`; NaN gives `lower`.
  @inlinable package func clamped(_ lower: Double, _ upper: Double) -> Double {
    self > lower ? (self < upper ? self : upper) : lower
  }

  /// Truncates to an integer in `lower...upper`. Every conversion of an untrusted number comes through here, because
  /// `Int(_:)` traps on NaN and on overflow.
  @inlinable package func integer(_ lower: Int, _ upper: Int) -> Int {
    Int(clamped(Double(lower), Double(upper)))
  }

  /// The remainder in `0..<period`, also of a negative number.
  package func wrapped(period: Double) -> Double {
    let remainder = truncatingRemainder(dividingBy: period)
    return remainder < 0 ? remainder + period : remainder
  }

  /// The shortest text for a message: no ".0" after a whole number.
  package var text: String {
    self == rounded() && magnitude < 1e15 ? String(Int(self)) : String(self)
  }
}

@inlinable package func mix(_ start: Double, _ end: Double, _ fraction: Double) -> Double {
  start + (end - start) * fraction
}

extension Int {
  @inlinable package func dividedRoundingUp(by divisor: Int) -> Int { (self + divisor - 1) / divisor }
}
