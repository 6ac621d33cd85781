import LaminaRuntime

private var metrics: Theme.Alert { Theme.current.alert }

/// By this, an alert tells its buttons from its fields, and puts them in order.
enum AlertButtonKey: LayoutValueKey {
  enum Kind { case cancelling, other }

  static var defaultValue: Kind? { nil }
}

nonisolated struct AlertButtonStyle: PrimitiveButtonStyle {
  let form: AlertForm
  let dismiss: DismissAction

  func makeBody(configuration: Configuration) -> some View {
    let hasGlass = Theme.current.hasGlass
    let weight: Font.Weight = hasGlass ? .medium : configuration.role == .cancel ? .semibold : .regular
    let color = hasGlass ? AnyShapeStyle(Color.primary) : AnyShapeStyle(.tint)
    configuration.label
      .font((form == .atBottom ? Font.system(size: metrics.dialogTextSize) : .body).weight(weight))
      .foregroundStyle(configuration.role == .destructive ? AnyShapeStyle(.red) : color)
      .padding(.horizontal, metrics.buttonSpacing)
      .frame(maxWidth: .infinity, minHeight: form == .atBottom ? metrics.dialogRowHeight : metrics.buttonHeight)
      .background(hasGlass ? Color(metrics.buttonFill) : .clear, in: Capsule())
      .dimmedIfDisabled()
      .button {
        configuration.trigger()
        dismiss()
      }
      .layoutValue(key: AlertButtonKey.self, value: configuration.role == .cancel ? .cancelling : .other)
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
