/// The view that an animator or a transition is applied to.
nonisolated public struct PlaceholderContentView<Value>: View {
  let content: AnyView

  public var body: some View { content }
}

nonisolated extension View {
  /// An animator around the view, whose steps do not count as changes of the view itself.
  func animated(
    kind: String = #function, by animator: @escaping (PlaceholderContentView<Self>) -> some View
  ) -> Modified<Self> {
    modified(kind: kind) { context in
      context.elements(forwarding: animator(PlaceholderContentView(content: context.given(self))))
    }
  }
}
