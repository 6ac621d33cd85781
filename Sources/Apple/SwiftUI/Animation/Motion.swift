internal import Lamina
import LaminaRuntime
import LaminaTime

/// A value on its way to a target. Each change adds a run of its own, so an interrupted motion has no kink.
final class Motion<Value: VectorArithmetic> {
  private struct Run {
    let distance: Value
    let animation: Animation
    let start: Double

    func isOver(at time: Double) -> Bool { time - start >= animation.duration - PictureClock.tolerance }
    func remainder(at time: Double) -> Value { distance.scaled(by: 1 - animation.progress(at: time - start)) }
  }

  private var target: Value
  private var runs: [Run] = []
  private let firstPass: Int

  init(at value: Value, in context: Context) {
    target = value
    firstPass = context.host.pass
  }

  var isMoving: Bool { !runs.isEmpty }

  func value(toward new: Value, in context: Context) -> Value {
    if new != target { start(toward: new, in: context) }
    guard isMoving else { return target }
    let now = context.movingTime()
    // All end with the latest, which is how a program stops an animation that repeats.
    if runs.last?.isOver(at: now) == true { runs = [] }
    runs.removeAll { $0.isOver(at: now) }
    return runs.reduce(target) { $0 - $1.remainder(at: now) }
  }

  private func start(toward new: Value, in context: Context) {
    let distance = new - target
    target = new
    let transaction = context.transaction
    guard let animation = transaction.animation, distance.magnitudeSquared.isFinite else { return }
    // The rounds of a view's first pass only find its place.
    guard context.host.pass != firstPass || transaction.startsTransition else { return }
    if let last = runs.last, !last.isOver(at: context.device.clock.now), animation.wouldBlend(with: last.animation) {
      unsupported("a spring's blendDuration", instead: "each spring keeps its own stiffness")
    }
    runs.append(Run(distance: distance, animation: animation, start: context.device.clock.now))
    if !transaction.recurs { context.device.clock.noteAnimation(lasting: animation.duration) }
  }
}

extension Context {
  /// Tells apart the values that one view animates.
  enum Channel: Hashable {
    case amount
    case ink(Int)
  }

  /// What a value is now, when the view has asked for `target`. A node animates one value of each type.
  func animated<Value: Animatable>(_ target: Value) -> Value {
    guard Value.AnimatableData.self != EmptyAnimatableData.self else { return target }
    var value = target
    let data = animated(vector: target.animatableData)
    // A setter may lose something, so one that is not needed is not called.
    if data != target.animatableData { value.animatableData = data }
    return value
  }

  func animated(_ target: [Double], as channel: Channel = .amount) -> [Double] {
    let key: ViewNode.Key = if case .ink(let run) = channel { .index(-1 - run) } else { "amount" }
    let now = child(key).animated(vector: _Numbers(values: target))
    return target.indices.map { now[$0] }
  }

  func animated<Value: VectorArithmetic>(vector target: Value) -> Value {
    stored { Motion(at: target, in: self) }.value(toward: target, in: self)
  }

  /// A frame on whole pixels, and on its way there if it is moving.
  func shown(_ frame: Rect) -> Rect {
    func snapped(_ length: Double) -> Double { length.isFinite ? device.snapped(length) : 0 }
    let target = Corners(
      least: Point(snapped(frame.minX), snapped(frame.minY)), most: Point(snapped(frame.maxX), snapped(frame.maxY)))
    let now = animated(vector: target)
    let extent = now.most - now.least
    return Rect(origin: now.least, size: Size(width: max(extent.x, 0), height: max(extent.y, 0)))
  }
}

private struct Corners: VectorArithmetic {
  var least, most: Point

  static let zero = Corners(least: .zero, most: .zero)

  static func + (a: Self, b: Self) -> Self { Corners(least: a.least + b.least, most: a.most + b.most) }
  static func - (a: Self, b: Self) -> Self { Corners(least: a.least - b.least, most: a.most - b.most) }

  var magnitudeSquared: Double { least.dot(least) + most.dot(most) }

  mutating func scale(by factor: Double) { self = Corners(least: least * factor, most: most * factor) }
}
