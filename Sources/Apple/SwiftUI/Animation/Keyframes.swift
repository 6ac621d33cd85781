public protocol KeyframeTrackContent<Value> {
  associatedtype Value: Animatable
  var _keyframes: _KeyframeList<Value> { get }
}

/// The keyframes of one value, in order.
public struct _KeyframeList<Value: Animatable>: KeyframeTrackContent {
  typealias Vector = Value.AnimatableData

  enum Way {
    case linear(UnitCurve)
    case cubic(startVelocity: Vector?, endVelocity: Vector?)
    case spring(Spring, startVelocity: Vector?)
  }

  var frames: [(target: Vector, duration: Double, way: Way)]

  public var _keyframes: Self { self }

  var duration: Double { frames.reduce(0) { $0 + $1.duration } }

  func value(from initial: Value, at time: Double) -> Value {
    var state = (position: initial.animatableData, velocity: Vector.zero)
    var left = max(time, 0)
    for index in frames.indices {
      state = move(from: state, along: index, for: min(left, frames[index].duration))
      left -= frames[index].duration
      if left < 0 { break }
    }
    var value = initial
    value.animatableData = state.position
    return value
  }

  private func move(from start: (position: Vector, velocity: Vector), along index: Int, for time: Double)
    -> (position: Vector, velocity: Vector)
  {
    let (target, duration, way) = frames[index]
    guard duration > 0 else { return (target, .zero) }
    let distance = target - start.position
    let t = time / duration
    switch way {
    case .linear(let curve):
      return (
        start.position + distance.scaled(by: curve.value(at: t)),
        distance.scaled(by: curve == .linear ? 1 / duration : 0)
      )
    case .spring(let spring, let startVelocity):
      let push = startVelocity ?? start.velocity
      return (
        start.position + spring.value(target: distance, initialVelocity: push, time: time),
        spring.velocity(target: distance, initialVelocity: push, time: time)
      )
    case .cubic(let startVelocity, let endVelocity):
      // A Hermite curve.
      let last = endVelocity ?? velocity(after: index, comingFrom: start.position)
      let pushed = (startVelocity ?? start.velocity).scaled(by: duration * t * (1 - t) * (1 - t))
      let braked = last.scaled(by: duration * t * t * (t - 1))
      return (start.position + distance.scaled(by: t * t * (3 - 2 * t)) + pushed + braked, last)
    }
  }

  /// Cubic keyframes in a row make a Catmull-Rom spline.
  private func velocity(after index: Int, comingFrom position: Vector) -> Vector {
    guard index + 1 < frames.count, case .cubic(let given, _) = frames[index + 1].way else { return .zero }
    return given
      ?? (frames[index + 1].target - position).scaled(by: 1 / (frames[index].duration + frames[index + 1].duration))
  }
}

public struct LinearKeyframe<Value: Animatable>: KeyframeTrackContent {
  public let _keyframes: _KeyframeList<Value>

  public init(_ to: Value, duration: TimeInterval, timingCurve: UnitCurve = .linear) {
    _keyframes = _KeyframeList(frames: [(to.animatableData, duration, .linear(timingCurve))])
  }
}

public struct MoveKeyframe<Value: Animatable>: KeyframeTrackContent {
  public let _keyframes: _KeyframeList<Value>

  public init(_ to: Value) { _keyframes = LinearKeyframe(to, duration: 0)._keyframes }
}

public struct CubicKeyframe<Value: Animatable>: KeyframeTrackContent {
  public let _keyframes: _KeyframeList<Value>

  public init(_ to: Value, duration: TimeInterval, startVelocity: Value? = nil, endVelocity: Value? = nil) {
    let way = _KeyframeList<Value>.Way.cubic(
      startVelocity: startVelocity?.animatableData, endVelocity: endVelocity?.animatableData)
    _keyframes = _KeyframeList(frames: [(to.animatableData, duration, way)])
  }
}

public struct SpringKeyframe<Value: Animatable>: KeyframeTrackContent {
  public let _keyframes: _KeyframeList<Value>

  public init(_ to: Value, duration: TimeInterval? = nil, spring: Spring = Spring(), startVelocity: Value? = nil) {
    let way = _KeyframeList<Value>.Way.spring(spring, startVelocity: startVelocity?.animatableData)
    _keyframes = _KeyframeList(frames: [(to.animatableData, duration ?? spring.settlingDuration, way)])
  }
}

@resultBuilder public struct KeyframeTrackContentBuilder<Value: Animatable> {
  public typealias _List = _KeyframeList<Value>

  public static func buildExpression(_ content: some KeyframeTrackContent<Value>) -> _List { content._keyframes }
  public static func buildBlock(_ lists: _List...) -> _List { buildArray(lists) }
  public static func buildArray(_ lists: [_List]) -> _List { _List(frames: lists.flatMap(\.frames)) }
  public static func buildOptional(_ list: _List?) -> _List { list ?? buildBlock() }
  public static func buildEither(first list: _List) -> _List { list }
  public static func buildEither(second list: _List) -> _List { list }
}
