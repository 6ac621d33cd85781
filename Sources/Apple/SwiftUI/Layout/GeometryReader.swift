internal import Lamina
internal import LaminaLayout
import LaminaRuntime

public struct GeometryProxy: Equatable, @unchecked Sendable {
  public let size: CGSize
  public let safeAreaInsets: EdgeInsets
  /// From its own points to the screen's.
  private let placement: Transform2D
  private let spaces: [AnyHashable: SiteViewport.Space]

  init(_ frame: Rect, at site: Site, in context: Context) {
    size = CGSize(frame.size)
    safeAreaInsets = EdgeInsets(onScreen: Insets(from: site.extending(frame), to: frame), in: context.environment)
    placement = Transform2D(translation: frame.origin).concatenating(site.viewport.transform)
    spaces = site.viewport.spaces
  }

  public func frame(in space: CoordinateSpace) -> CGRect {
    CGRect(origin: .zero, size: size).applying(CGAffineTransform(transform(to: space)))
  }

  @_disfavoredOverload
  public func frame(in space: some CoordinateSpaceProtocol) -> CGRect { frame(in: space.coordinateSpace) }

  public func bounds(of space: NamedCoordinateSpace) -> CGRect? {
    guard let named = spaces[space.name] else { return nil }
    return CGRect(Rect(size: named.size)).applying(CGAffineTransform(transform(to: space.coordinateSpace)).inverted())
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
      let reader = Placer(in: context) { frame, site in
        let proxy = GeometryProxy(frame, at: site, in: context)
        let place = context.keptChild("content").along(nil)
        let elements = place.elements(given: proxy) { content(proxy) }
        let whole = place.overlapping(elements, alignment: .topLeading)
        let corner = whole.mirrored(Place(proposal: Proposal(frame.size)), in: frame.width, for: context.environment)
        return whole.draw(at: site.filling(frame).at(corner))
      }
      return [reader]
    }
  }
}

nonisolated extension View {
  public func onGeometryChange<Value: Equatable>(
    for type: Value.Type, of transform: @escaping (GeometryProxy) -> Value,
    action: @escaping (_ old: Value, _ new: Value) -> Void
  ) -> some View {
    drawing { content, site, context in
      let proxy = GeometryProxy(content.frame(at: site), at: site, in: context)
      context.watch(Reader.observing { transform(proxy) }, initial: true, action)
      return content.draw(at: site)
    }
  }

  public func onGeometryChange<Value: Equatable>(
    for type: Value.Type, of transform: @escaping (GeometryProxy) -> Value, action: @escaping (_ new: Value) -> Void
  ) -> some View {
    onGeometryChange(for: type, of: transform) { action($1) }
  }
}
