internal import LaminaLayout

public enum CoordinateSpace: Hashable, @unchecked Sendable {
  case global, local
  case named(AnyHashable)

  private struct ScrollViewName: Hashable { let axis: LayoutAxis? }

  /// The name that each scroll view gives its space, and that which one that scrolls along an axis does.
  static func scrollViewName(along axis: LayoutAxis?) -> AnyHashable { ScrollViewName(axis: axis) }
}

public protocol CoordinateSpaceProtocol {
  var coordinateSpace: CoordinateSpace { get }
}

public struct GlobalCoordinateSpace: CoordinateSpaceProtocol, Sendable {
  public let coordinateSpace = CoordinateSpace.global
  public init() {}
}

public struct LocalCoordinateSpace: CoordinateSpaceProtocol, Sendable {
  public let coordinateSpace = CoordinateSpace.local
  public init() {}
}

public struct NamedCoordinateSpace: CoordinateSpaceProtocol, Equatable {
  let name: AnyHashable

  public var coordinateSpace: CoordinateSpace { .named(name) }
}

extension CoordinateSpaceProtocol where Self == GlobalCoordinateSpace { public static var global: Self { Self() } }
extension CoordinateSpaceProtocol where Self == LocalCoordinateSpace { public static var local: Self { Self() } }

extension CoordinateSpaceProtocol where Self == NamedCoordinateSpace {
  public static var scrollView: Self { Self(name: CoordinateSpace.scrollViewName(along: nil)) }

  public static func scrollView(axis: Axis) -> Self { Self(name: CoordinateSpace.scrollViewName(along: axis.core)) }
  public static func named(_ name: some Hashable) -> Self { Self(name: name) }
}

nonisolated extension View {
  public func coordinateSpace(name: some Hashable) -> some View { coordinateSpace(.named(name)) }

  public func coordinateSpace(_ space: NamedCoordinateSpace) -> some View {
    drawing { content, site, _ in
      let frame = content.frame(at: site)
      var output = content.draw(at: site.changingViewport { $0.name(space.name, frame: frame) })
      output.regions = output.regions.carried(in: frame) { $0.space = space.name }
      return output
    }
  }
}
