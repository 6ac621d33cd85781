import LaminaRuntime

// These need a keyboard on the screen, a pointer, a motor or another app, and there is none.

public enum TextInputAutocapitalization: Sendable { case never, words, sentences, characters }
public enum SubmitLabel: Sendable { case done, go, send, join, route, search, `return`, next, `continue` }
public enum TextSelectability: Sendable { case enabled, disabled }
public enum HoverEffect: Sendable { case automatic, highlight, lift }
public enum ScrollIndicatorVisibility: Sendable { case automatic, visible, hidden, never }
public enum ScrollDismissesKeyboardMode: Sendable { case automatic, immediately, interactively, never }

public enum ButtonRepeatBehavior: Sendable { case automatic, enabled, disabled }

public struct SensoryFeedback: Equatable, Sendable {
  public enum Weight: Sendable { case light, medium, heavy }
  public enum Flexibility: Sendable { case rigid, solid, soft }

  public static let success = Self()
  public static let warning = Self()
  public static let error = Self()
  public static let selection = Self()
  public static let increase = Self()
  public static let decrease = Self()
  public static let start = Self()
  public static let stop = Self()
  public static let alignment = Self()
  public static let levelChange = Self()
  public static let impact = Self()

  public static func impact(weight: Weight, intensity: Double = 1) -> Self { Self() }
  public static func impact(flexibility: Flexibility, intensity: Double = 1) -> Self { Self() }
}

nonisolated extension View {
  public func buttonRepeatBehavior(_ behavior: ButtonRepeatBehavior) -> some View {
    simultaneousGesture(
      LongPressGesture().onEnded { _ in unsupported("buttons that repeat while held", instead: "they act once") },
      isEnabled: behavior == .enabled)
  }
  public func defersSystemGestures(on edges: Edge.Set) -> some View { self }
  public func draggable(_ payload: @autoclosure () -> some Any, @ViewBuilder preview: () -> some View = { EmptyView() })
    -> some View
  { refusingDrags() }
  public func dropDestination<Item>(
    for type: Item.Type, action: ([Item], CGPoint) -> Bool, isTargeted: (Bool) -> Void = { _ in }
  ) -> some View { self }
  public func onHover(perform action: (Bool) -> Void) -> some View { self }
  public func hoverEffect(_ effect: HoverEffect = .automatic) -> some View { self }
  public func onOpenURL(perform action: (URL) -> Void) -> some View { self }
  public func sensoryFeedback(_ feedback: SensoryFeedback, trigger: some Equatable) -> some View { self }
  public func sensoryFeedback<Trigger: Equatable>(
    _ feedback: SensoryFeedback, trigger: Trigger, condition: (Trigger, Trigger) -> Bool
  ) -> some View { self }
  public func sensoryFeedback<Trigger: Equatable>(trigger: Trigger, _ feedback: (Trigger, Trigger) -> SensoryFeedback?)
    -> some View
  { self }
  public func focusable(_ isFocusable: Bool = true) -> some View { self }
  public func focusEffectDisabled(_ isDisabled: Bool = true) -> some View { self }
  public func keyboardType(_ type: UIKeyboardType) -> some View { self }
  public func textContentType(_ type: UITextContentType?) -> some View { self }
  public func autocapitalization(_ style: UITextAutocapitalizationType) -> some View { self }
  public func textInputAutocapitalization(_ style: TextInputAutocapitalization?) -> some View { self }
  public func disableAutocorrection(_ isDisabled: Bool?) -> some View { self }
  public func autocorrectionDisabled(_ isDisabled: Bool = true) -> some View { self }
  public func submitLabel(_ label: SubmitLabel) -> some View { self }
  public func textSelection(_ selectability: TextSelectability) -> some View { self }
  public func scrollIndicators(_ visibility: ScrollIndicatorVisibility, axes: Axis.Set = []) -> some View { self }
  public func scrollDismissesKeyboard(_ mode: ScrollDismissesKeyboardMode) -> some View { self }
}

extension View {
  // swift-format-ignore: AlwaysUseLowerCamelCase
  public static func _printChanges() {}
}
