internal import Lamina
import LaminaRuntime
import LaminaTime

public typealias CFTimeInterval = Double

/// The clock does not start at zero, since a begin time of zero means now.
private let firstMediaTime = 1000.0

// swift-format-ignore: AlwaysUseLowerCamelCase
public func CACurrentMediaTime() -> CFTimeInterval { firstMediaTime + Device.current.clock.now }

public enum CAMediaTimingFillMode: Sendable {
  case removed, forwards, backwards, both

  var fillsForwards: Bool { self == .forwards || self == .both }
  var fillsBackwards: Bool { self == .backwards || self == .both }
}

public enum CAMediaTimingFunctionName: Sendable { case linear, easeIn, easeOut, easeInEaseOut, `default` }

public final class CAMediaTimingFunction: Sendable {
  let curve: TimingCurve

  public init(controlPoints x1: Float, _ y1: Float, _ x2: Float, _ y2: Float) {
    curve = .bezier(Point(Double(x1), Double(y1)), Point(Double(x2), Double(y2)))
  }

  public init(name: CAMediaTimingFunctionName) {
    curve =
      switch name {
      case .linear: .linear
      case .easeIn: .easeIn
      case .easeOut: .easeOut
      case .easeInEaseOut: .easeInOut
      case .default: .ease
      }
  }
}

/// When an animation runs on its layer's clock.
struct MediaTiming {
  struct Progress {
    /// How far a pass has got.
    let fraction: Double
    /// How many passes came before it.
    let repeats: Double
  }

  var begin: Double
  var fillMode: CAMediaTimingFillMode
  var isRemovedOnCompletion: Bool
  /// Of one pass in one direction.
  let duration: Double
  private let speed: Double
  private let offset: Double
  private let autoreverses: Bool
  /// Of one pass, with its way back.
  private let period: Double
  /// With all repeats, on its own clock.
  private let length: Double
  private let curve: TimingCurve?

  /// Programs say "for ever" with the largest `Float` or `Int32`.
  private static let endlessCount = Float(Int32.max)

  init(_ animation: CAAnimation, usualDuration: Double) {
    begin = animation.beginTime
    fillMode = animation.fillMode
    isRemovedOnCompletion = animation.isRemovedOnCompletion
    duration = max(animation.duration > 0 ? animation.duration : usualDuration, PictureClock.tolerance)
    speed = Double(animation.speed)
    offset = animation.timeOffset
    autoreverses = animation.autoreverses
    period = autoreverses ? 2 * duration : duration
    curve = animation.timingFunction?.curve
    if animation.repeatDuration > 0 {
      length = animation.repeatDuration
    } else if animation.repeatCount >= Self.endlessCount {
      length = .infinity
    } else {
      length = animation.repeatCount > 0 ? period * Double(animation.repeatCount) : period
    }
  }

  var end: Double { begin + length / abs(speed) }

  /// Nil while the animation has no effect.
  func progress(at time: Double) -> Progress? {
    let isOver = time >= end - PictureClock.tolerance
    if isOver, isRemovedOnCompletion || !fillMode.fillsForwards { return nil }
    if time < begin - PictureClock.tolerance, !fillMode.fillsBackwards { return nil }
    let run = isOver ? length : max(time - begin, 0) * abs(speed)
    let backwardStart = length.isFinite ? length : period
    let position = speed < 0 ? backwardStart - run : run
    let passes = (position + offset) / period
    // The last moment is the end of a pass, not the start of another.
    let endsPass = isOver == (speed >= 0) && passes > 0
    let repeats = endsPass ? passes.rounded(.up) - 1 : passes.rounded(.down)
    let share = passes - repeats
    let fraction = autoreverses ? 1 - abs(1 - 2 * share) : share
    return Progress(fraction: curve?.value(at: fraction) ?? fraction, repeats: repeats)
  }
}
