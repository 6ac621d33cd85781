import LaminaRuntime

extension Region.Role {
  package static let alert = Self("alert")
}

/// An alert or a dialog, over a dimmed window. Each of its buttons dismisses it.
nonisolated struct AlertCard<Actions: View, Message: View>: View {
  let title: Text?
  let actions: Actions
  let message: Message
  private let dismiss = Environment(\.dismiss)

  init(title: Text?, actions: Actions, message: Message) {
    self.title = title
    self.actions = actions
    self.message = message
  }

  private var metrics: Theme.Presentation { Theme.current.presentation }

  var body: some View {
    VStack(spacing: metrics.alertSpacing) {
      VStack(alignment: .leading, spacing: metrics.alertTextPadding) {
        title?.font(.headline)
        message
          .font(.subheadline)
          .foregroundStyle(Color.secondary)
      }
      .frame(maxWidth: .infinity, alignment: .leading)
      .padding(metrics.alertTextPadding)

      arrangedActions
        .buttonStyle(AlertButtonStyle(dismiss: dismiss.wrappedValue))
        .textFieldStyle(.roundedBorder)
    }
    .font(.body)
    .foregroundStyle(Color.primary)
    .multilineTextAlignment(.leading)
    .padding(metrics.alertPadding)
    .frame(maxWidth: metrics.alertWidth)
    .onGlass(in: RoundedRectangle(cornerRadius: metrics.alertRadius))
    .region(.alert) { $0.label = title?.string(in: EnvironmentValues()) }
    .frame(maxWidth: .infinity, maxHeight: .infinity)
    .background(Color(metrics.dimming))
  }

  /// Two buttons lie side by side, with the one that cancels first. Of more, it is the last.
  private var arrangedActions: Primitive {
    Primitive { context in
      let all = context.child("actions").elements(of: actions)
      let fields = all.filter { $0.traits[ButtonKindKey.self] == nil }
      let cancelling = all.filter { $0.traits[ButtonKindKey.self] == .cancelling }
      let others = all.filter { $0.traits[ButtonKindKey.self] == .other }
      return context.child("arranged").elements(given: all) {
        Group {
          Existing(fields)
          switch cancelling.count + others.count {
          case 0: Button("OK") {}
          case 2: HStack { Existing(cancelling + others) }
          default: Existing(others + cancelling)
          }
        }
      }
    }
  }
}

private enum ButtonKindKey: LayoutValueKey {
  enum Kind { case cancelling, other }

  static var defaultValue: Kind? { nil }
}

nonisolated private struct AlertButtonStyle: PrimitiveButtonStyle {
  let dismiss: DismissAction

  func makeBody(configuration: Configuration) -> some View {
    let theme = Theme.current
    configuration.label
      .fontWeight(.medium)
      .foregroundStyle(configuration.role == .destructive ? Color.red : .primary)
      .frame(maxWidth: .infinity, minHeight: theme.presentation.alertButtonHeight)
      .background(Color(theme.colors.secondaryFill), in: Capsule())
      .dimmedIfDisabled()
      .onTapGesture {
        configuration.trigger()
        dismiss()
      }
      .layoutValue(key: ButtonKindKey.self, value: configuration.role == .cancel ? .cancelling : .other)
  }
}
