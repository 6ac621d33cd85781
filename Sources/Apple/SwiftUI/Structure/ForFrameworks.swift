import LaminaRuntime

// What Lamina's other frameworks need beyond Apple's API. They are built apart, so it has to be public.

public func _unsupported(_ feature: StaticString, instead: StaticString) { unsupported(feature, instead: instead) }

extension EnvironmentValues {
  public var _hasForegroundStyle: Bool { foreground != nil }
}

nonisolated extension View {
  /// For a sheet that another program draws on a phone.
  public func _systemSheet(_ subject: String, isPresented: Binding<Bool>) -> some View {
    sheet(isPresented: isPresented) { _Placeholder(of: subject) }
  }
}
