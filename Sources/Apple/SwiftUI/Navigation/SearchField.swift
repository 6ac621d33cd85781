import LaminaRuntime

/// A screen's search field, and what goes with it.
struct SearchField {
  var text = Binding.constant("")
  var prompt = Text(.search)
  var isActive = Binding.constant(false)
  var prefersBottom = true
  var scrollsAway = true
  var suggestions, scopes: AnyView?
  var isAsked = false
  var onSubmit: () -> Void = {}

  /// Nil unless one of them is for a field. The innermost has the last word.
  init?(_ wishes: [SearchWish]) {
    for wish in wishes.reversed() { wish.apply(&self) }
    guard isAsked else { return nil }
  }

  private var metrics: Theme.Search { Theme.current.search }
  private var showsScopes: Bool { scopes != nil && isActive.wrappedValue && !text.wrappedValue.isEmpty }

  var heightInDrawer: CGFloat { metrics.drawerHeight + (showsScopes ? metrics.scopesHeight : 0) }

  /// How much of the drawer scrolling can take away.
  var looseHeight: CGFloat { scrollsAway && !isActive.wrappedValue ? heightInDrawer : 0 }

  /// They cover the screen's content, if there are any.
  var shownSuggestions: AnyView? {
    guard isActive.wrappedValue, let suggestions else { return nil }
    let list = Primitive { context in
      guard !context.child("rows").elements(of: suggestions).isEmpty else { return [] }
      return context.elements(of: List { suggestions }.listStyle(.plain).environment(\.searchText, text))
    }
    return AnyView(list)
  }

  /// Under a title, or in its place while it is active.
  var drawer: some View {
    VStack(spacing: 0) {
      row(height: metrics.fieldHeight, isOnGlass: Theme.current.hasGlass && isActive.wrappedValue)
        .padding(.top, isActive.wrappedValue ? metrics.gapAboveActiveField : 1)
        .frame(height: metrics.drawerHeight, alignment: .top)
      if showsScopes { scopes.frame(height: metrics.scopesHeight, alignment: .top) }
    }
  }

  /// Its field is squeezed, and fades.
  func drawer(shortenedBy length: CGFloat) -> some View {
    let share = 1 - length / heightInDrawer
    return
      drawer
      .scaleEffect(y: share, anchor: .top)
      .opacity(share)
      .frame(height: heightInDrawer - length, alignment: .top)
      .accessibilityHidden(share == 0)
  }

  /// At the bottom of the screen.
  var floating: some View {
    row(height: Theme.current.navigationBar.bottomItemSize, isOnGlass: true)
      .overlay(alignment: .top) {
        if showsScopes { scopes.offset(y: -metrics.scopesHeight) }
      }
  }

  private func row(height: CGFloat, isOnGlass: Bool) -> some View {
    HStack(spacing: metrics.gapBeforeCancel) {
      field
        .frame(height: height)
        .background(
          isOnGlass ? .clear : Color(Theme.current.colors.tertiaryFill), in: AnyShape(radius: metrics.fieldRadius)
        )
        .onGlass(isOnGlass ? .bar : .identity)
      if isActive.wrappedValue {
        cancelLabel(side: height).button(labelled: "Cancel") { DismissSearchAction(text: text, isActive: isActive)() }
      }
    }
    .font(.body)
  }

  private var field: some View {
    var field = TextField(text: text) { prompt.foregroundStyle(Color.secondary) }
    field.editing.onEditingChanged = { if $0 { isActive.wrappedValue = true } }
    field.editing.submits = false
    field.editing.onCommit = onSubmit
    return HStack(spacing: metrics.gapAfterIcon) {
      Image(systemName: "magnifyingglass").foregroundStyle(Color.secondary).accessibilityHidden(true)
      field.textFieldStyle(.plain)
      if !text.wrappedValue.isEmpty {
        Image(systemName: "xmark.circle.fill")
          .foregroundStyle(Color.secondary)
          .button(labelled: "Clear text") { text.wrappedValue = "" }
      }
    }
    .padding(.horizontal, metrics.padding)
  }

  @ViewBuilder private func cancelLabel(side: CGFloat) -> some View {
    if Theme.current.hasGlass {
      ControlMark.cross.drawn().frame(width: side, height: side).onGlass()
    } else {
      Text(.cancel).foregroundStyle(.tint)
    }
  }
}
