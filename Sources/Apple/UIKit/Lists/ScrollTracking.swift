internal import Lamina
import LaminaRuntime

/// A scroll view's own pan. It moves the view through a `Scroller`, and programs can ask it as they would any other.
final class ScrollPan: UIPanGestureRecognizer {
  private var landing: TouchLanding?
  private var scrollView: UIScrollView? { view as? UIScrollView }

  override func recognizer(for landing: TouchLanding) -> Recognizer {
    guard let scrollView, let scroller = scrollView.preparedScroller else {
      return .failing
    }
    self.landing = landing
    let origin = scrollView.superview
    let recognizer = scroller.recognizer { Point(landing.stage.convert(CGPoint(landing.toStage($0)), to: origin)) }
    relate(recognizer)
    return recognizer
  }

  override var touch: UITouch? {
    guard let landing, let touch = scrollView?.scroller.touch else { return nil }
    return UITouch(touch, at: landing)
  }
}

extension UIScrollView {
  /// Nil if it cannot be scrolled.
  package var preparedScroller: Scroller? {
    guard isScrollEnabled else { return nil }
    let insets = adjustedContentInset
    let least = Point(-insets.left, -insets.top)
    let most = Point(
      max(contentSize.width + insets.right - bounds.width, least.x),
      max(contentSize.height + insets.bottom - bounds.height, least.y))
    let page = Point(bounds.width, bounds.height)
    scroller.directions = Point(
      alwaysBounceHorizontal || most.x > least.x ? 1 : 0,
      alwaysBounceVertical || most.y > least.y || refreshControl != nil ? 1 : 0)
    scroller.offset = Point(contentOffset)
    scroller.limits = Box(min: least, max: most)
    scroller.bounces = bounces
    scroller.yieldsAtTop = refreshControl == nil && ancestry.contains { $0.controller?.presentingViewController != nil }
    scroller.longestFling = isPagingEnabled ? scroller.directions.dot(page) / 2 : .infinity
    scroller.show = { [weak self] in self?.contentOffset = CGPoint($0) }
    scroller.restingPlace = { [weak self] in self?.restingPlace(near: $0) ?? $0 }
    scroller.onPhase = { [weak self] in self?.scrolling(wentFrom: $0, to: $1) }
    return scroller
  }

  private func restingPlace(near wanted: Point) -> Point {
    var target = CGPoint(wanted)
    if isPagingEnabled, !bounds.isEmpty {
      target = CGPoint(
        x: (wanted.x / bounds.width).rounded() * bounds.width, y: (wanted.y / bounds.height).rounded() * bounds.height)
    }
    // UIKit tells it in points a millisecond.
    let velocity = scroller.along(scroller.touch?.velocity ?? .zero) * -0.001
    if let layout = (self as? UICollectionView)?.collectionViewLayout {
      target = layout.targetContentOffset(forProposedContentOffset: target, withScrollingVelocity: CGPoint(velocity))
    }
    anyDelegate?.scrollViewWillEndDragging(self, withVelocity: CGPoint(velocity), targetContentOffset: &target)
    return Point(target)
  }

  private func scrolling(wentFrom old: Scroller.Phase, to new: Scroller.Phase) {
    if new == .dragging {
      if keyboardDismissMode != .none { UIResponder.first?.resignFirstResponder() }
      anyDelegate?.scrollViewWillBeginDragging(self)
    } else if old == .dragging {
      if scroller.limits.min.y - scroller.offset.y >= UIRefreshControl.height { refreshControl?.startByPull() }
      anyDelegate?.scrollViewDidEndDragging(self, willDecelerate: new == .gliding)
    } else if new == .idle {
      anyDelegate?.scrollViewDidEndDecelerating(self)
    }
  }
}
