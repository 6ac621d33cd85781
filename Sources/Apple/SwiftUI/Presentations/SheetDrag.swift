internal import Lamina
import LaminaRuntime

/// A finger that moves a sheet between its detents, or off the screen.
final class SheetDrag {
  /// Where it was last let go.
  let detent = Cell<PresentationDetent?>(nil)
  /// While it moves.
  private let top = Cell<Double?>(nil)
  private var lowestTop = 0.0
  private let scroller = Scroller()

  /// Below its lowest detent it slides, and shrinks no more.
  func frame(restingAt resting: Rect) -> Rect {
    guard let top = top.value else { return resting }
    return Rect(x: resting.minX, y: top, width: resting.width, height: resting.maxY - min(top, lowestTop))
  }

  /// - Parameter detents: Each with its top, from the lowest up.
  func scroller(
    for look: SheetLook, at restingTop: Double, among detents: [(detent: PresentationDetent, top: Double)],
    bottom: Double,
    dismiss: DismissAction
  ) -> Scroller {
    let stops = (look.isDismissible ? [bottom] : []) + detents.map(\.top)
    lowestTop = detents[0].top
    scroller.directions = Point(0, 1)
    scroller.offset = Point(0, -(top.value ?? restingTop))
    scroller.limits = Box(min: Point(0, -stops[0]), max: Point(0, -stops[stops.count - 1]))
    scroller.show = { [top] in top.value = -$0.y }
    scroller.restingPlace = { wanted in Point(0, -(stops.min { abs($0 + wanted.y) < abs($1 + wanted.y) } ?? restingTop))
    }
    scroller.onPhase = { [top, detent] _, phase in
      guard phase == .idle, let end = top.value else { return }
      guard let reached = detents.first(where: { abs($0.top - end) < 1 })?.detent else { return dismiss() }
      top.value = nil
      detent.value = reached
      look.selection?.wrappedValue = reached
    }
    return scroller
  }
}
