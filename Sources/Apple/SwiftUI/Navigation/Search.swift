import LaminaRuntime

/// On a phone the field is always in the navigation bar.
public struct SearchFieldPlacement: Sendable {
  public enum NavigationBarDrawerDisplayMode: Sendable { case automatic, always }

  public static let automatic = Self()
  public static let toolbar = Self()
  public static let sidebar = Self()
  public static let navigationBarDrawer = Self()

  public static func navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode) -> Self { Self() }
}

/// It travels up to a stack as a report, and down to one in the environment.
nonisolated struct SearchField: View {
  let text: Binding<String>
  let prompt: Text

  var body: some View {
    let metrics = Theme.current.navigationBar
    Label {
      TextField(text: text) { prompt.foregroundStyle(Color.secondary) }
        .textFieldStyle(.plain)
    } icon: {
      Image(systemName: "magnifyingglass").foregroundStyle(Color.secondary)
    }
    .labelStyle(.titleAndIcon)
    .padding(.horizontal, metrics.searchPadding)
    .frame(height: metrics.itemSize)
    .background(Color(Theme.current.colors.tertiaryFill), in: Capsule())
  }
}

public struct DismissSearchAction {
  fileprivate var text: Binding<String>?

  public func callAsFunction() { text?.wrappedValue = "" }
}

extension EnvironmentValues {
  @Entry var outerSearch: SearchField? = nil
  @Entry public fileprivate(set) var dismissSearch: DismissSearchAction = DismissSearchAction()

  public var isSearching: Bool { dismissSearch.text?.wrappedValue.isEmpty == false }
}

nonisolated extension View {
  public func searchable(text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil)
    -> some View
  {
    let field = SearchField(text: text, prompt: prompt ?? Text("Search"))
    return inEnvironment {
      $0.outerSearch = field
      $0.dismissSearch = DismissSearchAction(text: text)
    }
    .reporting { _ in field }
  }

  @_disfavoredOverload public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: some StringProtocol
  ) -> some View {
    searchable(text: text, placement: placement, prompt: Text(prompt))
  }

  @_disfavoredOverload public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: String = "Search",
    @ViewBuilder suggestions: () -> some View
  ) -> some View {
    searchSuggestions(suggestions).searchable(text: text, placement: placement, prompt: prompt)
  }

  public func searchSuggestions(@ViewBuilder _ suggestions: () -> some View) -> some View { whileSearching() }

  public func searchScopes(_ scope: Binding<some Hashable>, @ViewBuilder scopes: () -> some View) -> some View {
    whileSearching()
  }

  /// It only acts among suggestions.
  public func searchCompletion(_ completion: String) -> some View { self }

  private func whileSearching() -> some View {
    inContext { context in
      guard context.environment.isSearching else { return }
      unsupported("search suggestions and scopes", instead: "they are not shown")
    }
  }
}
