internal import Lamina
import LaminaRuntime

public struct GestureMask: OptionSet, Sendable {
  public let rawValue: UInt32

  public init(rawValue: UInt32) { self.rawValue = rawValue }

  public static let none: Self = []
  public static let gesture = Self(rawValue: 1)
  public static let subviews = Self(rawValue: 2)
  public static let all: Self = [gesture, subviews]
}

nonisolated extension View {
  public func gesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View {
    listening(for: gesture, mask) { _ in }
  }

  public func simultaneousGesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View {
    listening(for: gesture, mask) { $0.goesWith = { _ in true } }
  }

  public func highPriorityGesture(_ gesture: some Gesture, including mask: GestureMask = .all) -> some View {
    listening(for: gesture, mask) { $0.rank = .high }
  }

  public func gesture(_ gesture: some Gesture, isEnabled: Bool) -> some View {
    self.gesture(gesture, including: isEnabled ? .all : .subviews)
  }

  public func simultaneousGesture(_ gesture: some Gesture, isEnabled: Bool) -> some View {
    simultaneousGesture(gesture, including: isEnabled ? .all : .subviews)
  }

  public func highPriorityGesture(_ gesture: some Gesture, isEnabled: Bool) -> some View {
    highPriorityGesture(gesture, including: isEnabled ? .all : .subviews)
  }

  public func onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View {
    gesture(TapGesture(count: count).onEnded(action))
  }

  @_disfavoredOverload public func onTapGesture(
    count: Int = 1, coordinateSpace: CoordinateSpace = .local, perform action: @escaping (CGPoint) -> Void
  ) -> some View {
    gesture(SpatialTapGesture(count: count, coordinateSpace: coordinateSpace).onEnded { action($0.location) })
  }

  public func onLongPressGesture(
    minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, perform action: @escaping () -> Void,
    onPressingChanged: ((Bool) -> Void)? = nil
  ) -> some View {
    let press = LongPressGesture(minimumDuration: minimumDuration, maximumDistance: maximumDistance)
      .observing { phase, input in
        guard phase.isPossible else { return input.tidyUp() }
        input.onNews(true, undoneBy: { onPressingChanged?(false) }) { onPressingChanged?(true) }
      }
    return gesture(press.onEnded { _ in action() })
  }

  @_disfavoredOverload public func onLongPressGesture(
    minimumDuration: Double = 0.5, maximumDistance: CGFloat = 10, pressing: ((Bool) -> Void)?,
    perform action: @escaping () -> Void
  ) -> some View {
    onLongPressGesture(
      minimumDuration: minimumDuration, maximumDistance: maximumDistance, perform: action, onPressingChanged: pressing)
  }

  private func listening<Kind: Gesture>(
    for gesture: Kind, _ mask: GestureMask, kind: String = #function, _ configure: @escaping (Recognizer) -> Void
  ) -> some View {
    changingOutput(kind: kind) { output, frame, context in
      let latest = context.stored { Kept(gesture) }
      latest.value = context.prepared(gesture)
      if !mask.contains(.subviews) { output.regions.changeAll { $0.actions = Region.Actions() } }
      guard mask.contains(.gesture), context.environment.isEnabled else { return }
      output.regions = output.regions.carried(in: frame) { region in
        region.key = ObjectIdentifier(latest)
        region.actions.listener = { spaces in
          let recognizer = Recognizer(of: latest, spaces: spaces)
          configure(recognizer)
          return [recognizer]
        }
      }
    }
  }
}

extension Recognizer {
  fileprivate convenience init(of gesture: Kept<some Gesture>, spaces: @escaping () -> Spaces) {
    let memory = GestureMemory()
    var wishes = _GestureInput.Wishes()
    func read(_ touch: Touch) -> _GesturePhase<Void> {
      wishes = _GestureInput.Wishes()
      return gesture.value._phase(of: _GestureInput(touch: touch, spaces: spaces(), memory: memory, wishes: wishes)).map
      { _ in }
    }
    func grantWishes() { for action in wishes.actions + wishes.resets { action() } }

    self.init { touch in
      let phase = read(touch)
      guard phase.isPossible else { return phase.isFailed ? .fails : .claims }
      grantWishes()
      return .undecided
    } follow: { touch in
      _ = read(touch)
      grantWishes()
      if !touch.isDown { memory.undoAll() }
    }
    cancel = memory.undoAll
    deadlines = { wishes.deadlines }
  }
}
