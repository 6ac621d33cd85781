import LaminaTime

/// A value on its way to a target. Each change adds a run of its own, so an interrupted motion has no kink.
private final class Motion<Value: VectorArithmetic> {
  private var target: Value
  private var runs: [(distance: Value, animation: Animation, start: Double)] = []

  init(at value: Value) { target = value }

  func value(toward new: Value, animation: Animation?, now: Double) -> Value {
    if new != target {
      let distance = new - target
      if let animation, distance.magnitudeSquared.isFinite { runs.append((distance, animation, now)) }
      target = new
    }
    // All end with the latest, which is how a program stops an animation that repeats.
    if let last = runs.last, now - last.start >= last.animation.duration - PictureClock.tolerance { runs = [] }
    runs.removeAll { now - $0.start >= $0.animation.duration }
    return runs.reduce(target) { $0 - $1.distance.scaled(by: 1 - $1.animation.progress(at: now - $1.start)) }
  }
}

extension Context {
  /// Tells apart the values that one view animates.
  enum Channel: Hashable {
    case amount, frame
    case ink(Int)
  }

  /// What a value is now, when the view has asked for `target`.
  func animated<Value: Animatable>(_ target: Value) -> Value {
    guard Value.AnimatableData.self != EmptyAnimatableData.self else { return target }
    var value = target
    let data = animated(vector: target.animatableData, at: node)
    // A setter may lose something, so one that is not needed is not called.
    if data != target.animatableData { value.animatableData = data }
    return value
  }

  func animated(_ target: [Double], as channel: Channel = .amount) -> [Double] {
    let index =
      switch channel {
      case .amount: -1
      case .frame: -2
      case .ink(let run): -3 - run
      }
    let now = animated(vector: _Numbers(values: target), at: child(.index(index)).node)
    return target.indices.map { now[$0] }
  }

  func animated<Value: VectorArithmetic>(vector target: Value, at node: Node) -> Value {
    node.stored { Motion(at: target) }.value(toward: target, animation: transaction.animation, now: device.clock.now)
  }
}
