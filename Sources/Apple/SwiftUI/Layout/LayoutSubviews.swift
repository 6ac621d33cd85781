internal import Lamina
internal import LaminaLayout

public struct ProposedViewSize: Equatable, Sendable {
  public var width, height: CGFloat?

  public init(width: CGFloat?, height: CGFloat?) {
    self.width = width
    self.height = height
  }

  public init(_ size: CGSize) { self.init(width: size.width, height: size.height) }
  init(_ proposal: Proposal) {
    self.init(width: proposal.width.map { CGFloat($0) }, height: proposal.height.map { CGFloat($0) })
  }

  public static let zero = Self(width: 0, height: 0)
  public static let unspecified = Self(width: nil, height: nil)
  public static let infinity = Self(width: .infinity, height: .infinity)

  var core: Proposal { Proposal(width: width.map { Double($0) }, height: height.map { Double($0) }) }

  public func replacingUnspecifiedDimensions(by size: CGSize = CGSize(width: 10, height: 10)) -> CGSize {
    CGSize(width: width ?? size.width, height: height ?? size.height)
  }
}

public struct LayoutSubviews: RandomAccessCollection, Equatable {
  private let subviews: [LayoutSubview]
  public let layoutDirection: LayoutDirection

  init(_ elements: [SwiftUI.Element], direction: LayoutDirection) {
    subviews = elements.map { LayoutSubview(element: $0) }
    layoutDirection = direction
  }

  public var startIndex: Int { 0 }
  public var endIndex: Int { subviews.count }
  public subscript(index: Int) -> LayoutSubview { subviews[index] }
}

public struct LayoutSubview: Equatable {
  let element: Element
  let chosen = Kept(Place(proposal: .ideal))

  public var priority: Double { element.priority }
  public var spacing: ViewSpacing { ViewSpacing(core: element.spacing) }

  public subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value { element.traits[key] }

  public static func == (a: Self, b: Self) -> Bool { a.element === b.element }
  public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { CGSize(element.size(proposal.core)) }
  public func dimensions(in proposal: ProposedViewSize) -> ViewDimensions {
    ViewDimensions(of: element, for: proposal.core)
  }

  public func place(at position: CGPoint, anchor: UnitPoint = .topLeading, proposal: ProposedViewSize) {
    chosen.value = Place(
      origin: Point(position) - anchor.point(in: Rect(size: element.size(proposal.core))), proposal: proposal.core)
  }
}

public struct ViewSpacing: Sendable {
  var core = Spacing()

  public init() {}
  init(core: Spacing) { self.core = core }

  public static let zero: ViewSpacing = {
    var spacing = ViewSpacing()
    spacing.core.wantsNone = true
    return spacing
  }()

  public func distance(to next: ViewSpacing, along axis: Axis) -> CGFloat { core.gap(to: next.core, along: axis.core) }

  /// Text wants other gaps than the usual ones, so it counts at each edge where either has it.
  public mutating func formUnion(_ other: ViewSpacing, edges: Edge.Set = .all) {
    if edges.contains(.top), case .text = other.core.top { core.top = other.core.top }
    if edges.contains(.bottom), case .text = other.core.bottom { core.bottom = other.core.bottom }
    core.wantsNone = core.wantsNone && other.core.wantsNone
  }

  public func union(_ other: ViewSpacing, edges: Edge.Set = .all) -> ViewSpacing {
    var spacing = self
    spacing.formUnion(other, edges: edges)
    return spacing
  }
}
