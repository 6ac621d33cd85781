import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

extension GradientLegs {
  /// How far a colour that is stepped down a block may stray, out of 255.
  fileprivate static var tolerance: Float { 0.25 }
  private static var shortestLeg: Float { 1e-6 }

  /// Nil if the stops are too many, or differ in opacity. For a radial gradient, `radiusPerRow` is the most that the position
  /// can change from row to row.
  init?(of gradient: Gradient, opacity: Double, radiusPerRow: Float?, arena: inout Arena) {
    guard let first = gradient.stops.first?.color, gradient.stops.count < Self.capacity,
      gradient.stops.allSatisfy({ $0.color.opacity == first.opacity })
    else { return nil }
    let alpha = UInt16((first.opacity.clamped(0, 1) * opacity.clamped(0, 1)).byte)
    func channels(of color: Color) -> SIMD4<UInt16> {
      let whole = alpha * 255 / 8
      func scaled(_ channel: Double) -> UInt16 { UInt16((channel * Double(whole) + 0.5).integer(0, Int(whole))) }
      return SIMD4(scaled(color.red), scaled(color.green), scaled(color.blue), whole)
    }
    let legs = arena.allocate(gradient.stops.count + 1, of: Leg.self)
    var ends = SIMD8<Float>(repeating: .infinity)
    var last = (place: -Float.infinity, channels: channels(of: first))
    for index in 0...gradient.stops.count {
      var next = (place: Float.infinity, channels: last.channels)
      if index < gradient.stops.count {
        let stop = gradient.stops[index]
        next = (max(Float(stop.location.clamped(0, 1)), last.place), channels(of: stop.color))
      }
      var leg = Leg(from: last.channels, to: next.channels, between: last.place...next.place)
      if next.place - last.place < Self.shortestLeg {
        leg.least = .infinity
      } else if let radiusPerRow {
        let change = (pointwiseMax(last.channels, next.channels) &- pointwiseMin(last.channels, next.channels)).max()
        leg.keepFromCentre(slope: Float(change) * 8 / 255 / (next.place - last.place), radiusPerRow: radiusPerRow)
      }
      legs[index] = leg
      ends[index] = next.place
      last = next
    }
    self.init(ends: ends, legs: legs, alpha: alpha)
  }
}

extension GradientLegs.Leg {
  /// Down the 8 rows of a block, the distance r from the centre sags by up to 8 / r pixels below a straight line.
  fileprivate mutating func keepFromCentre(slope: Float, radiusPerRow: Float) {
    let square = radiusPerRow * radiusPerRow
    let nearest = max(least, 8 * square * slope / GradientLegs.tolerance)
    // The middle rows may pass nearer than the first and the last.
    if nearest > 0 { least = (nearest * nearest + 16 * square).squareRoot() }
  }
}
