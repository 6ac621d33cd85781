internal import Lamina
import LaminaRuntime

extension _GestureInput {
  /// The value is made from the pinch, the seconds that it has taken, and where it started.
  fileprivate func pinching<Value>(
    once counts: (Touch.Pinch) -> Bool, value: (Touch.Pinch, _ seconds: Double, CGPoint, UnitPoint) -> Value
  ) -> _GesturePhase<Value> {
    settling {
      guard let pinch = touch.pinch, memory.start != nil || counts(pinch) else {
        return touch.isDown && (touch.pinch != nil || !touch.hasMoved) ? .possible(nil) : .failed
      }
      let start = memory.start ?? spaces.point(touch.start)
      memory.start = start
      let anchor = UnitPoint(x: start.x / spaces.frame.width, y: start.y / spaces.frame.height)
      let value = value(pinch, max(touch.time - touch.startTime, Finger.memory), CGPoint(start), anchor)
      return touch.isDown ? .active(value) : .ended(value)
    }
  }
}

public struct MagnifyGesture: Gesture {
  public struct Value: Equatable, Sendable {
    public var magnification, velocity: CGFloat
    public var startAnchor: UnitPoint
    public var startLocation: CGPoint
  }

  public var minimumScaleDelta: CGFloat

  public init(minimumScaleDelta: CGFloat = 0.01) { self.minimumScaleDelta = minimumScaleDelta }

  public func _phase(of input: _GestureInput) -> _GesturePhase<Value> {
    input.pinching {
      abs($0.scale - 1) >= minimumScaleDelta
    } value: { pinch, seconds, start, anchor in
      Value(
        magnification: pinch.scale, velocity: (pinch.scale - 1) / seconds, startAnchor: anchor, startLocation: start)
    }
  }
}

public struct RotateGesture: Gesture {
  public struct Value: Equatable, Sendable {
    public var rotation, velocity: Angle
    public var startAnchor: UnitPoint
    public var startLocation: CGPoint
  }

  public var minimumAngleDelta: Angle

  public init(minimumAngleDelta: Angle = .degrees(1)) { self.minimumAngleDelta = minimumAngleDelta }

  public func _phase(of input: _GestureInput) -> _GesturePhase<Value> {
    input.pinching {
      abs($0.radians) >= minimumAngleDelta.radians
    } value: { pinch, seconds, start, anchor in
      Value(
        rotation: .radians(pinch.radians), velocity: .radians(pinch.radians / seconds), startAnchor: anchor,
        startLocation: start)
    }
  }
}

public struct MagnificationGesture: Gesture {
  public typealias Value = CGFloat

  public var minimumScaleDelta: CGFloat

  public init(minimumScaleDelta: CGFloat = 0.01) { self.minimumScaleDelta = minimumScaleDelta }

  public func _phase(of input: _GestureInput) -> _GesturePhase<CGFloat> {
    MagnifyGesture(minimumScaleDelta: minimumScaleDelta)._phase(of: input).map(\.magnification)
  }
}

public struct RotationGesture: Gesture {
  public typealias Value = Angle

  public var minimumAngleDelta: Angle

  public init(minimumAngleDelta: Angle = .degrees(1)) { self.minimumAngleDelta = minimumAngleDelta }

  public func _phase(of input: _GestureInput) -> _GesturePhase<Angle> {
    RotateGesture(minimumAngleDelta: minimumAngleDelta)._phase(of: input).map(\.rotation)
  }
}
