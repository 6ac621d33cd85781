internal import Lamina

/// Finds the frame of a view by its ID. It travels up to the scroll view as a report.
struct ScrollTarget {
  let frame: (_ id: AnyHashable) -> Rect?
}

/// A wish to see a view, which each scroll view that holds it carries out once.
final class ScrollRequest {
  let id: AnyHashable
  private let anchor: UnitPoint?

  init(for id: AnyHashable, anchor: UnitPoint?) {
    self.id = id
    self.anchor = anchor
  }

  /// With no anchor, it is the least move that shows all of the view.
  func offset(showing target: Rect, in frame: Rect, from current: Point) -> Point {
    if let anchor { return anchor.point(in: target) - anchor.point(in: frame) }
    let atStart = target.origin - frame.origin
    let atEnd = UnitPoint.bottomTrailing.point(in: target) - UnitPoint.bottomTrailing.point(in: frame)
    return Point(min(max(current.x, atEnd.x), atStart.x), min(max(current.y, atEnd.y), atStart.y))
  }
}

extension EnvironmentValues {
  /// Nil where nothing can ask, so that views need not tell where they are.
  @Entry var scrollRequests: Cell<ScrollRequest?>? = nil
}

public struct ScrollViewProxy {
  fileprivate let requests: Cell<ScrollRequest?>

  public func scrollTo(_ id: some Hashable, anchor: UnitPoint? = nil) {
    requests.value = ScrollRequest(for: id, anchor: anchor)
  }
}

nonisolated public struct ScrollViewReader<Content: View>: View {
  public var content: (ScrollViewProxy) -> Content

  public init(@ViewBuilder content: @escaping (ScrollViewProxy) -> Content) { self.content = content }

  public var body: some View {
    Primitive { outer in
      let context = outer.takingScrollRequests()
      return context.elements { content(ScrollViewProxy(requests: context.scrollRequests)) }
    }
  }
}

extension Context {
  /// Readers within each other share one cell.
  fileprivate var scrollRequests: Cell<ScrollRequest?> { environment.scrollRequests ?? stored { Cell(nil) } }

  fileprivate func takingScrollRequests() -> Context {
    changingEnvironment(given: ()) { $0.scrollRequests = scrollRequests }
  }
}

nonisolated extension View {
  public func scrollPosition<ID: Hashable>(id: Binding<ID?>, anchor: UnitPoint? = nil) -> some View {
    inContext { context in
      context = context.takingScrollRequests()
      let last = context.stored { Kept<ID?>(nil) }
      if let id = id.wrappedValue, id != last.value {
        context.scrollRequests.updateInPass(to: ScrollRequest(for: id, anchor: anchor ?? .topLeading))
      }
      last.value = id.wrappedValue
    }
  }
}
