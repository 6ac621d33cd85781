import LaminaRuntime

public protocol Gesture<Value> {
  associatedtype Value = GestureBody.Value
  /// It is not named `Body`, so that an optional can be both this and a view.
  associatedtype GestureBody: Gesture = AnyGesture<Value>
  @MainActor @preconcurrency var body: GestureBody { get }

  func _phase(of input: _GestureInput) -> _GesturePhase<Value>
}

extension Gesture where GestureBody == AnyGesture<Value> {
  @_disfavoredOverload @_implements(Gesture,body) public var _gestureBody: AnyGesture<Value> { AnyGesture(self) }
}

extension Gesture where GestureBody.Value == Value {
  public func _phase(of input: _GestureInput) -> _GesturePhase<Value> {
    onMainActor(self) { $0.body }._phase(of: input)
  }
}

public struct AnyGesture<Value>: Gesture {
  private let read: (_GestureInput) -> _GesturePhase<Value>

  public init(_ gesture: some Gesture<Value>) { read = gesture._phase }
  init(reading read: @escaping (_GestureInput) -> _GesturePhase<Value>) { self.read = read }

  public func _phase(of input: _GestureInput) -> _GesturePhase<Value> { read(input) }
}

extension Gesture {
  public func map<Result>(_ body: @escaping (Value) -> Result) -> AnyGesture<Result> {
    AnyGesture { _phase(of: $0).map(body) }
  }

  public func onChanged(_ action: @escaping (Value) -> Void) -> AnyGesture<Value> {
    observing { phase, input in
      if let value = phase.changingValue { input.onNews(value) { action(value) } }
    }
  }

  public func onEnded(_ action: @escaping (Value) -> Void) -> AnyGesture<Value> {
    observing { phase, input in
      if case .ended(let value) = phase { input.onNews(()) { action(value) } }
    }
  }

  public func updating<State>(
    _ state: GestureState<State>, body: @escaping (Value, inout State, inout Transaction) -> Void
  ) -> AnyGesture<Value> {
    observing { phase, input in
      guard let value = phase.changingValue else { return input.tidyUp() }
      input.onNews(value, undoneBy: state.reset) { state.update { body(value, &$0, &$1) } }
    }
  }

  func observing(_ observe: @escaping (_GesturePhase<Value>, _GestureInput) -> Void) -> AnyGesture<Value> {
    AnyGesture { input in
      let phase = _phase(of: input.part(0))
      observe(phase, input)
      return phase
    }
  }
}

extension Optional: Gesture where Wrapped: Gesture {
  public typealias Value = Wrapped.Value
  public typealias GestureBody = AnyGesture<Value>

  public func _phase(of input: _GestureInput) -> _GesturePhase<Value> { self?._phase(of: input) ?? .failed }
}

@propertyWrapper public struct GestureState<Value>: DynamicProperty {
  private let state: State<Value>
  private let initial: Value
  private let prepareReset: (Value, inout Transaction) -> Void

  public init(wrappedValue: Value, reset: @escaping (Value, inout Transaction) -> Void) {
    state = State(wrappedValue: wrappedValue)
    initial = wrappedValue
    prepareReset = reset
  }

  public init(wrappedValue: Value, resetTransaction: Transaction = Transaction()) {
    self.init(wrappedValue: wrappedValue) { $1 = resetTransaction }
  }

  public init(initialValue: Value, resetTransaction: Transaction = Transaction()) {
    self.init(wrappedValue: initialValue, resetTransaction: resetTransaction)
  }

  public init(resetTransaction: Transaction = Transaction()) where Value: ExpressibleByNilLiteral {
    self.init(wrappedValue: nil, resetTransaction: resetTransaction)
  }

  public var wrappedValue: Value { state.wrappedValue }
  public var projectedValue: GestureState { self }

  fileprivate func update(_ change: (inout Value, inout Transaction) -> Void) {
    var value = wrappedValue
    var transaction = Transaction()
    change(&value, &transaction)
    withTransaction(transaction) { state.wrappedValue = value }
  }

  fileprivate func reset() {
    update { value, transaction in
      prepareReset(value, &transaction)
      value = initial
    }
  }
}

// Programs name these as the results of `onChanged` and `onEnded`.
public typealias _ChangedGesture<Content: Gesture> = AnyGesture<Content.Value>
public typealias _EndedGesture<Content: Gesture> = AnyGesture<Content.Value>
