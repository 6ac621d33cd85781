import LaminaRuntime

extension Region.Role {
  package static let link = Self("link", isControl: true)
}

nonisolated public struct NavigationLink<Label: View, Destination: View>: View {
  private let label: Label
  private var destination: Destination?
  /// Nil if the link keeps its own.
  private var isActive: Binding<Bool>?
  private var value: AnyHashable?
  private let isOwnActive = State(wrappedValue: false)

  public init(@ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
    self.init(destination: destination(), label: label)
  }

  public init(destination: Destination, @ViewBuilder label: () -> Label) {
    self.label = label()
    self.destination = destination
  }

  public init(destination: Destination, isActive: Binding<Bool>, @ViewBuilder label: () -> Label) {
    self.init(destination: destination, label: label)
    self.isActive = isActive
  }

  public init(isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination, @ViewBuilder label: () -> Label) {
    self.init(destination: destination(), isActive: isActive, label: label)
  }

  public init<Value: Hashable>(
    destination: Destination, tag: Value, selection: Binding<Value?>, @ViewBuilder label: () -> Label
  ) {
    let isActive = Binding(get: { selection.wrappedValue == tag }, set: { selection.wrappedValue = $0 ? tag : nil })
    self.init(destination: destination, isActive: isActive, label: label)
  }

  public init(value: (some Hashable)?, @ViewBuilder label: () -> Label) where Destination == Never {
    self.label = label()
    self.value = value.map { AnyHashable($0) }
  }

  public func isDetailLink(_ isDetailLink: Bool) -> some View {
    inContext { context in
      guard !isDetailLink, context.environment.navigator?.handsOn == true else { return }
      unsupported("links that stay in a split view's column", instead: "their screen is in the next column")
    }
  }

  public var body: some View {
    let isActive = isActive ?? isOwnActive.projectedValue
    Composed { context in
      let follow: () -> Void = {
        if let value {
          context.environment.navigator?.follow(value)
        } else {
          isActive.wrappedValue = true
        }
      }
      if context.environment.place == .list {
        let theme = Theme.current
        HStack(spacing: theme.list.gapBeforeChevron) {
          HStack { context.given(label) }.dimmedIfDisabled().frame(maxWidth: .infinity, alignment: .leading)
          if context.environment.navigator?.handsOn != true {
            ControlMark.forward.drawn(Color(theme.colors.tertiaryLabel)).padding(.trailing, theme.list.gapAfterChevron)
          }
        }
        .region(.link) { $0.onTap(follow) }
        .fillingRow(with: RowTap(action: follow, isLink: true))
        .withTraits { if let value { $0[TagKey.self] = value } }
      } else {
        Button(action: follow) { context.given(label) }
          .describing { $0.role = .link }
      }
    }
    .disabled(destination == nil && value == nil)
    // As on iOS, it does nothing outside a stack.
    .inEnvironment(given: ()) { if $0.navigator == nil { $0.isEnabled = false } }
    .pushing(destination, while: isActive)
  }
}

nonisolated extension NavigationLink where Label == Text {
  public init(_ title: LocalizedStringKey, @ViewBuilder destination: () -> Destination) {
    self.init(destination: destination) { Text(title) }
  }

  @_disfavoredOverload public init(_ title: some StringProtocol, @ViewBuilder destination: () -> Destination) {
    self.init(destination: destination) { Text(title) }
  }

  public init(_ title: LocalizedStringKey, isActive: Binding<Bool>, @ViewBuilder destination: () -> Destination) {
    self.init(isActive: isActive, destination: destination) { Text(title) }
  }

  public init(_ title: LocalizedStringKey, value: (some Hashable)?) where Destination == Never {
    self.init(value: value) { Text(title) }
  }

  @_disfavoredOverload public init(_ title: some StringProtocol, value: (some Hashable)?) where Destination == Never {
    self.init(value: value) { Text(title) }
  }

  public init(_ title: LocalizedStringKey, destination: Destination) {
    self.init(destination: destination) { Text(title) }
  }

  @_disfavoredOverload public init(_ title: some StringProtocol, destination: Destination) {
    self.init(destination: destination) { Text(title) }
  }

  public init(_ title: LocalizedStringKey, destination: Destination, isActive: Binding<Bool>) {
    self.init(destination: destination, isActive: isActive) { Text(title) }
  }

  @_disfavoredOverload public init(_ title: some StringProtocol, destination: Destination, isActive: Binding<Bool>) {
    self.init(destination: destination, isActive: isActive) { Text(title) }
  }
}
