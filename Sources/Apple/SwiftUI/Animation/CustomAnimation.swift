import LaminaRuntime

public protocol CustomAnimation: Hashable, Sendable {
  /// Nil once it is over.
  func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V?
}

public protocol AnimationStateKey {
  associatedtype Value
  static var defaultValue: Value { get }
}

public struct AnimationState<Value: VectorArithmetic> {
  private var values: [ObjectIdentifier: Any] = [:]

  public init() {}

  public subscript<Key: AnimationStateKey>(key: Key.Type) -> Key.Value {
    get { values[ObjectIdentifier(key)] as? Key.Value ?? Key.defaultValue }
    set { values[ObjectIdentifier(key)] = newValue }
  }
}

public struct AnimationContext<Value: VectorArithmetic> {
  public var state = AnimationState<Value>()
  public var isLogicallyComplete = false

  public var environment: EnvironmentValues { EnvironmentValues(on: .current) }
}

/// The course that a custom animation gives a distance of 1. It is run once and in order, since it may keep state.
struct RecordedCourse: Hashable, Sendable {
  private let shares: [Double]

  private static let samplesASecond = 240.0
  private static let longest = 30.0

  init(of animation: some CustomAnimation) {
    var context = AnimationContext<Double>()
    var shares: [Double] = []
    while let share = animation.animate(value: 1.0, time: Double(shares.count) / Self.samplesASecond, context: &context)
    {
      guard Double(shares.count) < Self.longest * Self.samplesASecond else {
        unsupported("a custom animation of more than 30 seconds", instead: "it ends then")
        break
      }
      shares.append(share)
    }
    self.shares = shares + [1]
  }

  var duration: Double { Double(shares.count - 1) / Self.samplesASecond }

  func progress(at time: Double) -> Double {
    let place = max(time, 0) * Self.samplesASecond
    let index = min(Int(place), shares.count - 1)
    return shares[index] + (place - Double(index)) * (shares[min(index + 1, shares.count - 1)] - shares[index])
  }
}
