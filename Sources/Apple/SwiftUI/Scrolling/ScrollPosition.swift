internal import Lamina

public struct ScrollPosition: Equatable {
  private var id: AnyHashable?
  private var anchor: UnitPoint?
  public private(set) var edge: Edge?
  public private(set) var x, y: CGFloat?
  /// So that a wish for the same place again is a change.
  private var serial = 0
  public private(set) var isPositionedByUser = false

  init(byUserAt id: AnyHashable?) {
    self.id = id
    isPositionedByUser = true
  }

  public init<ID: Hashable>(idType: ID.Type = Never.self) {}
  public init(id: some Hashable, anchor: UnitPoint? = nil) { scrollTo(id: id, anchor: anchor) }
  public init<ID: Hashable>(idType: ID.Type = Never.self, edge: Edge) { scrollTo(edge: edge) }
  public init<ID: Hashable>(idType: ID.Type = Never.self, point: CGPoint) { scrollTo(point: point) }
  public init<ID: Hashable>(idType: ID.Type = Never.self, x: CGFloat? = nil, y: CGFloat) { move(x: x, y: y) }
  public init<ID: Hashable>(idType: ID.Type = Never.self, x: CGFloat) { scrollTo(x: x) }

  public var point: CGPoint? { x.flatMap { x in y.map { CGPoint(x: x, y: $0) } } }
  public var viewID: (any Hashable)? { id?.base as? any Hashable }

  public func viewID<ID: Hashable>(type: ID.Type) -> ID? { id?.base as? ID }

  public mutating func scrollTo(id: some Hashable, anchor: UnitPoint? = nil) {
    move()
    self.id = id
    self.anchor = anchor
  }

  public mutating func scrollTo(edge: Edge) {
    move()
    self.edge = edge
  }

  public mutating func scrollTo(point: CGPoint) { move(x: point.x, y: point.y) }
  public mutating func scrollTo(x: CGFloat, y: CGFloat? = nil) { move(x: x, y: y) }
  public mutating func scrollTo(y: CGFloat) { move(y: y) }

  func request(usualAnchor: UnitPoint?) -> ScrollRequest? {
    if let id { return ScrollRequest(for: id, anchor: anchor ?? usualAnchor ?? .topLeading) }
    let across: Double? = x.map { Double($0) } ?? [.leading: 0, .trailing: .greatestFiniteMagnitude][edge]
    let down: Double? = y.map { Double($0) } ?? [.top: 0, .bottom: .greatestFiniteMagnitude][edge]
    return across == nil && down == nil ? nil : ScrollRequest(goal: .offset(x: across, y: down))
  }

  private mutating func move(x: CGFloat? = nil, y: CGFloat? = nil) {
    self.x = x
    self.y = y
    id = nil
    edge = nil
    isPositionedByUser = false
    serial += 1
  }
}
