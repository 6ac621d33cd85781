/// Where a gradient lies, as numbers that can animate.
protocol GradientGeometry: Sendable {
  var numbers: [Double] { get }
  /// Takes its numbers from the front, in the order in which it gave them.
  init(taking numbers: inout ArraySlice<Double>)
}

struct GradientLine {
  let start: UnitPoint
  let end: UnitPoint
}

extension GradientLine: GradientGeometry {
  var numbers: [Double] { start.numbers + end.numbers }

  init(taking numbers: inout ArraySlice<Double>) {
    start = UnitPoint(taking: &numbers)
    end = UnitPoint(taking: &numbers)
  }
}

/// From one radius or angle to another, about a centre.
struct GradientSweep {
  let center: UnitPoint
  let start: Double
  let end: Double
}

extension GradientSweep: GradientGeometry {
  var numbers: [Double] { center.numbers + [start, end] }

  init(taking numbers: inout ArraySlice<Double>) {
    center = UnitPoint(taking: &numbers)
    start = numbers.removeFirst()
    end = numbers.removeFirst()
  }
}

extension UnitPoint {
  init(taking numbers: inout ArraySlice<Double>) {
    let x = numbers.removeFirst()
    let y = numbers.removeFirst()
    self.init(x: x, y: y)
  }
}
