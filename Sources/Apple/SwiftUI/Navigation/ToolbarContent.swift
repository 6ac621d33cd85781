import LaminaRuntime

@MainActor @preconcurrency public protocol ToolbarContent {
  /// It is not named `Body`, so that a `Group` can be both this and a view.
  associatedtype ToolbarBody: ToolbarContent
  @ToolbarContentBuilder @MainActor @preconcurrency var body: ToolbarBody { get }
}

/// Where every chain of a toolbar's bodies ends: views that know their place.
nonisolated public struct _ToolbarItems: ToolbarContent {
  fileprivate let view: AnyView

  init(view: some View) { self.view = AnyView(view) }

  public var body: _ToolbarItems { return self }
}

nonisolated extension ToolbarContent {
  var asItems: _ToolbarItems { _ToolbarItems(view: asView) }

  var asView: AnyView {
    if let items = self as? _ToolbarItems { return items.view }
    let view = Primitive { context in
      let content = context.prepared(self)
      return context.elements(ofBodyOf: content) { onMainActor(content) { $0.body }.asView }
    }
    return AnyView(Modified<Self>(body: view))
  }
}

@resultBuilder public struct ToolbarContentBuilder {
  public static func buildExpression(_ content: some ToolbarContent) -> _ToolbarItems { content.asItems }

  public static func buildBlock(_ first: _ToolbarItems, _ rest: _ToolbarItems...) -> _ToolbarItems {
    let parts = [first] + rest
    return _ToolbarItems(view: ForEach(parts.indices, id: \.self) { parts[$0].view })
  }

  public static func buildIf(_ content: _ToolbarItems?) -> _ToolbarItems { _ToolbarItems(view: content?.view) }
  public static func buildEither(first: _ToolbarItems) -> _ToolbarItems { _ToolbarItems(view: first.view.id(true)) }
  public static func buildEither(second: _ToolbarItems) -> _ToolbarItems { _ToolbarItems(view: second.view.id(false)) }
  public static func buildLimitedAvailability(_ content: _ToolbarItems) -> _ToolbarItems { content }
}

nonisolated extension Group: ToolbarContent where Content: ToolbarContent {
  public typealias ToolbarBody = Content

  @_disfavoredOverload
  public init(@ToolbarContentBuilder content: () -> Content) { self.content = content() }

  @_implements(ToolbarContent,body) public var _toolbarBody: Content { content }
}
