import LaminaRuntime

public struct SearchFieldPlacement: Sendable {
  public enum NavigationBarDrawerDisplayMode: Sendable { case automatic, always }

  fileprivate let prefersBottom: Bool
  fileprivate var scrollsAway = true

  public static let automatic = Self(prefersBottom: true)
  public static let toolbar = Self(prefersBottom: true)
  public static let sidebar = Self(prefersBottom: false)
  public static let navigationBarDrawer = Self(prefersBottom: false)

  public static func navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode) -> Self {
    Self(prefersBottom: false, scrollsAway: displayMode != .always)
  }
}

/// It travels up to a stack as a report, and down to one in the environment.
struct SearchWish {
  let apply: (inout SearchField) -> Void
}

public struct DismissSearchAction {
  var text = Binding.constant("")
  var isActive = Binding.constant(false)

  public func callAsFunction() {
    text.wrappedValue = ""
    onMainActor(()) { _ = UIResponder.first?.resignFirstResponder() }
    isActive.wrappedValue = false
  }
}

extension EnvironmentValues {
  /// From the innermost out.
  @Entry var searchWishes: [SearchWish] = []
  /// Among suggestions, what a completion is put into.
  @Entry var searchText: Binding<String>? = nil
  @Entry public fileprivate(set) var dismissSearch: DismissSearchAction = DismissSearchAction()

  public var isSearching: Bool { dismissSearch.isActive.wrappedValue || !dismissSearch.text.wrappedValue.isEmpty }
}

nonisolated private struct Searchable<Content: View>: View {
  let content: Content
  let text: Binding<String>
  /// Nil if it keeps its own.
  let isActive: Binding<Bool>?
  let placement: SearchFieldPlacement
  let prompt: Text?
  let isOwnActive = State(wrappedValue: false)
  let submitActions = Environment(\.submitActions)

  var body: some View {
    let isActive = isActive ?? isOwnActive.projectedValue
    content
      .inEnvironment { $0.dismissSearch = DismissSearchAction(text: text, isActive: isActive) }
      .askingSearch { search in
        search.isAsked = true
        search.text = text
        search.isActive = isActive
        search.prefersBottom = placement.prefersBottom
        search.scrollsAway = placement.scrollsAway
        search.prompt = prompt ?? search.prompt
        search.onSubmit = {
          for (triggers, action) in submitActions.wrappedValue where triggers.contains(.search) { action() }
        }
      }
  }
}

nonisolated extension View {
  public func searchable(
    text: Binding<String>, isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
    prompt: Text? = nil
  ) -> some View {
    Searchable(content: self, text: text, isActive: isPresented, placement: placement, prompt: prompt)
  }

  public func searchable(
    text: Binding<String>, isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
    prompt: LocalizedStringKey
  ) -> some View {
    searchable(text: text, isPresented: isPresented, placement: placement, prompt: Text(prompt))
  }

  @_disfavoredOverload public func searchable(
    text: Binding<String>, isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
    prompt: some StringProtocol
  ) -> some View {
    searchable(text: text, isPresented: isPresented, placement: placement, prompt: Text(prompt))
  }

  @_disfavoredOverload public func searchable(
    text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: String? = nil,
    @ViewBuilder suggestions: () -> some View
  ) -> some View {
    searchSuggestions(suggestions).searchable(
      text: text, placement: placement, prompt: prompt.map { Text(LocalizedStringKey($0)) })
  }

  public func searchSuggestions(@ViewBuilder _ suggestions: () -> some View) -> some View {
    askingSearch { [rows = AnyView(suggestions())] in $0.suggestions = rows }
  }

  public func searchScopes(_ scope: Binding<some Hashable>, @ViewBuilder scopes: () -> some View) -> some View {
    let picker = Picker(selection: scope, content: scopes) {}.pickerStyle(.segmented)
    return askingSearch { $0.scopes = AnyView(picker) }
  }

  public func searchCompletion(_ completion: String) -> some View {
    Composed { context in
      Button(action: { context.environment.searchText?.wrappedValue = completion }, label: { context.given(self) })
    }
  }

  fileprivate func askingSearch(kind: String = #function, _ change: @escaping (inout SearchField) -> Void) -> some View
  {
    let wish = SearchWish(apply: change)
    return inEnvironment { $0.searchWishes.insert(wish, at: 0) }.reporting(kind: kind) { _ in wish }
  }
}
