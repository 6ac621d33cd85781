internal import Lamina
import LaminaRuntime
import LaminaTime

public struct SpatialTapGesture: Gesture {
  public struct Value: Equatable, Sendable { public var location: CGPoint }

  public var count: Int
  public var coordinateSpace: CoordinateSpace

  public init(count: Int = 1, coordinateSpace: CoordinateSpace = .local) {
    self.count = count
    self.coordinateSpace = coordinateSpace
  }

  public func _phase(of input: _GestureInput) -> _GesturePhase<Value> {
    input.settling {
      switch input.touch.verdict(asTaps: count) {
      case .claims: .ended(Value(location: input.location(in: coordinateSpace)))
      case .undecided where input.touch.phase != .over: .possible(nil)
      default: .failed
      }
    }
  }
}

public struct TapGesture: Gesture {
  public var count: Int

  public init(count: Int = 1) { self.count = count }

  public func _phase(of input: _GestureInput) -> _GesturePhase<Void> {
    SpatialTapGesture(count: count)._phase(of: input).map { _ in }
  }

  public typealias Value = Void
}

public struct LongPressGesture: Gesture {
  public typealias Value = Bool

  public var minimumDuration: Double
  public var maximumDistance: CGFloat

  public init(minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10) {
    self.minimumDuration = minimumDuration
    self.maximumDistance = maximumDistance
  }

  public func _phase(of input: _GestureInput) -> _GesturePhase<Bool> {
    input.settling {
      let touch = input.touch
      if touch.farthest > maximumDistance || touch.pinch != nil { return .failed }
      if touch.hasLasted(minimumDuration) { return .ended(true) }
      input.wishes.deadlines.append(minimumDuration)
      return touch.isDown ? .possible(true) : .failed
    }
  }
}

public struct DragGesture: Gesture {
  public struct Value: Equatable, Sendable {
    public var time: Date
    public var location, startLocation: CGPoint
    public var velocity: CGSize

    /// SwiftUI foresees a quarter of a second.
    private static let foresight = 0.25

    public var translation: CGSize { distance(to: location) }
    public var predictedEndTranslation: CGSize { distance(to: predictedEndLocation) }

    public var predictedEndLocation: CGPoint {
      CGPoint(x: location.x + velocity.width * Self.foresight, y: location.y + velocity.height * Self.foresight)
    }

    private func distance(to point: CGPoint) -> CGSize {
      CGSize(width: point.x - startLocation.x, height: point.y - startLocation.y)
    }
  }

  public var minimumDistance: CGFloat
  public var coordinateSpace: CoordinateSpace

  public init(minimumDistance: CGFloat = 10, coordinateSpace: CoordinateSpace = .local) {
    self.minimumDistance = minimumDistance
    self.coordinateSpace = coordinateSpace
  }

  public func _phase(of input: _GestureInput) -> _GesturePhase<Value> {
    input.settling {
      let touch = input.touch
      let start = input.memory.start ?? input.spaces.point(touch.start, in: coordinateSpace)
      input.memory.start = start
      guard touch.pinch == nil else { return .failed }
      guard touch.farthest >= minimumDistance else { return touch.isDown ? .possible(nil) : .failed }
      let location = input.location(in: coordinateSpace)
      let velocity = input.spaces.point(touch.location + touch.velocity, in: coordinateSpace) - Point(location)
      let value = Value(
        time: PictureClock.startDate + touch.time, location: location, startLocation: CGPoint(start),
        velocity: CGSize(width: velocity.x, height: velocity.y))
      return touch.isDown ? .active(value) : .ended(value)
    }
  }
}
