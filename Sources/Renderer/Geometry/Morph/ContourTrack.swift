import LaminaSupport

/// A contour, with places given as fractions of its length.
struct ContourTrack {
  private let measured: MeasuredContour
  /// Where its curves meet.
  let joints: [Double]

  private static let sampleCount = 96

  init(_ contour: Contour) {
    let measured = MeasuredContour(
      Contour(
        start: contour.start, curves: contour.curves.filter { $0.startDirection != nil }, isClosed: contour.isClosed))
    self.measured = measured
    joints = measured.curveStarts.map { $0 / measured.length }
  }

  var corners: [Double] {
    joints.indices.dropFirst().filter(isCorner).map { joints[$0] }.filter { $0 > 1e-6 && $0 < 1 - 1e-6 }
  }

  private func isCorner(_ joint: Int) -> Bool {
    let curves = measured.contour.curves
    return (curves[(joint + curves.count - 1) % curves.count].endDirection ?? .zero).dot(
      curves[joint].startDirection ?? .zero) < 0.9
  }

  private func point(_ fraction: Double) -> Point { measured.point(at: fraction.wrapped(period: 1) * measured.length) }

  /// The stretch lies within one curve, but for slivers that rounding leaves at its ends.
  func curve(from lower: Double, to upper: Double) -> Curve {
    let parts = measured.curves(from: lower * measured.length, to: upper * measured.length)
    var curve = parts.max { ($0.control1 - $0.end).length < ($1.control1 - $1.end).length } ?? parts[0]
    curve.start = parts[0].start
    curve.end = parts[parts.count - 1].end
    return curve
  }

  func restarted(at fraction: Double) -> ContourTrack {
    let distance = fraction.wrapped(period: 1) * measured.length
    guard distance > 1e-9 * measured.length, distance < (1 - 1e-9) * measured.length else { return self }
    return ContourTrack(
      Contour(open: measured.curves(from: distance, to: measured.length) + measured.curves(from: 0, to: distance)))
  }

  func travel(to other: ContourTrack, shift: Double) -> Double {
    (0..<Self.sampleCount).reduce(0) { sum, index in
      let fraction = (Double(index) + 0.5) / Double(Self.sampleCount)
      let step = other.point(fraction + shift) - point(fraction)
      return sum + step.dot(step)
    }
  }

  /// Pairs all the corners of two polygons in order, at least travel, so that their sides stay straight. If one has a
  /// corner fewer, one of its corners splits. Nil for other loops.
  func cornerPairs(with other: ContourTrack) -> [(Double, Double)]? {
    guard joints.count <= other.joints.count else { return other.cornerPairs(with: self)?.map { ($1, $0) } }
    let few = Array(joints.indices)
    let many = other.joints.count
    guard (2...64).contains(few.count), many <= few.count + 1, isPolygon, other.isPolygon else { return nil }
    let orders = many == few.count ? [few] : few.map { Array(few[...$0] + few[$0...]) }
    let pairings = orders.flatMap { order in
      (0..<many).map { shift in order.indices.map { (order[$0], ($0 + shift) % many) } }
    }
    let ours = unitCorners
    let theirs = other.unitCorners
    let travels = pairings.map { pairs in
      pairs.reduce(0.0) { sum, pair in
        let step = theirs[pair.1] - ours[pair.0]
        return sum + step.dot(step)
      }
    }
    return travels.indices.min { travels[$0] < travels[$1] }.map { pairings[$0].map { (joints[$0], other.joints[$1]) } }
  }

  /// The joints as fractions of their bounds, so that a symmetric shape that stretches stays symmetric.
  private var unitCorners: [Point] {
    let points = measured.contour.curves.map(\.start)
    let box = Box(around: points)
    return points.map { Point(($0.x - box.min.x) / max(box.width, 1e-9), ($0.y - box.min.y) / max(box.height, 1e-9)) }
  }

  private var isPolygon: Bool { joints.indices.allSatisfy { isCorner($0) && measured.contour.curves[$0].isLine } }

  /// Where on a loop this track's start should go.
  func bestShift(onto other: ContourTrack) -> (to: ContourTrack, shift: Double, travel: Double) {
    let count = Self.sampleCount
    let step = 1 / Double(Self.sampleCount)
    let ours = (0..<count).map { point(Double($0) * step) }
    let theirs = (0..<count).map { other.point(Double($0) * step) }
    let fits = (0..<count).map { shift in
      (0..<count).reduce(0) { $0 + (ours[$1] - ours[0]).dot(theirs[($1 + shift) % count] - theirs[0]) }
    }
    var best = Double(fits.indices.max { fits[$0] < fits[$1] } ?? 0) * step
    var least = travel(to: other, shift: best)
    var reach = step
    for _ in 0..<24 {
      reach /= 2
      for shift in [best - reach, best + reach] {
        if case let travel = travel(to: other, shift: shift), travel < least {
          best = shift
          least = travel
        }
      }
    }
    // A start on a corner goes to a corner nearby, as the other corners will.
    let corners = other.joints.indices.filter(other.isCorner).map {
      (other.joints[$0] - best + 0.5).wrapped(period: 1) - 0.5
    }
    if !joints.isEmpty, isCorner(0), let gap = corners.min(by: { abs($0) < abs($1) }), abs(gap) < 0.07 { best += gap }
    return (other, best, least)
  }
}
