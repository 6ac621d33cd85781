import LaminaSupport

/// A contour that can be cut by arc length.
struct MeasuredContour: Sendable {
  /// A short stretch of one curve, over which length grows smoothly with the parameter.
  private struct Stretch {
    var curve: Int
    var lower, upper: Double
    var endDistance: Double
  }

  let contour: Contour
  private(set) var length: Double = 0
  /// The distance at which each curve starts.
  private(set) var curveStarts: [Double] = []
  private var stretches: [Stretch] = []

  init(_ contour: Contour) {
    self.contour = contour
    for (index, curve) in contour.curves.enumerated() {
      curveStarts.append(length)
      let count = curve.isLine ? 1 : 16
      for step in 0..<count {
        let lower = Double(step) / Double(count)
        let upper = Double(step + 1) / Double(count)
        let extent = curve.isLine ? (curve.end - curve.start).length : curve.length(from: lower, to: upper)
        guard extent > 0 else { continue }
        length += extent
        stretches.append(Stretch(curve: index, lower: lower, upper: upper, endDistance: length))
      }
    }
  }

  /// The curve and parameter at a distance. At a joint, `leaving` picks the later curve.
  private func place(at distance: Double, leaving: Bool) -> (curve: Int, t: Double) {
    let slack = length * (leaving ? 1e-12 : -1e-12)
    var low = 0
    var high = stretches.count - 1
    while low < high {
      let middle = (low + high) / 2
      if stretches[middle].endDistance > distance + slack { high = middle } else { low = middle + 1 }
    }
    let stretch = stretches[low]
    let before = low > 0 ? stretches[low - 1].endDistance : 0
    let curve = contour.curves[stretch.curve]
    let fraction = (distance - before) / (stretch.endDistance - before)
    guard fraction > 1e-12, fraction < 1 - 1e-12 else {
      return (stretch.curve, fraction > 0.5 ? stretch.upper : stretch.lower)
    }
    var t = mix(stretch.lower, stretch.upper, fraction)
    for _ in 0..<(curve.isLine ? 0 : 3) {
      let excess = curve.length(from: stretch.lower, to: t) - (distance - before)
      t = (t - excess / max(curve.velocity(at: t).length, 1e-300)).clamped(stretch.lower, stretch.upper)
    }
    return (stretch.curve, t)
  }

  func point(at distance: Double) -> Point {
    guard length > 0 else { return contour.start }
    let (index, t) = place(at: distance, leaving: false)
    return t == 1 ? contour.curves[index].end : contour.curves[index].point(at: t)
  }

  func direction(at distance: Double) -> Point {
    guard length > 0 else { return Point(1, 0) }
    let (index, t) = place(at: distance, leaving: true)
    return contour.curves[index].velocity(at: t).unit ?? contour.curves[index].startDirection ?? Point(1, 0)
  }

  /// The curves between two distances; never none.
  func curves(from start: Double, to end: Double) -> [Curve] {
    if length > 0, case (let first, let last) = (place(at: start, leaving: true), place(at: end, leaving: false)),
      first < last
    {
      return (first.curve...last.curve).map { index in
        contour.curves[index].part(from: index == first.curve ? first.t : 0, to: index == last.curve ? last.t : 1)
      }
    }
    return [Curve(lineFrom: point(at: start), to: point(at: start))]
  }
}

extension Contour {
  init(open curves: [Curve]) { self.init(start: curves.first?.start ?? .zero, curves: curves) }
}
