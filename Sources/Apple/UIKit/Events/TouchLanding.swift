package import Lamina
import LaminaRuntime

/// Where among UIKit's views a finger has come down.
@MainActor package struct TouchLanding {
  let view: UIView
  /// A view around it that the finger does not move.
  let stage: UIView
  /// From the screen's points to that one's.
  let toStage: (Point) -> Point

  package init(on view: UIView, within stage: UIView, toStage: @escaping (Point) -> Point) {
    self.view = view
    self.stage = stage
    self.toStage = toStage
  }

  /// Those of the view that is touched, or of one around it.
  package func recognizers(of owner: UIView) -> [Recognizer] {
    let gestures = (owner.gestureRecognizers ?? []).reversed().filter(\.isEnabled).map { $0.recognizer(for: self) }
    return gestures + (owner === view ? [delivery] : [])
  }

  /// It calls `touchesBegan` and the rest, until something else takes the touch.
  private var delivery: Recognizer {
    var current: UITouch?
    let recognizer = Recognizer { touch in
      let own = current ?? UITouch(touch, at: self)
      current = own
      own.update(to: touch)
      if touch.phase == .began { view.touchesBegan([own], with: UIEvent(own)) }
      if touch.phase == .moved { view.touchesMoved([own], with: UIEvent(own)) }
      return touch.isDown ? .undecided : .claims
    } follow: { _ in
      if let current { view.touchesEnded([current], with: UIEvent(current)) }
    }
    recognizer.cancel = {
      current?.phase = .cancelled
      if let current { view.touchesCancelled([current], with: UIEvent(current)) }
    }
    // A control has its taps before the recognizers around it do.
    let isControl = view is UIControl
    recognizer.rank = isControl ? .usual : .passive
    recognizer.isPatient = false
    recognizer.isAwaited = { isControl && !$0.hasMoved && $0.phase != .resting }
    recognizer.goesWith = { other in
      if let gesture = other.owner as? UIGestureRecognizer { return !gesture.cancelsTouchesInView }
      // What SwiftUI draws for a control is a part of it.
      return isControl && view.face != nil && !(view is UIButton) && !(other.owner is Scroller)
    }
    return recognizer
  }
}
