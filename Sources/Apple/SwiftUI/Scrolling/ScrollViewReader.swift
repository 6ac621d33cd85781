internal import Lamina

/// Finds the frame of a view by its ID. It travels up to the scroll view as a report.
struct ScrollTarget {
  let frame: (_ id: AnyHashable) -> Rect?
  /// A slower way, for when no target knows the ID.
  var search: (_ id: AnyHashable) -> Rect? = { _ in nil }
}

/// A wish to see a view or a place, which each scroll view that holds it carries out once.
final class ScrollRequest {
  enum Goal {
    case view(id: AnyHashable, anchor: UnitPoint?)
    /// Nil leaves an axis as it is.
    case offset(x: Double?, y: Double?)
  }

  private let goal: Goal
  /// Scroll views that come later have a greater serial number, and are not meant.
  private let serial: Int
  private var served: Set<Int> = []

  init(goal: Goal, serial: Int = .max) {
    self.goal = goal
    self.serial = serial
  }

  convenience init(for id: AnyHashable, anchor: UnitPoint?, serial: Int = .max) {
    self.init(goal: .view(id: id, anchor: anchor), serial: serial)
  }

  func isOpen(at node: ViewNode) -> Bool { node.serial < serial && !served.contains(node.serial) }
  func close(at node: ViewNode) { served.insert(node.serial) }

  /// Nil if it is for a view that is not among the targets.
  func offset(among targets: [ScrollTarget], in frame: Rect, from current: Point) -> Point? {
    switch goal {
    case .offset(let x, let y):
      return Point(x ?? current.x, y ?? current.y)
    case .view(let id, let anchor):
      let target = targets.lazy.compactMap { $0.frame(id) }.first ?? targets.lazy.compactMap { $0.search(id) }.first
      return target.map { Self.offset(showing: $0, at: anchor, in: frame, from: current) }
    }
  }

  /// With no anchor, it is the least move that shows all of the view.
  private static func offset(showing target: Rect, at anchor: UnitPoint?, in frame: Rect, from current: Point) -> Point
  {
    if let anchor { return anchor.point(in: target) - anchor.point(in: frame) }
    let atStart = target.origin - frame.origin
    let atEnd = UnitPoint.bottomTrailing.point(in: target) - UnitPoint.bottomTrailing.point(in: frame)
    return Point(min(max(current.x, atEnd.x), atStart.x), min(max(current.y, atEnd.y), atStart.y))
  }
}

extension EnvironmentValues {
  /// Those of each reader and position above. Where there is none, views need not tell where they are.
  @Entry var scrollRequests: [Cell<[ScrollRequest]>] = []
}

public struct ScrollViewProxy {
  fileprivate let requests: Cell<[ScrollRequest]>
  fileprivate weak var host: Host?

  /// One action may scroll several views, and the older requests have been carried out.
  private static let mostKept = 16

  public func scrollTo(_ id: some Hashable, anchor: UnitPoint? = nil) {
    guard let host else { return }
    let request = ScrollRequest(for: id, anchor: anchor, serial: host.newSerial())
    requests.value = (requests.value + [request]).suffix(Self.mostKept)
  }
}

nonisolated public struct ScrollViewReader<Content: View>: View {
  public var content: (ScrollViewProxy) -> Content

  public init(@ViewBuilder content: @escaping (ScrollViewProxy) -> Content) { self.content = content }

  public var body: some View {
    Primitive { context in
      let proxy = ScrollViewProxy(requests: context.ownScrollRequests, host: context.host)
      return context.changingEnvironment(given: ()) { $0.scrollRequests.append(proxy.requests) }.elements {
        content(proxy)
      }
    }
  }
}

extension Context {
  fileprivate var ownScrollRequests: Cell<[ScrollRequest]> { stored { Cell([]) } }
}

nonisolated extension View {
  public func scrollPosition<ID: Hashable>(id: Binding<ID?>, anchor: UnitPoint? = nil) -> some View {
    scrolling(to: id, anchor: anchor) { id in
      id.map { ScrollRequest(for: $0, anchor: anchor ?? .topLeading) }
    } reaching: { nearest in
      nearest?.base as? ID ?? id.wrappedValue
    }
  }

  public func scrollPosition(_ position: Binding<ScrollPosition>, anchor: UnitPoint? = nil) -> some View {
    scrolling(
      to: position, anchor: anchor, { $0.request(usualAnchor: anchor) }, reaching: ScrollPosition.init(byUserAt:))
  }

  private func scrolling<Place: Equatable>(
    to place: Binding<Place>, anchor: UnitPoint?, _ request: @escaping (Place) -> ScrollRequest?,
    reaching: @escaping (_ nearest: AnyHashable?) -> Place
  ) -> some View {
    inContext { context in
      let last = context.stored { Kept<Place?>(nil) }
      let binding = context.child("binding").stored { Kept(place) }
      binding.value = place
      let follower = ScrollFollower(anchor: anchor) { nearest in
        let reached = reaching(nearest)
        last.value = reached
        if reached != binding.value.wrappedValue { binding.value.wrappedValue = reached }
      }
      context = context.changingEnvironment(given: anchor as Any) { [requests = context.ownScrollRequests] in
        $0.scrollRequests.append(requests)
        $0.scrollFollowers.append(follower)
      }
      if place.wrappedValue != last.value, let request = request(place.wrappedValue) {
        context.ownScrollRequests.updateInPass(to: [request])
      }
      last.value = place.wrappedValue
    }
  }
}
