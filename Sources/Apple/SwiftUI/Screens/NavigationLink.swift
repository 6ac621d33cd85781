nonisolated public struct NavigationLink<Label: View, Destination: View>: View {
  private let label: Label
  /// The destination, while the link is active.
  private var pushed: () -> Destination? = { nil }

  public init(@ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) { self.label = label() }

  public init(destination: Destination, isActive: Binding<Bool> = .constant(false), @ViewBuilder label: () -> Label) {
    self.label = label()
    pushed = { isActive.wrappedValue ? destination : nil }
  }

  public init<Value: Hashable>(
    destination: Destination, tag: Value, selection: Binding<Value?>, @ViewBuilder label: () -> Label
  ) {
    self.label = label()
    pushed = { selection.wrappedValue == tag ? destination : nil }
  }

  public init(value: (some Hashable)?, @ViewBuilder label: () -> Label) where Destination == Never {
    self.label = label()
  }

  public func isDetailLink(_ isDetailLink: Bool) -> some View { self }

  public var body: some View {
    composed { context in
      if context.controls.place == .list {
        HStack {
          HStack { context.given(label) }.frame(maxWidth: .infinity, alignment: .leading)
          Mark.forward.drawn(Color.labels[2])
        }
      } else {
        button { context.given(label) }
      }
    }.inBar { bar, _ in if let destination = pushed() { bar.pushed = AnyView(destination) } }
  }
}

nonisolated extension NavigationLink where Label == Text {
  public init(_ title: LocalizedStringKey, @ViewBuilder destination: () -> Destination) { label = Text(title) }
  @_disfavoredOverload public init(_ title: some StringProtocol, @ViewBuilder destination: () -> Destination) {
    label = Text(title)
  }
  public init(_ title: LocalizedStringKey, value: (some Hashable)?) where Destination == Never { label = Text(title) }
  @_disfavoredOverload public init(_ title: some StringProtocol, value: (some Hashable)?) where Destination == Never {
    label = Text(title)
  }

  public init(_ title: some StringProtocol, destination: Destination, isActive: Binding<Bool> = .constant(false)) {
    self.init(destination: destination, isActive: isActive) { Text(title) }
  }
}
