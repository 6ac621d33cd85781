internal import Lamina

public enum CoordinateSpace: Hashable, CoordinateSpaceProtocol, @unchecked Sendable {
  case global, local
  case named(AnyHashable)

  private struct ScrollViewName: Hashable {}

  /// The name that each scroll view gives its space.
  static var scrollViewName: AnyHashable { ScrollViewName() }

  public static var scrollView: CoordinateSpace { .named(scrollViewName) }
  public static func scrollView(axis: Axis) -> CoordinateSpace { scrollView }
  public var coordinateSpace: CoordinateSpace { self }
}

public protocol CoordinateSpaceProtocol {
  var coordinateSpace: CoordinateSpace { get }
}

public typealias NamedCoordinateSpace = CoordinateSpace

public struct GeometryProxy: Equatable, @unchecked Sendable {
  public let size: CGSize
  public let safeAreaInsets: EdgeInsets
  /// From its own points to the screen's.
  private let placement: Transform2D
  private let spaces: [AnyHashable: Site.Space]

  init(_ frame: Rect, at site: Site) {
    let outer = site.extending(frame, into: .all)
    size = CGSize(frame.size)
    safeAreaInsets = EdgeInsets(top: frame.minY - outer.minY, leading: 0, bottom: outer.maxY - frame.maxY, trailing: 0)
    placement = Transform2D(translation: frame.origin).concatenating(site.transform)
    spaces = site.spaces
  }

  public func frame(in space: CoordinateSpace) -> CGRect {
    CGRect(origin: .zero, size: size).applying(CGAffineTransform(transform(to: space)))
  }

  public func bounds(of space: CoordinateSpace) -> CGRect? {
    guard case .named(let name) = space, let named = spaces[name] else { return nil }
    return CGRect(Rect(size: named.size)).applying(CGAffineTransform(transform(to: space)).inverted())
  }

  public subscript<Value>(anchor: Anchor<Value>) -> Value {
    anchor.value(after: CGAffineTransform(placement).inverted())
  }

  private func transform(to space: CoordinateSpace) -> Transform2D {
    switch space {
    case .local: .identity
    case .global: placement
    case .named(let name): placement.concatenating(spaces[name]?.transform.inverted() ?? .identity)
    }
  }
}

nonisolated public struct GeometryReader<Content: View>: View {
  public var content: (GeometryProxy) -> Content

  public init(@ViewBuilder content: @escaping (GeometryProxy) -> Content) { self.content = content }

  public var body: some View {
    Primitive { context in
      let reader = Deferred(
        in: context,
        draw: { frame, site in
          let proxy = GeometryProxy(frame, at: site)
          let made = Modified { $0.elements(given: proxy) { content(proxy) } }
          return context.child(.index(0)).overlapping(made, alignment: .topLeading).draw(at: site.filling(frame))
        })
      return [reader]
    }
  }
}

extension Site {
  mutating func name(_ name: AnyHashable, frame: Rect) {
    spaces[name] = Space(transform: Transform2D(translation: frame.origin).concatenating(transform), size: frame.size)
  }
}

nonisolated extension View {
  public func coordinateSpace(name: some Hashable) -> some View { coordinateSpace(.named(name)) }

  public func coordinateSpace(_ space: NamedCoordinateSpace) -> some View {
    drawing { content, site, _ in
      var inner = site
      if case .named(let name) = space { inner.name(name, frame: content.frame(at: site)) }
      return content.draw(at: inner)
    }
  }

  public func onGeometryChange<Value: Equatable>(
    for type: Value.Type, of transform: @escaping (GeometryProxy) -> Value,
    action: @escaping (_ old: Value, _ new: Value) -> Void
  ) -> some View {
    background { GeometryReader { EmptyView().onChange(of: transform($0), initial: true, action) } }
  }

  public func onGeometryChange<Value: Equatable>(
    for type: Value.Type, of transform: @escaping (GeometryProxy) -> Value, action: @escaping (_ new: Value) -> Void
  ) -> some View {
    onGeometryChange(for: type, of: transform) { action($1) }
  }

  public func visualEffect(_ effect: @escaping (EmptyVisualEffect, GeometryProxy) -> some VisualEffect) -> some View {
    drawing { content, site, context in
      let frame = content.frame(at: site)
      let drawn = Modified { [Deferred(in: $0, size: { _ in frame.size }, draw: { _, _ in content.draw(at: site) })] }
      return context.elements(ofNew: effect(drawn.erased, GeometryProxy(frame, at: site))).flatMap {
        $0.draw(at: site.filling(frame))
      }
    }
  }
}

/// Effects have the names of the modifiers that do the same.
public typealias VisualEffect = View
public typealias EmptyVisualEffect = AnyView
