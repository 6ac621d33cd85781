nonisolated extension View {
  @_disfavoredOverload public func alert(
    _ title: some _Words, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> some View = { EmptyView() }
  ) -> some View {
    let card = AlertCard(title: title._text, actions: actions(), message: message())
    return presenting(isPresented.asItem) { _ in card }
  }

  @_disfavoredOverload public func alert<Value>(
    _ title: some _Words, isPresented: Binding<Bool>, presenting data: Value?,
    @ViewBuilder actions: (Value) -> some View, @ViewBuilder message: (Value) -> some View
  ) -> some View {
    alert(title, isPresented: isPresented, actions: { data.map(actions) }, message: { data.map(message) })
  }

  @_disfavoredOverload public func alert<Value>(
    _ title: some _Words, isPresented: Binding<Bool>, presenting data: Value?,
    @ViewBuilder actions: (Value) -> some View
  ) -> some View {
    alert(title, isPresented: isPresented) { data.map(actions) }
  }

  @_disfavoredOverload public func alert<Value>(
    _ title: some _Words, item: Binding<Value?>, @ViewBuilder actions: (Value) -> some View,
    @ViewBuilder message: (Value) -> some View
  ) -> some View {
    let isPresented = Binding(get: { item.wrappedValue != nil }, set: { if !$0 { item.wrappedValue = nil } })
    return alert(title, isPresented: isPresented, presenting: item.wrappedValue, actions: actions, message: message)
  }

  @_disfavoredOverload public func alert<Value>(
    _ title: some _Words, item: Binding<Value?>, @ViewBuilder actions: (Value) -> some View
  )
    -> some View
  {
    alert(title, item: item, actions: actions) { _ in EmptyView() }
  }

  @_disfavoredOverload public func confirmationDialog<Value>(
    _ title: some _Words, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic, presenting data: Value?,
    @ViewBuilder actions: (Value) -> some View
  ) -> some View {
    confirmationDialog(title, isPresented: isPresented, titleVisibility: titleVisibility) { data.map(actions) }
  }

  @_disfavoredOverload public func confirmationDialog<Value>(
    _ title: some _Words, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic, presenting data: Value?,
    @ViewBuilder actions: (Value) -> some View,
    @ViewBuilder message: (Value) -> some View
  ) -> some View {
    confirmationDialog(
      title, isPresented: isPresented, titleVisibility: titleVisibility, actions: { data.map(actions) },
      message: { data.map(message) })
  }

  @_disfavoredOverload public func confirmationDialog(
    _ title: some _Words, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View, @ViewBuilder message: () -> some View = { EmptyView() }
  ) -> some View {
    let card = AlertCard(
      title: titleVisibility == .visible ? title._text : nil, actions: actions(), message: message(), isDialog: true)
    return presenting(isPresented.asItem) { _ in card }
  }

  public func alert<Failure: LocalizedError>(
    isPresented: Binding<Bool>, error: Failure?, @ViewBuilder actions: (Failure) -> some View,
    @ViewBuilder message: (Failure) -> some View
  ) -> some View {
    let isShown = error == nil ? .constant(false) : isPresented
    return alert(
      Text(verbatim: error?.errorDescription ?? ""), isPresented: isShown, presenting: error, actions: actions,
      message: message)
  }

  public func alert(isPresented: Binding<Bool>, error: (some LocalizedError)?, @ViewBuilder actions: () -> some View)
    -> some View
  {
    alert(isPresented: isPresented, error: error, actions: { _ in actions() }, message: { _ in })
  }

  public func alert<Item: Identifiable>(item: Binding<Item?>, content: (Item) -> Alert) -> some View {
    presenting(item) { [alert = item.wrappedValue.map(content)] _ in alert?.card }
  }

  public func alert(isPresented: Binding<Bool>, content: () -> Alert) -> some View {
    alert(item: isPresented.asItem) { _ in content() }
  }

  public func actionSheet<Item: Identifiable>(item: Binding<Item?>, content: (Item) -> ActionSheet) -> some View {
    alert(item: item) { content($0).alert }
  }

  public func actionSheet(isPresented: Binding<Bool>, content: () -> ActionSheet) -> some View {
    alert(isPresented: isPresented) { content().alert }
  }
}

public struct Alert {
  public struct Button {
    fileprivate let label: Text
    fileprivate let role: ButtonRole?
    fileprivate let action: (() -> Void)?

    public static func `default`(_ label: Text, action: (() -> Void)? = {}) -> Button {
      Button(label: label, role: nil, action: action)
    }

    public static func cancel(_ label: Text, action: (() -> Void)? = {}) -> Button {
      Button(label: label, role: .cancel, action: action)
    }

    public static func cancel(_ action: (() -> Void)? = {}) -> Button { cancel(Text(.cancel), action: action) }

    public static func destructive(_ label: Text, action: (() -> Void)? = {}) -> Button {
      Button(label: label, role: .destructive, action: action)
    }
  }

  private let title: Text
  private let message: Text?
  private let buttons: [Button]
  fileprivate var isDialog = false

  fileprivate init(title: Text, message: Text?, buttons: [Button]) {
    self.title = title
    self.message = message
    self.buttons = buttons
  }

  public init(title: Text, message: Text? = nil, dismissButton: Button? = nil) {
    self.init(title: title, message: message, buttons: dismissButton.map { [$0] } ?? [])
  }

  public init(title: Text, message: Text? = nil, primaryButton: Button, secondaryButton: Button) {
    self.init(title: title, message: message, buttons: [primaryButton, secondaryButton])
  }

  fileprivate var card: some View {
    let actions = ForEach(buttons.indices) { index in
      SwiftUI.Button(role: buttons[index].role, action: buttons[index].action ?? {}) { buttons[index].label }
    }
    return AlertCard(title: title, actions: actions, message: message, isDialog: isDialog)
  }
}

public struct ActionSheet {
  public typealias Button = Alert.Button

  fileprivate private(set) var alert: Alert

  public init(title: Text, message: Text? = nil, buttons: [Button] = [.cancel()]) {
    alert = Alert(title: title, message: message, buttons: buttons)
    alert.isDialog = true
  }
}
