import LaminaRuntime

/// The styles of one kind of control, from the outermost in. While one draws a control, those before it are in force.
private enum StylesKey<Configuration>: EnvironmentKey {
  static var defaultValue: [(Configuration) -> AnyView] { [] }
}

extension Context {
  /// A control in the innermost of its styles, or else in its usual one.
  func styled<Configuration>(_ configuration: Configuration, usually usual: @MainActor (Configuration) -> some View)
    -> AnyView
  {
    guard let style = environment[StylesKey<Configuration>.self].last else {
      return AnyView(onMainActor(configuration, usual))
    }
    return AnyView(style(configuration).inEnvironment(given: ()) { $0[StylesKey<Configuration>.self].removeLast() })
  }
}

nonisolated extension View {
  func adding<Style, Configuration>(
    _ style: Style, for configuration: Configuration.Type, kind: String = #function,
    _ makeBody: @escaping @MainActor (Style, Configuration) -> some View
  ) -> Modified<Self> {
    func view(for configuration: Configuration) -> AnyView {
      let body = Primitive { context in
        let style = context.prepared(style)
        return context.elements { onMainActor((style, configuration)) { makeBody($0.0, $0.1) } }
      }
      return AnyView(Modified<Style>(body: body))
    }
    return inEnvironment(kind: kind, given: style) { $0[StylesKey<Configuration>.self].append(view) }
  }

  /// Nil for an `EmptyView`, so that a style can tell that there is no label.
  func unlessEmpty<Label>(_ wrap: (AnyView) -> Label) -> Label? { self is EmptyView ? nil : wrap(AnyView(self)) }
}
