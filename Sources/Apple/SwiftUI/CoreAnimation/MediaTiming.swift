import LaminaRuntime
import LaminaTime

public typealias CFTimeInterval = Double

// swift-format-ignore: AlwaysUseLowerCamelCase
/// It does not start at zero, since a begin time of zero means now.
public func CACurrentMediaTime() -> CFTimeInterval { 1000 + Device.current.clock.now }

public enum CAMediaTimingFillMode: Sendable {
  case removed, forwards, backwards, both

  var fillsForwards: Bool { self == .forwards || self == .both }
  var fillsBackwards: Bool { self == .backwards || self == .both }
}

public enum CAMediaTimingFunctionName: Sendable { case linear, easeIn, easeOut, easeInEaseOut, `default` }

public final class CAMediaTimingFunction: Sendable {
  let curve: UnitCurve

  public init(controlPoints x1: Float, _ y1: Float, _ x2: Float, _ y2: Float) {
    curve = UnitCurve(Double(x1), Double(y1), Double(x2), Double(y2))
  }

  public init(name: CAMediaTimingFunctionName) {
    curve =
      switch name {
      case .linear: .linear
      case .easeIn: .easeIn
      case .easeOut: .easeOut
      case .easeInEaseOut: .easeInOut
      case .default: UnitCurve(0.25, 0.1, 0.25, 1)
      }
  }
}

/// When an animation runs on its layer's clock.
struct MediaTiming {
  var begin: Double
  var fillMode: CAMediaTimingFillMode
  var isRemovedOnCompletion: Bool
  /// Of one pass in one direction.
  let duration: Double
  private let speed, offset: Double
  private let autoreverses: Bool
  /// With all repeats, on its own clock.
  private let length: Double
  private let curve: UnitCurve?

  init(_ animation: CAAnimation, usualDuration: Double) {
    begin = animation.beginTime
    fillMode = animation.fillMode
    isRemovedOnCompletion = animation.isRemovedOnCompletion
    duration = max(animation.duration > 0 ? animation.duration : usualDuration, PictureClock.tolerance)
    speed = Double(animation.speed)
    offset = animation.timeOffset
    autoreverses = animation.autoreverses
    curve = animation.timingFunction?.curve
    length =
      animation.repeatDuration > 0
      ? animation.repeatDuration
      : duration * (autoreverses ? 2 : 1) * Double(animation.repeatCount > 0 ? animation.repeatCount : 1)
  }

  var end: Double { begin + length / abs(speed) }

  /// How far a pass has got, and how many came before it. Nil while the animation has no effect.
  func progress(at time: Double) -> (fraction: Double, repeats: Double)? {
    let isOver = time >= end - PictureClock.tolerance
    guard
      isOver
        ? fillMode.fillsForwards && !isRemovedOnCompletion
        : time >= begin - PictureClock.tolerance || fillMode.fillsBackwards
    else { return nil }
    let run = isOver ? length : max(time - begin, 0) * abs(speed)
    let passes = ((speed < 0 ? length - run : run) + offset) / (duration * (autoreverses ? 2 : 1))
    // The last moment is the end of a pass, not the start of another.
    let repeats = isOver == (speed >= 0) && passes > 0 ? passes.rounded(.up) - 1 : passes.rounded(.down)
    let fraction = autoreverses ? 1 - abs(1 - 2 * (passes - repeats)) : passes - repeats
    return (curve?.value(at: fraction) ?? fraction, repeats)
  }
}

/// An animation as a layer keeps it.
struct RunningAnimation {
  var timing: MediaTiming
  var keyPaths: [String] = []
  var change: (CALayer, _ fraction: Double, _ repeats: Double) -> Void = { _, _, _ in }

  func apply(to layer: CALayer, at time: Double) {
    if let (fraction, repeats) = timing.progress(at: time) { change(layer, fraction, repeats) }
  }
}
