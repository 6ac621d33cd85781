import LaminaRuntime

/// Which of a window's fields takes what is typed.
final class Focus {
  let field = Cell<Int?>(nil)
  /// Whether a user has tapped or typed into a field. Until then there is no caret.
  let isInUse = Cell(false)
  /// What views add to the focused values, with the latest last.
  let offers = Cell<[Kept<(inout FocusedValues) -> Void>]>([])
  private lazy var responder = onMainActor(field) { FocusResponder(field: $0) }

  func give(to id: Int?) {
    onMainActor(responder) { _ = id == nil ? $0.resignFirstResponder() : $0.becomeFirstResponder() }
    field.value = id
  }

  func use(field id: Int) {
    isInUse.value = true
    give(to: id)
  }
}

/// It stands for SwiftUI's fields among UIKit's responders, of which only one is first.
private final class FocusResponder: UIResponder {
  private let field: Cell<Int?>

  init(field: Cell<Int?>) { self.field = field }

  override var canBecomeFirstResponder: Bool { true }

  override func resignFirstResponder() -> Bool {
    field.value = nil
    return super.resignFirstResponder()
  }
}

/// A field that can have the focus. It travels up as a report.
struct Focusable {
  let id: Int
}

extension EnvironmentValues {
  @Entry var focus: Focus? = nil

  /// Only fields take the focus, and they hold no view of the program's.
  public var isFocused: Bool { false }
}

@propertyWrapper public struct FocusState<Value: Hashable>: DynamicProperty {
  @propertyWrapper public struct Binding {
    fileprivate let owner: FocusState

    public var wrappedValue: Value {
      get { owner.wrappedValue }
      nonmutating set { owner.wrappedValue = newValue }
    }

    public var projectedValue: Binding { self }
  }

  private let state: State<Value>
  /// The value while no field has the focus.
  fileprivate let unfocused: Value

  public init() where Value == Bool {
    state = State(wrappedValue: false)
    unfocused = false
  }

  public init<Field: Hashable>() where Value == Field? {
    state = State(wrappedValue: nil)
    unfocused = nil
  }

  public var wrappedValue: Value {
    get { state.wrappedValue }
    nonmutating set { state.wrappedValue = newValue }
  }

  public var projectedValue: Binding { Binding(owner: self) }
}

/// VoiceOver is off, so it only has the values that the program gives it.
public typealias AccessibilityFocusState = FocusState

nonisolated extension View {
  public func accessibilityFocused(_ condition: FocusState<Bool>.Binding) -> some View { self }
  public func accessibilityFocused<Value>(_ binding: FocusState<Value>.Binding, equals value: Value) -> some View {
    self
  }

  /// On iOS it counts only once a keyboard moves the focus.
  public func defaultFocus<Value>(_ binding: FocusState<Value>.Binding, _ value: Value) -> some View { self }

  public func focused(_ condition: FocusState<Bool>.Binding) -> some View { focused(condition, equals: true) }

  public func focused<Value>(_ binding: FocusState<Value>.Binding, equals value: Value) -> some View {
    changingOutput { output, _, context in
      guard let focus = context.environment.focus, let id = output.preferences.all(Focusable.self).first?.id else {
        return
      }
      let isWanted = binding.wrappedValue == value
      let hasFocus = focus.field.value == id
      let lastAgreed = context.stored { Kept(false) }
      if isWanted == hasFocus {
        lastAgreed.value = hasFocus
      } else if isWanted != lastAgreed.value {
        context.afterPass {
          if isWanted || focus.field.value == id { focus.give(to: isWanted ? id : nil) }
        }
      } else {
        context.afterPass {
          if hasFocus || binding.wrappedValue == value {
            binding.wrappedValue = hasFocus ? value : binding.owner.unfocused
          }
        }
      }
    }
  }
}
