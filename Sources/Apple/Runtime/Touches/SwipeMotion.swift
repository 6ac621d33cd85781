internal import Lamina

/// The way of a row that is swiped: it shuts, stays open by the width of its buttons, or goes far enough to run the first.
package final class SwipeMotion {
  private final class Open: DeviceService {
    weak var row: SwipeMotion?
  }

  package let scroller = Scroller()
  /// That of the buttons that show.
  package var trayWidth = SwipeMotion.leastButtonWidth
  package var onFullSwipe: (() -> Void)?
  private var rowWidth = 0.0

  // By eye.
  package static let leastButtonWidth = 74.0
  package static let buttonPadding = 12.0
  package static let gapOnGlass = 4.0
  private static let fullShare = 0.6

  package init() {
    scroller.directions = Point(1, 0)
    scroller.bounces = false
    scroller.longestFling = Self.leastButtonWidth
    scroller.restingPlace = { [weak self] in self?.restingPlace(near: $0.x) ?? .zero }
    scroller.onPhase = { [weak self] old, new in
      guard let self else { return }
      if old == .dragging, isFull { onFullSwipe?() }
      if new == .dragging { closeOther() }
    }
  }

  package func prepare(width: Double, hasLeft: Bool, hasRight: Bool) {
    rowWidth = width
    scroller.limits = Box(min: Point(hasLeft ? -width : 0, 0), max: Point(hasRight ? width : 0, 0))
  }

  package func open(toLeft: Bool) {
    closeOther()
    scroller.glide(to: Point(toLeft ? trayWidth : -trayWidth, 0))
  }

  package func close() { scroller.glide(to: .zero) }

  private var isFull: Bool {
    onFullSwipe != nil && abs(scroller.offset.x) > max(Self.fullShare * rowWidth, trayWidth + Touch.slop)
  }

  private func restingPlace(near wanted: Double) -> Point {
    let sense = scroller.offset.x < 0 ? -1.0 : 1
    return Point(!isFull && wanted * sense > trayWidth / 2 ? sense * trayWidth : 0, 0)
  }

  private func closeOther() {
    let open = Device.current[Open.self]
    if open.row !== self { open.row?.close() }
    open.row = self
  }
}
