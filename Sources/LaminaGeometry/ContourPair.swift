import LaminaSupport

/// Two contours cut into the same number of curves, so that mixing their control points morphs one into the other.
/// Each is cut at its own joints and at the other's, so both keep their exact shapes and their corners.
struct ContourPair: Sendable {
  struct Override {
    var startOffset: Double?
    var reversed: Bool?
  }

  private var curves: [(from: Curve, to: Curve)] = []
  private let isClosed: Bool
  /// A contour that has shrunk to its point must not come out again when a spring overshoots.
  private var fractions: ClosedRange<Double> = -Double.infinity...Double.infinity

  init(vanishing contour: Contour, at point: Point, isSource: Bool) {
    let dot = Curve(lineFrom: point, to: point)
    curves = contour.curves.map { isSource ? ($0, dot) : (dot, $0) }
    isClosed = contour.isClosed
    fractions = isSource ? -Double.infinity...1 : 0...Double.infinity
  }

  init(_ source: ContourTree, _ target: ContourTree, manual: Override) {
    isClosed = source.isClosed && target.isClosed
    let clockwise = source.runsWithRoot && target.runsWithRoot
    let isManual = manual.reversed != nil || manual.startOffset != nil
    let from = Track(isManual ? source.measured.contour : source.contour(clockwise: clockwise))
    // Loops that enclose something must turn the same way, or the shape would pass through itself.
    let hasSides = [source, target].allSatisfy {
      $0.isClosed && abs($0.area) > 1e-3 * $0.measured.length * $0.measured.length
    }
    let agrees = (target.area >= 0) == (isManual ? source.area >= 0 : clockwise)
    let directions = manual.reversed.map { [$0] } ?? (hasSides ? [!agrees] : [false, true])

    let matches = directions.map { reversed -> (to: Track, shift: Double, travel: Double) in
      let to = Track(reversed ? target.measured.contour.reversed : target.measured.contour)
      if let offset = manual.startOffset, target.isClosed { return (to, reversed ? -offset : offset, 0) }
      if target.isClosed { return from.bestShift(onto: to) }
      // A loop that opens is cut where that suits the open path.
      guard source.isClosed else { return (to, 0, from.travel(to: to, shift: 0)) }
      let match = to.bestShift(onto: from)
      return (to, match.shift, match.travel)
    }
    let (to, shift, _) = matches.min { $0.travel < $1.travel } ?? matches[0]
    curves =
      target.isClosed
      ? Self.cut(from, to.restarted(at: shift), matchesCorners: !isManual)
      : Self.cut(from.restarted(at: shift), to, matchesCorners: !isManual)
    if isManual, (source.area >= 0) != clockwise { curves = curves.reversed().map { ($0.reversed, $1.reversed) } }
  }

  func contour(at fraction: Double) -> Contour {
    let t = fraction.clamped(fractions.lowerBound, fractions.upperBound)
    var contour = Contour(
      open: curves.map { a, b in
        var curve = Curve(
          a.start.mixed(with: b.start, t), a.control1.mixed(with: b.control1, t), a.control2.mixed(with: b.control2, t),
          a.end.mixed(with: b.end, t))
        curve.isLine = a.isLine && b.isLine
        return curve
      })
    contour.isClosed = isClosed
    return contour
  }

  private static func cut(_ from: Track, _ to: Track, matchesCorners: Bool) -> [(Curve, Curve)] {
    // Corners that are each other's nearest, and near, are pinned together. Between pins, lengths are in proportion.
    func nearest(to fraction: Double, among corners: [Double]) -> Double? {
      corners.min { abs($0 - fraction) < abs($1 - fraction) }
    }
    let (ours, theirs) =
      matchesCorners && from.joints.count * to.joints.count < 1_000_000 ? (from.corners, to.corners) : ([], [])
    let pinned = ours.compactMap { corner in
      nearest(to: corner, among: theirs).flatMap {
        abs($0 - corner) < 0.13 && nearest(to: $0, among: ours) == corner ? (corner, $0) : nil
      }
    }
    let pins = [(0.0, 0.0)] + pinned + [(1.0, 1.0)]
    return zip(pins, pins.dropFirst()).flatMap { first, last -> [(Curve, Curve)] in
      let joints =
        from.joints.map { ($0 - first.0) / (last.0 - first.0) } + to.joints.map { ($0 - first.1) / (last.1 - first.1) }
      var stops = [0.0]
      for joint in joints.filter({ $0 > 0 && $0 < 1 - 1e-7 }).sorted() where joint > stops[stops.count - 1] + 1e-7 {
        stops.append(joint)
      }
      return zip(stops, stops.dropFirst() + [1]).map { lower, upper in
        (
          from.curve(from: mix(first.0, last.0, lower), to: mix(first.0, last.0, upper)),
          to.curve(from: mix(first.1, last.1, lower), to: mix(first.1, last.1, upper))
        )
      }
    }
  }
}

/// A contour, with places given as fractions of its length.
private struct Track {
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
    (curve.start, curve.end) = (parts[0].start, parts[parts.count - 1].end)
    return curve
  }

  func restarted(at fraction: Double) -> Track {
    let distance = fraction.wrapped(period: 1) * measured.length
    guard distance > 1e-9 * measured.length, distance < (1 - 1e-9) * measured.length else { return self }
    return Track(
      Contour(open: measured.curves(from: distance, to: measured.length) + measured.curves(from: 0, to: distance)))
  }

  func travel(to other: Track, shift: Double) -> Double {
    (0..<Self.sampleCount).reduce(0) { sum, index in
      let fraction = (Double(index) + 0.5) / Double(Self.sampleCount)
      let step = other.point(fraction + shift) - point(fraction)
      return sum + step.dot(step)
    }
  }

  /// Where on a loop this track's start should go.
  func bestShift(onto other: Track) -> (to: Track, shift: Double, travel: Double) {
    let (count, step) = (Self.sampleCount, 1 / Double(Self.sampleCount))
    let (ours, theirs) = (
      (0..<count).map { point(Double($0) * step) }, (0..<count).map { other.point(Double($0) * step) }
    )
    let fits = (0..<count).map { shift in
      (0..<count).reduce(0) { $0 + (ours[$1] - ours[0]).dot(theirs[($1 + shift) % count] - theirs[0]) }
    }
    var best = Double(fits.indices.max { fits[$0] < fits[$1] } ?? 0) * step
    var (least, reach) = (travel(to: other, shift: best), step)
    for _ in 0..<24 {
      reach /= 2
      for shift in [best - reach, best + reach] {
        if case let travel = travel(to: other, shift: shift), travel < least { (best, least) = (shift, travel) }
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
