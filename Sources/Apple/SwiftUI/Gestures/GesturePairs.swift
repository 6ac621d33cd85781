extension Gesture {
  public func sequenced<Other: Gesture>(before other: Other) -> SequenceGesture<Self, Other> {
    SequenceGesture(self, other)
  }
  public func simultaneously<Other: Gesture>(with other: Other) -> SimultaneousGesture<Self, Other> {
    SimultaneousGesture(self, other)
  }
  public func exclusively<Other: Gesture>(before other: Other) -> ExclusiveGesture<Self, Other> {
    ExclusiveGesture(self, other)
  }
}

public struct SequenceGesture<First: Gesture, Second: Gesture>: Gesture {
  public enum Value {
    case first(First.Value)
    case second(First.Value, Second.Value?)
  }

  public var first: First
  public var second: Second

  public init(_ first: First, _ second: Second) {
    self.first = first
    self.second = second
  }

  public func _phase(of input: _GestureInput) -> _GesturePhase<Value> {
    let opening = first._phase(of: input.part(0))
    guard case .ended(let result) = opening else { return opening.map(Value.first) }
    switch second._phase(of: input.part(1)) {
    case .possible(let value): return .active(.second(result, value))
    case .active(let value): return .active(.second(result, value))
    case .ended(let value): return .ended(.second(result, value))
    case .failed: return input.touch.isDown ? .failed : .ended(.second(result, nil))
    }
  }
}

public struct SimultaneousGesture<First: Gesture, Second: Gesture>: Gesture {
  public struct Value {
    public var first: First.Value?
    public var second: Second.Value?
  }

  public var first: First
  public var second: Second

  public init(_ first: First, _ second: Second) {
    self.first = first
    self.second = second
  }

  public func _phase(of input: _GestureInput) -> _GesturePhase<Value> {
    let one = first._phase(of: input.part(0))
    let other = second._phase(of: input.part(1))
    let value = Value(first: one.value, second: other.value)
    if one.isFailed, other.isFailed { return .failed }
    if one.isEnded || one.isFailed, other.isEnded || other.isFailed { return .ended(value) }
    guard one.isPossible || one.isFailed, other.isPossible || other.isFailed else { return .active(value) }
    return .possible(value.first == nil && value.second == nil ? nil : value)
  }
}

public struct ExclusiveGesture<First: Gesture, Second: Gesture>: Gesture {
  public enum Value {
    case first(First.Value)
    case second(Second.Value)
  }

  public var first: First
  public var second: Second

  public init(_ first: First, _ second: Second) {
    self.first = first
    self.second = second
  }

  public func _phase(of input: _GestureInput) -> _GesturePhase<Value> {
    let preferred = first._phase(of: input.part(0))
    // The second follows the touch meanwhile, and its actions are not run.
    var quiet = input.part(1)
    if !preferred.isFailed { quiet.wishes = _GestureInput.Wishes() }
    let other = second._phase(of: quiet)
    return preferred.isFailed ? other.map(Value.second) : preferred.map(Value.first)
  }
}

extension SequenceGesture.Value: Equatable where First.Value: Equatable, Second.Value: Equatable {}
extension SimultaneousGesture.Value: Equatable where First.Value: Equatable, Second.Value: Equatable {}
extension ExclusiveGesture.Value: Equatable where First.Value: Equatable, Second.Value: Equatable {}
