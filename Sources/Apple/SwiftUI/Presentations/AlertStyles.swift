import LaminaRuntime

private var metrics: Theme.Alert { Theme.current.alert }

/// By this, an alert tells its buttons from its fields, and puts them in order.
enum AlertButtonKey: LayoutValueKey {
  enum Kind { case cancelling, other }

  static var defaultValue: Kind? { nil }
}

extension EnvironmentValues {
  @Entry public internal(set) var keyboardShortcut: KeyboardShortcut? = nil
}

nonisolated extension View {
  /// With no keyboard, it only marks an alert's default button.
  public func keyboardShortcut(_ shortcut: KeyboardShortcut?) -> some View { environment(\.keyboardShortcut, shortcut) }
}

nonisolated struct AlertButtonStyle: PrimitiveButtonStyle {
  let form: AlertForm
  let dismiss: DismissAction

  func makeBody(configuration: Configuration) -> some View {
    Composed { context in
      let look = look(of: configuration.role, isDefault: context.environment.keyboardShortcut == .defaultAction)
      context.given(configuration.label)
        .font((form == .atBottom ? Font.system(size: metrics.dialogTextSize) : .body).weight(look.weight))
        .foregroundStyle(look.ink)
        .padding(.horizontal, metrics.buttonSpacing)
        .frame(maxWidth: .infinity, minHeight: form == .atBottom ? metrics.dialogRowHeight : metrics.buttonHeight)
        .background(look.fill, in: Capsule())
    }
    .dimmedIfDisabled()
    .button {
      configuration.trigger()
      dismiss()
    }
    .layoutValue(key: AlertButtonKey.self, value: configuration.role == .cancel ? .cancelling : .other)
  }

  private func look(of role: ButtonRole?, isDefault: Bool)
    -> (weight: Font.Weight, ink: AnyShapeStyle, fill: AnyShapeStyle)
  {
    let accent = role == .destructive ? AnyShapeStyle(.red) : AnyShapeStyle(.tint)
    guard Theme.current.hasGlass else {
      return (isDefault || role == .cancel ? .semibold : .regular, accent, AnyShapeStyle(.clear))
    }
    if isDefault { return (.medium, AnyShapeStyle(.white), accent) }
    let ink = role == .destructive ? accent : AnyShapeStyle(Color.primary)
    return (.medium, ink, AnyShapeStyle(Color(metrics.buttonFill)))
  }
}

nonisolated struct AlertFieldStyle: TextFieldStyle {
  @ViewBuilder func _body(configuration: TextField<_Label>) -> some View {
    if Theme.current.hasGlass {
      configuration
        .padding(.horizontal, metrics.fieldMargin)
        .frame(height: metrics.buttonHeight)
        .background(Color(metrics.buttonFill), in: Capsule())
    } else {
      RoundedBorderTextFieldStyle()._body(configuration: configuration).font(.footnote)
    }
  }
}
