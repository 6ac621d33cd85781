import LaminaRuntime

nonisolated public struct List<SelectionValue: Hashable, Content: View>: View {
  private let selection: ListSelection?
  private let content: Content

  public init(selection: Binding<SelectionValue?>?, @ViewBuilder content: () -> Content) {
    self.selection = selection.map { ListSelection($0) }
    self.content = content()
  }

  public init(selection: Binding<Set<SelectionValue>>?, @ViewBuilder content: () -> Content) {
    self.selection = selection.map { ListSelection($0) }
    self.content = content()
  }

  public init(@ViewBuilder content: () -> Content) where SelectionValue == Never {
    selection = nil
    self.content = content()
  }

  public var body: some View {
    Composed { context in
      let environment = context.environment
      rows(context.given(content))
        .group(.list)
        .background(Self.ground(in: environment) ?? .clear)
        .reporting { [selection] _ in selection }
    }
  }

  private static func ground(in environment: EnvironmentValues) -> Color? {
    guard !environment.hidesScrollBackground, environment.listLook != .sidebar else { return nil }
    return Color(
      environment.listLook == .plain ? Theme.current.colors.background : Theme.current.colors.groupedBackground)
  }

  private func rows(_ content: AnyView) -> Primitive {
    Primitive { context in
      let lines = ListLines(selection: selection, in: context.child("lines"))
      var container: LazyContainer?
      let scroll = ScrollElement(along: .vertical, in: context) { inner in
        let rows = inner.child("rows").changingEnvironment(given: ()) { $0.place = .list }
        let made = LazyContainer(rows.rows(of: content, along: nil), style: lines, in: inner)
        container = made
        return made
      }
      scroll.usualMargins = { lines.margins(above: $0 ? nil : container?.firstRow) }
      scroll.ground = Self.ground(in: context.environment)
      return [scroll]
    }
  }
}

extension Region.Role {
  package static let list = Self("list")
}

nonisolated public struct Form<Content: View>: View {
  private let content: Content

  public init(@ViewBuilder content: () -> Content) { self.content = content() }

  public var body: some View { List { content }.listStyle(.insetGrouped) }
}
