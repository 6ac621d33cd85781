nonisolated public struct Group<Content> {
  let content: Content
}

nonisolated extension Group: View where Content: View {
  public init(@ViewBuilder content: () -> Content) { self.content = content() }

  public var body: some View { Primitive { $0.elements(of: content) } }
}

nonisolated public struct AnyView: View {
  private let content: any View

  public init(_ view: some View) { content = view }
  public init(erasing view: some View) { content = view }

  public var body: some View { Primitive { $0.elements(of: content) } }
}

nonisolated extension View {
  public func id(_ id: some Hashable) -> some View { Modified { $0.child(.id(id)).elements(of: self) } }
  public func tag(_ tag: some Hashable, includeOptional: Bool = true) -> some View { withTraits { $0.tag = tag } }
}

nonisolated extension View where Self: Equatable {
  public func equatable() -> some View { self }
}
