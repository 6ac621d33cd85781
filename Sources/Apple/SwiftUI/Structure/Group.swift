nonisolated public struct Group<Content> {
  let content: Content
}

nonisolated extension Group: View where Content: View {
  public init(@ViewBuilder content: () -> Content) { self.content = content() }

  public var body: some View { Primitive { $0.elements(forwarding: content) } }
}

nonisolated public struct AnyView: View {
  private let content: any View

  public init(_ view: some View) { content = view }
  public init(erasing view: some View) { content = view }

  public var body: some View { Primitive { $0.elements(forwarding: content) } }
}

nonisolated extension View where Self: Equatable {
  /// A view that is `Equatable` is always compared by `==`.
  public func equatable() -> some View { self }
}
