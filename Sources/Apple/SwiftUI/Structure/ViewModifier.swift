import LaminaRuntime

@MainActor @preconcurrency public protocol ViewModifier {
  associatedtype Body: View
  typealias Content = _ViewModifier_Content<Self>
  @ViewBuilder @MainActor @preconcurrency func body(content: Content) -> Body
}

public protocol AnimatableModifier: Animatable, ViewModifier {}

/// The view that a modifier is applied to, as it is now.
private final class CurrentContent: ChangeSource, @unchecked Sendable {
  private(set) var view = AnyView(EmptyView())
  private var revision: Int?

  func update(to content: some View, in context: Context) {
    guard revision != context.givenRevision else { return }
    revision = context.givenRevision
    view = context.given(content)
    noteChangeInPass()
  }
}

nonisolated public struct _ViewModifier_Content<Modifier>: View {
  /// The modifier's body may be one of an earlier pass, so it holds the place where each pass puts the view.
  fileprivate let current: CurrentContent

  public var body: some View {
    Primitive { context in
      current.noteRead()
      return context.elements(forwarding: current.view)
    }
  }
}

nonisolated public struct ModifiedContent<Content, Modifier> {
  public var content: Content
  public var modifier: Modifier

  public init(content: Content, modifier: Modifier) {
    self.content = content
    self.modifier = modifier
  }
}

nonisolated extension ModifiedContent: View where Content: View, Modifier: ViewModifier {
  public var body: some View {
    Primitive { context in
      let current = context.stored { CurrentContent() }
      current.update(to: content, in: context)
      let modifier = context.prepared(modifier)
      return context.elements(ofBodyOf: modifier) {
        onMainActor((modifier, Modifier.Content(current: current))) { $0.0.body(content: $0.1) }
      }
    }
  }
}

nonisolated public struct EmptyModifier: ViewModifier, Sendable {
  public static let identity = EmptyModifier()

  public init() {}

  public func body(content: Content) -> some View { content }
}

nonisolated extension View {
  public func modifier<Modifier>(_ modifier: Modifier) -> ModifiedContent<Self, Modifier> {
    ModifiedContent(content: self, modifier: modifier)
  }
}
