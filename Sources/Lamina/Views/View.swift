/// Something that answers a proposed size and then draws itself in it, as in SwiftUI.
public protocol View: Sendable {
  /// The type of `body`.
  associatedtype Body: View
  /// The views that this one is made of.
  @ViewBuilder var body: Body { get }
}

/// Any view, or several side by side, with its type hidden.
public struct AnyView: View {
  let nodes: [LayoutNode]

  /// Hides a view's type.
  public init(_ view: some View) { self = view as? AnyView ?? AnyView(view.body) }

  /// The view itself.
  public var body: AnyView { self }

  init(nodes: [LayoutNode]) { self.nodes = nodes }

  init(_ layout: @escaping @Sendable (Environment) throws -> Layout) { nodes = [LayoutNode(make: layout)] }

  /// Several views where one is needed lie on top of each other.
  var asOne: AnyView { nodes.count == 1 ? self : ZStack { self }.body }
}

/// Collects the views of a block, with `if` and `for`.
@resultBuilder public enum ViewBuilder {
  /// One view.
  public static func buildExpression(_ view: some View) -> AnyView { AnyView(view) }
  /// Views in a row.
  public static func buildBlock(_ views: AnyView...) -> AnyView { buildArray(views) }
  /// The views of a `for` loop.
  public static func buildArray(_ views: [AnyView]) -> AnyView { AnyView(nodes: views.flatMap(\.nodes)) }
  /// The views of an `if` with no `else`.
  public static func buildOptional(_ view: AnyView?) -> AnyView { view ?? AnyView(nodes: []) }
  /// The views of a branch.
  public static func buildEither(first view: AnyView) -> AnyView { view }
  /// The views of a branch.
  public static func buildEither(second view: AnyView) -> AnyView { view }
}

/// A change to a view that can be used again.
public protocol ViewModifier: Sendable {
  /// The view that is changed.
  typealias Content = AnyView
  /// The type of the result.
  associatedtype Body: View
  /// The changed view.
  @ViewBuilder func body(content: Content) -> Body
}

extension View {
  /// The view as a modifier changes it.
  public func modifier(_ modifier: some ViewModifier) -> some View { modifier.body(content: AnyView(self)) }
}

/// No view at all.
public struct EmptyView: View {
  /// Nothing.
  public let body = AnyView(nodes: [])

  /// No view.
  public init() {}
}

/// Several views that take modifiers one by one.
public struct Group: View {
  /// The views.
  public let body: AnyView

  /// A group of views.
  public init(@ViewBuilder content: () throws -> some View) rethrows { body = AnyView(try content()) }
}

/// A view for each element of a sequence.
public struct ForEach: View {
  /// The views.
  public let body: AnyView

  /// The views of the elements, in order.
  public init<Data: Sequence>(_ data: Data, @ViewBuilder content: (Data.Element) throws -> some View) rethrows {
    body = ViewBuilder.buildArray(try data.map { AnyView(try content($0)) })
  }

  /// The same, as SwiftUI spells it. Views have no identity here, so `id` is not used.
  public init<Data: Sequence>(
    _ data: Data, id: KeyPath<Data.Element, some Hashable>, @ViewBuilder content: (Data.Element) throws -> some View
  ) rethrows {
    try self.init(data, content: content)
  }
}

/// What a `GeometryReader` tells its content.
public struct GeometryProxy: Sendable {
  /// The reader's size.
  public let size: Size
}

/// Takes all the room that it is offered, and makes its content from that size, at its top left.
public struct GeometryReader: View {
  /// The reader as a view.
  public let body: AnyView

  /// A reader.
  public init(@ViewBuilder content: @escaping @Sendable (GeometryProxy) throws -> some View) {
    body = AnyView { environment in
      Layout { size in
        let view = try ZStack(alignment: .topLeading) { try content(GeometryProxy(size: size)) }
        return try view.frame(width: size.width, height: size.height, alignment: .topLeading).node.layout(environment)
          .layer(size)
      }
    }
  }
}
