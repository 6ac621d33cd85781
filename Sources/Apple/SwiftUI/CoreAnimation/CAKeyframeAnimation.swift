internal import Lamina

public enum CAAnimationCalculationMode: Sendable { case linear, discrete, paced, cubic, cubicPaced }
public enum CAAnimationRotationMode: Sendable { case rotateAuto, rotateAutoReverse }

open class CAKeyframeAnimation: CAPropertyAnimation {
  open var values: [Any]?
  open var path: CGPath?
  open var keyTimes: [NSNumber]?
  open var timingFunctions: [CAMediaTimingFunction]?
  open var calculationMode = CAAnimationCalculationMode.linear
  open var rotationMode: CAAnimationRotationMode?

  /// How far along its path a layer looks to find its heading.
  private static let glance = 1e-4

  override func sampler(duration: Double) -> (Double, LayerValue) -> LayerValue {
    let pieces = path?.path.segments ?? []
    let values = (values ?? []).map(LayerValue.init)
    guard pieces.count > 0 || values.count > 1 else { return { values.first ?? $1 } }
    let mode = calculationMode
    let lengths =
      pieces.isEmpty
      ? zip(values, values.dropFirst()).map { ($0.numbers - $1.numbers).magnitudeSquared.squareRoot() }
      : pieces.map(\.length)
    let times = times(between: mode == .discrete && pieces.isEmpty ? lengths + [0] : lengths)
    return { [timingFunctions] fraction, _ in
      let index = min(times.lastIndex { $0 <= fraction } ?? 0, times.count - 2)
      let linear =
        times[index + 1] > times[index]
        ? ((fraction - times[index]) / (times[index + 1] - times[index])).clamped(0, 1) : 1
      let within = mode == .discrete ? 0 : timingFunctions?.dropFirst(index).first?.curve.value(at: linear) ?? linear
      guard pieces.isEmpty else { return LayerValue(CGPoint(pieces[index].point(at: within))) }
      func value(_ offset: Int) -> LayerValue { values[min(max(index + offset, 0), values.count - 1)] }
      let straight = value(0).mixed(with: value(1), within)
      guard mode == .cubic || mode == .cubicPaced, case .numbers = straight else { return straight }
      // A Catmull-Rom spline is the straight line, bent by how each end's slope differs from the line's.
      let chord = value(1).numbers - value(0).numbers
      let bends = [(-1, 1), (0, 2)].map { (value($1).numbers - value($0).numbers).scaled(by: 0.5) - chord }
      return straight.adding(
        .numbers((bends[0].scaled(by: 1 - within) - bends[1].scaled(by: within)).values), times: within * (1 - within))
    }
  }

  override func running(usualDuration: Double) -> RunningAnimation {
    var running = super.running(usualDuration: usualDuration)
    guard let rotationMode, path != nil else { return running }
    running.keyPaths.append("transform")
    running.change = { [move = running.change, sample = sampler(duration: 1)] layer, fraction, repeats in
      move(layer, fraction, repeats)
      let heading =
        sample(min(fraction + Self.glance, 1), .none).numbers - sample(max(fraction - Self.glance, 0), .none).numbers
      let angle = atan2(heading[1], heading[0]) + (rotationMode == .rotateAuto ? 0 : .pi)
      layer.transform = CATransform3DConcat(layer.transform, CATransform3DMakeRotation(angle, 0, 0, 1))
    }
    return running
  }

  /// When each step starts, and when the last ends.
  private func times(between lengths: [Double]) -> [Double] {
    let total = lengths.reduce(0, +)
    if calculationMode == .paced || calculationMode == .cubicPaced, total > 0 {
      return lengths.reduce(into: [0]) { $0.append($0[$0.count - 1] + $1 / total) }
    }
    let given = keyTimes?.map(\.doubleValue) ?? []
    let times = calculationMode == .discrete && given.count == lengths.count ? given + [1] : given
    return times.count > 1
      ? Array(times.prefix(lengths.count + 1)) : (0...lengths.count).map { Double($0) / Double(lengths.count) }
  }
}

extension Path {
  /// Each line and curve as a path of its own.
  fileprivate var segments: [CorePath] {
    var segments: [CorePath] = []
    var start = Point.zero
    var pen = Point.zero
    for element in core.elements {
      var segment = CorePath()
      segment.move(to: pen)
      switch element {
      case .move(let point):
        (start, pen) = (point, point)
        continue
      case .line(let point): segment.addLine(to: point)
      case .quadCurve(let point, let control): segment.addQuadCurve(to: point, control: control)
      case .curve(let point, let first, let second): segment.addCurve(to: point, control1: first, control2: second)
      case .closeSubpath: segment.addLine(to: start)
      }
      if segment.length > 0 { segments.append(segment) }
      pen = segment.currentPoint ?? pen
    }
    return segments
  }
}
