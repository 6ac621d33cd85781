internal import Lamina
import LaminaRuntime

/// What a gesture makes of a touch so far.
public enum _GesturePhase<Value> {
  /// A long press has a value while it is still in doubt.
  case possible(Value?)
  case active(Value)
  case ended(Value)
  case failed

  var changingValue: Value? {
    switch self {
    case .possible(let value): value
    case .active(let value): value
    case .ended, .failed: nil
    }
  }

  var value: Value? { if case .ended(let value) = self { value } else { changingValue } }
  var isEnded: Bool { if case .ended = self { true } else { false } }
  var isFailed: Bool { if case .failed = self { true } else { false } }
  var isPossible: Bool { if case .possible = self { true } else { false } }

  func map<Other>(_ transform: (Value) -> Other) -> _GesturePhase<Other> {
    switch self {
    case .possible(let value): .possible(value.map(transform))
    case .active(let value): .active(transform(value))
    case .ended(let value): .ended(transform(value))
    case .failed: .failed
    }
  }
}

/// What a part of a gesture remembers of a touch. The gesture itself is made anew whenever its view's body runs.
final class GestureMemory {
  fileprivate var parts: [Int: GestureMemory] = [:]
  fileprivate var settled: Any?
  fileprivate var told: Any?
  fileprivate var undo: (() -> Void)?
  var start: Point?

  func undoAll() {
    undo.take()?()
    for (_, part) in parts.sorted(by: { $0.key < $1.key }) { part.undoAll() }
  }
}

/// A touch, as one part of a gesture is given it.
public struct _GestureInput {
  /// What a reading of the whole gesture asks for. Nothing of the program's runs unless it may have the touch.
  final class Wishes {
    var actions: [() -> Void] = []
    /// They come after the actions, which can then still read a gesture's state.
    var resets: [() -> Void] = []
    var deadlines: [Double] = []
  }

  let touch: Touch
  let spaces: Spaces
  var memory: GestureMemory
  var wishes: Wishes

  func part(_ number: Int) -> Self {
    var input = self
    input.memory = memory.parts[number] ?? GestureMemory()
    memory.parts[number] = input.memory
    return input
  }

  func location(in space: CoordinateSpace) -> CGPoint { CGPoint(spaces.point(touch.location, in: space)) }

  /// What has ended or failed stays so.
  func settling<Value>(_ read: () -> _GesturePhase<Value>) -> _GesturePhase<Value> {
    if let settled = memory.settled as? _GesturePhase<Value> { return settled }
    let phase = read()
    if phase.isEnded || phase.isFailed { memory.settled = phase }
    return phase
  }

  /// Asks for an action, unless it has last run for the same value.
  func onNews(_ value: Any, undoneBy undo: (() -> Void)? = nil, _ action: @escaping () -> Void) {
    if let told = memory.told, value is Void || isSame(told, value) { return }
    wishes.actions.append { [memory] in
      memory.told = value
      memory.undo = undo
      action()
    }
  }

  func tidyUp() { wishes.resets.append { [memory] in memory.undo.take()?() } }
}
