internal import Lamina
import LaminaRuntime

extension Region {
  /// Makes it a screen that can be left, which a swipe from its leading edge may do too.
  mutating func onBack(_ leave: @escaping () -> Void, bySwipe: Bool, in direction: LayoutDirection) {
    actions.back = leave
    guard bySwipe else { return }
    actions.listener = { spaces in
      let spaces = spaces()
      let width = spaces.frame.width
      func depth(of point: Point) -> Double {
        direction == .rightToLeft ? width - spaces.point(point).x : spaces.point(point).x
      }
      let swipe = Recognizer { touch in
        guard depth(of: touch.start) < Touch.edgeWidth, touch.isDown else { return .fails }
        guard touch.hasMoved else { return .undecided }
        return depth(of: touch.location) - depth(of: touch.start) > abs(touch.translation.y) ? .claims : .fails
      } follow: { touch in
        if !touch.isDown, depth(of: touch.location + touch.velocity * Scroller.flingSeconds) > width / 2 { leave() }
      }
      swipe.rank = .high
      return [swipe]
    }
  }
}
