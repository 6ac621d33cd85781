internal import Lamina

/// Finds the frame of a view by its ID. It travels up to the scroll view as a report.
struct ScrollTarget {
  let frame: (_ id: AnyHashable) -> Rect?
  /// A slower way, for when no target knows the ID.
  var search: (_ id: AnyHashable) -> Rect? = { _ in nil }
}

/// A wish to see a view, which each scroll view that holds it carries out once.
final class ScrollRequest {
  let id: AnyHashable
  private let anchor: UnitPoint?
  /// Scroll views that come later have a greater serial number, and are not meant.
  private let serial: Int
  private var served: Set<Int> = []

  init(for id: AnyHashable, anchor: UnitPoint?, serial: Int = .max) {
    self.id = id
    self.anchor = anchor
    self.serial = serial
  }

  func isOpen(at node: ViewNode) -> Bool { node.serial < serial && !served.contains(node.serial) }
  func close(at node: ViewNode) { served.insert(node.serial) }

  /// With no anchor, it is the least move that shows all of the view.
  func offset(showing target: Rect, in frame: Rect, from current: Point) -> Point {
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
      return context.takingScrollRequests().elements { content(proxy) }
    }
  }
}

extension Context {
  fileprivate var ownScrollRequests: Cell<[ScrollRequest]> { stored { Cell([]) } }

  fileprivate func takingScrollRequests() -> Context {
    changingEnvironment(given: ()) { $0.scrollRequests.append(ownScrollRequests) }
  }
}

nonisolated extension View {
  public func scrollPosition<ID: Hashable>(id: Binding<ID?>, anchor: UnitPoint? = nil) -> some View {
    inContext { context in
      context = context.takingScrollRequests()
      let last = context.stored { Kept<ID?>(nil) }
      if let id = id.wrappedValue, id != last.value {
        context.ownScrollRequests.updateInPass(to: [ScrollRequest(for: id, anchor: anchor ?? .topLeading)])
      }
      last.value = id.wrappedValue
    }
  }
}
