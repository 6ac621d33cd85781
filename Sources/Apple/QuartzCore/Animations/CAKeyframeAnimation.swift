internal import Lamina
import LaminaRuntime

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

  override func sampler(on layer: CALayer, duration: Double) -> Sampler {
    if let segments = path?.core.segments, !segments.isEmpty {
      let schedule = schedule(for: segments.map(\.length))
      return { fraction, _ in
        let (step, within) = schedule.place(at: fraction)
        return LayerValue(CGPoint(segments[step].point(at: within)))
      }
    }
    let values = (values ?? []).map(LayerValue.init)
    guard values.count > 1 else { return { _, base in values.first ?? base } }
    var lengths = zip(values, values.dropFirst()).map { ($0.numbers - $1.numbers).length }
    // The last of discrete values has a time of its own.
    if calculationMode == .discrete { lengths.append(0) }
    let schedule = schedule(for: lengths)
    let isCubic = calculationMode == .cubic || calculationMode == .cubicPaced
    return { fraction, _ in
      let (step, within) = schedule.place(at: fraction)
      return values.value(after: step, by: within, isCubic: isCubic)
    }
  }

  override func running(on layer: CALayer, usualDuration: Double) -> RunningAnimation {
    var running = super.running(on: layer, usualDuration: usualDuration)
    guard let rotationMode, path != nil else { return running }
    let move = running.change
    let sample = sampler(on: layer, duration: 1)
    running.keys.append("transform")
    running.change = { layer, progress in
      move(layer, progress)
      let ahead = sample(min(progress.fraction + Self.glance, 1), .none).point
      let behind = sample(max(progress.fraction - Self.glance, 0), .none).point
      let heading = atan2(ahead.y - behind.y, ahead.x - behind.x)
      let angle = rotationMode == .rotateAuto ? heading : heading + .pi
      layer.transform = CATransform3DConcat(layer.transform, CATransform3DMakeRotation(angle, 0, 0, 1))
    }
    return running
  }

  private func schedule(for lengths: [Double]) -> Schedule {
    Schedule(
      times: times(for: lengths),
      curves: timingFunctions?.map(\.curve) ?? [],
      jumps: calculationMode == .discrete)
  }

  private func times(for lengths: [Double]) -> [Double] {
    let total = lengths.reduce(0, +)
    if calculationMode == .paced || calculationMode == .cubicPaced, total > 0 {
      var times = [0.0]
      for (step, length) in lengths.enumerated() { times.append(times[step] + length / total) }
      return times
    }
    var given = keyTimes?.map(\.doubleValue) ?? []
    if calculationMode == .discrete, given.count == lengths.count { given.append(1) }
    guard given.count > 1 else { return (0...lengths.count).map { Double($0) / Double(lengths.count) } }
    return Array(given.prefix(lengths.count + 1))
  }
}

private struct Schedule {
  /// When each step starts, and when the last ends.
  let times: [Double]
  let curves: [TimingCurve]
  let jumps: Bool

  func place(at fraction: Double) -> (step: Int, within: Double) {
    let step = times.dropLast().lastIndex { $0 <= fraction } ?? 0
    guard !jumps else { return (step, 0) }
    let length = times[step + 1] - times[step]
    let share = length > 0 ? ((fraction - times[step]) / length).clamped(0, 1) : 1
    return (step, step < curves.count ? curves[step].value(at: share) : share)
  }
}

extension [LayerValue] {
  fileprivate func value(after step: Int, by share: Double, isCubic: Bool) -> LayerValue {
    let start = self[step]
    let end = self[Swift.min(step + 1, count - 1)]
    let straight = start.mixed(with: end, share)
    guard isCubic, case .numbers = straight else { return straight }
    // A Catmull-Rom spline is the straight line, bent by how each end's slope differs from the line's.
    let before = self[Swift.max(step - 1, 0)]
    let after = self[Swift.min(step + 2, count - 1)]
    let chord = end.numbers - start.numbers
    let startBend = (end.numbers - before.numbers).scaled(by: 0.5) - chord
    let endBend = (after.numbers - start.numbers).scaled(by: 0.5) - chord
    let bend = startBend.scaled(by: 1 - share) - endBend.scaled(by: share)
    return straight.adding(.numbers(bend.values), times: share * (1 - share))
  }
}

extension CorePath {
  /// Each line and curve as a path of its own.
  fileprivate var segments: [CorePath] {
    var segments: [CorePath] = []
    var start = Point.zero
    var pen = Point.zero
    for element in elements {
      var segment = CorePath()
      segment.move(to: pen)
      switch element {
      case .move(let point):
        start = point
        pen = point
        continue
      case .line(let point): segment.addLine(to: point)
      case .quadCurve(let point, let control): segment.addQuadCurve(to: point, control: control)
      case .curve(let point, let first, let second): segment.addCurve(to: point, control1: first, control2: second)
      case .closeSubpath: segment.addLine(to: start)
      }
      // What rounding leaves between the ends of a circle takes no share of the time.
      if segment.length > 1e-9 { segments.append(segment) }
      pen = segment.currentPoint ?? pen
    }
    return segments
  }
}
