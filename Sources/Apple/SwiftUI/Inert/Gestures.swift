// Nothing touches a picture, so gestures are accepted and never happen.

public protocol Gesture<Value> {
  associatedtype Value = GestureBody.Value
  /// It is not named `Body`, so that an optional can be both this and a view.
  associatedtype GestureBody: Gesture = AnyGesture<Value>
  @MainActor @preconcurrency var body: GestureBody { get }
}

extension Gesture where GestureBody == AnyGesture<Value> {
  @_disfavoredOverload @_implements(Gesture,body) public var _gestureBody: AnyGesture<Value> { AnyGesture() }
}

public struct AnyGesture<Value>: Gesture {
  fileprivate init() {}
  public init(_ gesture: some Gesture<Value>) {}
}

extension Gesture {
  public func onChanged(_ action: (Value) -> Void) -> AnyGesture<Value> { AnyGesture() }
  public func onEnded(_ action: (Value) -> Void) -> AnyGesture<Value> { AnyGesture() }
  public func updating<State>(_ state: GestureState<State>, body: (Value, inout State, inout Transaction) -> Void)
    -> AnyGesture<Value>
  { AnyGesture() }
  public func map<Result>(_ body: (Value) -> Result) -> AnyGesture<Result> { AnyGesture() }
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

extension Optional: Gesture where Wrapped: Gesture {
  public typealias Value = Wrapped.Value
  public typealias GestureBody = AnyGesture<Value>
}

public struct SequenceGesture<First: Gesture, Second: Gesture>: Gesture {
  public enum Value {
    case first(First.Value)
    case second(First.Value, Second.Value?)
  }

  public init(_ first: First, _ second: Second) {}
}

public struct SimultaneousGesture<First: Gesture, Second: Gesture>: Gesture {
  public struct Value {
    public var first: First.Value?
    public var second: Second.Value?
  }

  public init(_ first: First, _ second: Second) {}
}

public struct ExclusiveGesture<First: Gesture, Second: Gesture>: Gesture {
  public enum Value {
    case first(First.Value)
    case second(Second.Value)
  }

  public init(_ first: First, _ second: Second) {}
}

public struct TapGesture: Gesture {
  public typealias Value = Void

  public init(count: Int = 1) {}
}

public struct SpatialTapGesture: Gesture {
  public struct Value: Equatable, Sendable { public var location: CGPoint }

  public init(count: Int = 1, coordinateSpace: CoordinateSpace = .local) {}
}

public struct LongPressGesture: Gesture {
  public typealias Value = Bool

  public init(minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10) {}
}

public struct DragGesture: Gesture {
  public struct Value: Equatable, Sendable {
    public var time: Date
    public var location, startLocation, predictedEndLocation: CGPoint
    public var translation, velocity, predictedEndTranslation: CGSize
  }

  public init(minimumDistance: CGFloat = 10, coordinateSpace: CoordinateSpace = .local) {}
}

public struct MagnificationGesture: Gesture {
  public typealias Value = CGFloat

  public init(minimumScaleDelta: CGFloat = 0.01) {}
}

public struct MagnifyGesture: Gesture {
  public struct Value: Equatable, Sendable {
    public var magnification, velocity: CGFloat
    public var startAnchor: UnitPoint
    public var startLocation: CGPoint
  }

  public init(minimumScaleDelta: CGFloat = 0.01) {}
}

public struct RotationGesture: Gesture {
  public typealias Value = Angle

  public init(minimumAngleDelta: Angle = .degrees(1)) {}
}

public struct RotateGesture: Gesture {
  public struct Value: Equatable, Sendable { public var rotation, velocity: Angle }

  public init(minimumAngleDelta: Angle = .degrees(1)) {}
}

@propertyWrapper public struct GestureState<Value>: DynamicProperty {
  public let wrappedValue: Value

  public init(wrappedValue: Value, resetTransaction: Transaction = Transaction()) { self.wrappedValue = wrappedValue }
  public init(initialValue: Value, resetTransaction: Transaction = Transaction()) { wrappedValue = initialValue }
  public init() where Value: ExpressibleByNilLiteral { wrappedValue = nil }

  public var projectedValue: GestureState { self }
}

public enum GestureMask: Sendable { case none, gesture, subviews, all }

nonisolated extension View {
  public func gesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View { self }
  public func simultaneousGesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View { self }
  public func highPriorityGesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View { self }
  @_disfavoredOverload public func onTapGesture(
    count: Int = 1, coordinateSpace: CoordinateSpace = .local, perform action: @escaping (CGPoint) -> Void
  ) -> some View { self }

  public func onLongPressGesture(
    minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, perform action: @escaping () -> Void,
    onPressingChanged: ((Bool) -> Void)? = nil
  ) -> some View { self }

  @_disfavoredOverload public func onLongPressGesture(
    minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, pressing: ((Bool) -> Void)?,
    perform action: @escaping () -> Void
  ) -> some View { self }
}
