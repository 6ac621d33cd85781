import LaminaSupport

/// Two contours cut into the same number of curves, so that mixing their control points morphs one into the other.
/// Each is cut at its own joints and at the other's, so both keep their exact shapes and their corners.
struct ContourPair: Sendable {
  struct Override {
    var startOffset: Double?
    var reversed: Bool?
  }

  /// Which of the two paths have the contour.
  enum Presence { case both, sourceOnly, targetOnly }

  private(set) var presence = Presence.both
  private var curves: [(from: Curve, to: Curve)] = []
  private let isClosed: Bool

  init(vanishing contour: Contour, at point: Point, isSource: Bool) {
    let dot = Curve(lineFrom: point, to: point)
    curves = contour.curves.map { isSource ? ($0, dot) : (dot, $0) }
    isClosed = contour.isClosed
    presence = isSource ? .sourceOnly : .targetOnly
  }

  init(_ source: ContourTree, _ target: ContourTree, manual: Override) {
    isClosed = source.isClosed && target.isClosed
    let clockwise = source.runsWithRoot && target.runsWithRoot
    let isManual = manual.reversed != nil || manual.startOffset != nil
    let from = ContourTrack(isManual ? source.measured.contour : source.contour(clockwise: clockwise))
    // Loops that enclose something must turn the same way, or the shape would pass through itself.
    let hasSides = [source, target].allSatisfy {
      $0.isClosed && abs($0.area) > 1e-3 * $0.measured.length * $0.measured.length
    }
    let agrees = (target.area >= 0) == (isManual ? source.area >= 0 : clockwise)
    let directions = manual.reversed.map { [$0] } ?? (hasSides ? [!agrees] : [false, true])

    let matches = directions.map { reversed -> (to: ContourTrack, shift: Double, travel: Double) in
      let to = ContourTrack(reversed ? target.measured.contour.reversed : target.measured.contour)
      if let offset = manual.startOffset, target.isClosed { return (to, reversed ? -offset : offset, 0) }
      if target.isClosed { return from.bestShift(onto: to) }
      // A loop that opens is cut where that suits the open path.
      guard source.isClosed else { return (to, 0, from.travel(to: to, shift: 0)) }
      let match = to.bestShift(onto: from)
      return (to, match.shift, match.travel)
    }
    let (to, shift, _) = matches.min { $0.travel < $1.travel } ?? matches[0]
    if !isManual, isClosed, let pairs = from.cornerPairs(with: to) {
      let pins = pairs.map { (($0 - pairs[0].0).wrapped(period: 1), ($1 - pairs[0].1).wrapped(period: 1)) }
      curves = Self.cut(from.restarted(at: pairs[0].0), to.restarted(at: pairs[0].1), pinned: Array(pins.dropFirst()))
    } else {
      let (ours, theirs) = target.isClosed ? (from, to.restarted(at: shift)) : (from.restarted(at: shift), to)
      curves = Self.cut(ours, theirs, pinned: isManual ? [] : Self.mutuallyNearest(ours.corners, theirs.corners))
    }
    if isManual, (source.area >= 0) != clockwise { curves = curves.reversed().map { ($0.reversed, $1.reversed) } }
  }

  func contour(at fraction: Double) -> Contour {
    // A contour that has shrunk to its point must not come out again when a spring overshoots.
    let t = fraction.clamped(presence == .targetOnly ? 0 : -.infinity, presence == .sourceOnly ? 1 : .infinity)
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

  private static func mutuallyNearest(_ ours: [Double], _ theirs: [Double]) -> [(Double, Double)] {
    func nearest(to fraction: Double, among corners: [Double]) -> Double? {
      corners.min { abs($0 - fraction) < abs($1 - fraction) }
    }
    guard ours.count * theirs.count < 1_000_000 else { return [] }
    return ours.compactMap { corner in
      nearest(to: corner, among: theirs).flatMap {
        abs($0 - corner) < 0.13 && nearest(to: $0, among: ours) == corner ? (corner, $0) : nil
      }
    }
  }

  /// Between the places that are pinned to each other, lengths are in proportion.
  private static func cut(_ from: ContourTrack, _ to: ContourTrack, pinned: [(Double, Double)]) -> [(Curve, Curve)] {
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
