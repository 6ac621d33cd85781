@resultBuilder public struct ViewBuilder {
  public static func buildExpression<Content: View>(_ content: Content) -> Content { content }
  public static func buildBlock() -> EmptyView { EmptyView() }
  public static func buildBlock<Content: View>(_ content: Content) -> Content { content }

  @_disfavoredOverload
  public static func buildBlock<each Content: View>(_ content: repeat each Content) -> TupleView<(repeat each Content)>
  {
    var views: [any View] = []
    for view in repeat each content { views.append(view) }
    return TupleView((repeat each content), views: views)
  }

  public static func buildIf<Content: View>(_ content: Content?) -> Content? { content }

  public static func buildEither<First: View, Second: View>(first: First) -> _ConditionalContent<First, Second> {
    _ConditionalContent(branch: .first(first))
  }

  public static func buildEither<First: View, Second: View>(second: Second) -> _ConditionalContent<First, Second> {
    _ConditionalContent(branch: .second(second))
  }

  public static func buildLimitedAvailability(_ content: some View) -> AnyView { AnyView(content) }
}

nonisolated public struct EmptyView: View, Sendable {
  public init() {}

  public var body: some View { Primitive { _ in [] } }
}

nonisolated public struct TupleView<T>: View {
  public let value: T
  private let views: [any View]

  public init(_ value: T) {
    // A tuple of one is the view itself, whose children would be its properties.
    if let view = value as? any View {
      self.init(value, views: [view])
    } else {
      self.init(value, views: Mirror(reflecting: value).children.compactMap { $0.value as? any View })
    }
  }

  init(_ value: T, views: [any View]) {
    self.value = value
    self.views = views
  }

  public var body: some View {
    Primitive { context in views.indices.flatMap { context.child(.index($0)).elements(forwarding: views[$0]) } }
  }
}

nonisolated public struct _ConditionalContent<TrueContent: View, FalseContent: View>: View {
  fileprivate enum Branch {
    case first(TrueContent)
    case second(FalseContent)
  }

  fileprivate let branch: Branch

  public var body: some View {
    Primitive { context in
      switch branch {
      case .first(let content): context.child("true").elements(forwarding: content)
      case .second(let content): context.child("false").elements(forwarding: content)
      }
    }
  }
}

nonisolated extension Optional: View where Wrapped: View {
  public var body: some View { Primitive { context in map { context.elements(forwarding: $0) } ?? [] } }
}
