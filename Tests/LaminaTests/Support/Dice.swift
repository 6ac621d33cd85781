import Lamina

/// SplitMix64, so that a property test meets the same cases on every run.
struct Dice: RandomNumberGenerator {
  var state: UInt64

  init(seed: Int) { state = UInt64(seed) }

  mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    let first = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    let second = (first ^ first >> 27) &* 0x94D0_49BB_1331_11EB
    return second ^ second >> 31
  }

  mutating func roll(_ lower: Double = 0, _ upper: Double = 1) -> Double {
    lower + (upper - lower) * Double(next() >> 11) / 0x1p53
  }

  mutating func pick<Item>(_ items: [Item]) -> Item { items[Int(next() % UInt64(items.count))] }

  mutating func point(_ lower: Double, _ upper: Double) -> Point { Point(x: roll(lower, upper), y: roll(lower, upper)) }

  mutating func color(opacity: Double = 1) -> Color {
    Color(red: roll(), green: roll(), blue: roll(), opacity: opacity)
  }

  /// Corners in the order of their angles round a centre, so that no two sides cross.
  mutating func simplePolygon(around centre: Point, radius: Double) -> [Point] {
    let count = pick([4, 5, 9, 30])
    return (0..<count).map { index in
      centre + Point(angle: (Double(index) + roll(0, 0.9)) * 2 * .pi / Double(count)) * roll(0.1 * radius, radius)
    }
  }
}
