import LaminaRuntime

@MainActor @preconcurrency public protocol UIScrollViewDelegate: AnyObject {
  func scrollViewDidScroll(_ scrollView: UIScrollView)
  func scrollViewDidEndDecelerating(_ scrollView: UIScrollView)
  func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView)
  func scrollViewWillBeginDragging(_ scrollView: UIScrollView)
  func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool)
  func scrollViewWillEndDragging(
    _ scrollView: UIScrollView, withVelocity velocity: CGPoint, targetContentOffset: UnsafeMutablePointer<CGPoint>)
  func viewForZooming(in scrollView: UIScrollView) -> UIView?
}

extension UIScrollViewDelegate {
  public func scrollViewDidScroll(_ scrollView: UIScrollView) {}
  public func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) {}
  public func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView) {}
  public func scrollViewWillBeginDragging(_ scrollView: UIScrollView) {}
  public func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool) {}
  public func scrollViewWillEndDragging(
    _: UIScrollView, withVelocity _: CGPoint, targetContentOffset _: UnsafeMutablePointer<CGPoint>
  ) {}
  public func viewForZooming(in scrollView: UIScrollView) -> UIView? { nil }
}

open class UIScrollView: UIView {
  public enum ContentInsetAdjustmentBehavior: Sendable { case automatic, scrollableAxes, never, always }
  public enum KeyboardDismissMode: Sendable { case none, onDrag, interactive }
  public enum IndicatorStyle: Sendable { case `default`, black, white }

  public struct DecelerationRate: RawRepresentable, Hashable, Sendable {
    public let rawValue: CGFloat

    public init(rawValue: CGFloat) { self.rawValue = rawValue }

    public static let normal = Self(rawValue: 0.998)
    public static let fast = Self(rawValue: 0.99)
  }

  open var contentSize = CGSize.zero { didSet { followInsets() } }
  open var contentInset = UIEdgeInsets.zero { didSet { followInsets() } }
  open var contentInsetAdjustmentBehavior = ContentInsetAdjustmentBehavior.automatic { didSet { followInsets() } }
  open var isScrollEnabled = true { didSet { invalidateIntrinsicContentSize() } }
  open var isPagingEnabled: Bool = UIScrollView.proxy?.isPagingEnabled ?? false
  open var zoomScale: CGFloat = 1 { didSet { applyZoom() } }
  open var minimumZoomScale: CGFloat = 1
  open var maximumZoomScale: CGFloat = 1

  open var bounces: Bool = UIScrollView.proxy?.bounces ?? true
  open var alwaysBounceVertical = false
  open var alwaysBounceHorizontal = false
  open var keyboardDismissMode = KeyboardDismissMode.none
  open var refreshControl: UIRefreshControl?
  public let panGestureRecognizer: UIPanGestureRecognizer = ScrollPan()

  // No indicator is drawn, and all scroll views have one feel.
  open var bouncesZoom = true
  open var showsHorizontalScrollIndicator = true
  open var showsVerticalScrollIndicator = true
  open var scrollIndicatorInsets = UIEdgeInsets.zero
  open var verticalScrollIndicatorInsets = UIEdgeInsets.zero
  open var indicatorStyle = IndicatorStyle.default
  open var decelerationRate = DecelerationRate.normal
  open var delaysContentTouches = true
  open var isDirectionalLockEnabled = false
  open var scrollsToTop = true

  let scroller = Scroller()
  weak var anyDelegate: (any UIScrollViewDelegate)?
  private var knownInsets = UIEdgeInsets.zero

  public override init(frame: CGRect) {
    super.init(frame: frame)
    clipsToBounds = true
    addGestureRecognizer(panGestureRecognizer)
    let pinch = UIPinchGestureRecognizer()
    pinch.onAction = { [weak self, unowned pinch] in
      guard let self else { return }
      zoomScale = allowed(zoom: zoomScale * pinch.scale)
      pinch.scale = 1
    }
    addGestureRecognizer(pinch)
  }

  public required init?(coder: NSCoder) { nil }

  public var contentLayoutGuide: UILayoutGuide { guide(.scrolledContent) }
  public var frameLayoutGuide: UILayoutGuide { guide(.frame) }
  open var isDragging: Bool { scroller.phase == .dragging }
  open var isTracking: Bool { isDragging }
  open var isDecelerating: Bool { scroller.phase == .gliding }

  open var contentOffset: CGPoint {
    get { bounds.origin }
    set {
      guard newValue != bounds.origin else { return }
      bounds.origin = newValue
      setNeedsLayout()
      anyDelegate?.scrollViewDidScroll(self)
    }
  }

  open var adjustedContentInset: UIEdgeInsets { contentInset.adding(takenSafeArea) }

  open func setContentOffset(_ offset: CGPoint, animated: Bool) {
    contentOffset = offset
    if animated { Device.current.clock.after(0) { self.anyDelegate?.scrollViewDidEndScrollingAnimation(self) } }
  }

  open func setZoomScale(_ scale: CGFloat, animated: Bool) { zoomScale = scale }

  /// The rectangle is in the points of the view that zooms.
  open func zoom(to rect: CGRect, animated: Bool) {
    guard !rect.isEmpty else { return }
    zoomScale = allowed(zoom: min(bounds.width / rect.width, bounds.height / rect.height))
    scroll(by: CGPoint(x: rect.midX * zoomScale - bounds.midX, y: rect.midY * zoomScale - bounds.midY))
  }

  open func flashScrollIndicators() {}

  open func scrollRectToVisible(_ rect: CGRect, animated: Bool) {
    let shown = bounds.inset(by: adjustedContentInset)
    scroll(
      by: CGPoint(
        x: min(rect.minX - shown.minX, max(rect.maxX - shown.maxX, 0)),
        y: min(rect.minY - shown.minY, max(rect.maxY - shown.maxY, 0))))
  }

  open override func layoutSubviews() { followInsets() }

  /// As far as its content lets it.
  func scroll(by shift: CGPoint) {
    let insets = adjustedContentInset
    contentOffset = CGPoint(
      x: max(min(contentOffset.x + shift.x, contentSize.width + insets.right - bounds.width), -insets.left),
      y: max(min(contentOffset.y + shift.y, contentSize.height + insets.bottom - bounds.height), -insets.top))
  }

  /// How far its content has gone under its top inset, and whether any lies under its bottom one.
  package var scrolledEdges: (offset: CGFloat, hasMoreBelow: Bool) {
    let insets = adjustedContentInset
    return (max(contentOffset.y + insets.top, 0), contentSize.height > bounds.maxY - insets.bottom + 1)
  }

  override var insetsForSubviews: UIEdgeInsets {
    let taken = takenSafeArea
    let whole = safeAreaInsets
    return contentInsetAdjustmentBehavior == .never
      ? whole : UIEdgeInsets(left: whole.left - taken.left, right: whole.right - taken.right)
  }

  var scrollsDown: Bool { alwaysBounceVertical || contentSize.height > bounds.height - safeAreaInsets.down }

  /// The part of the safe area's insets that it adds to its content's.
  private var takenSafeArea: UIEdgeInsets {
    let behavior = contentInsetAdjustmentBehavior
    guard behavior != .never else { return .zero }
    let safe = safeAreaInsets
    let isUnderBars = behavior == .automatic && ancestry.contains { $0.controller?.navigationController != nil }
    let down = behavior == .always || isUnderBars || scrollsDown
    let across = behavior == .always || alwaysBounceHorizontal || contentSize.width > bounds.width
    return UIEdgeInsets(
      top: down ? safe.top : 0, left: across ? safe.left : 0, bottom: down ? safe.bottom : 0,
      right: across ? safe.right : 0)
  }

  /// Content that is at its start stays there.
  func followInsets() {
    let old = knownInsets
    knownInsets = adjustedContentInset
    if contentOffset.x == -old.left { contentOffset.x = -knownInsets.left }
    if contentOffset.y == -old.top { contentOffset.y = -knownInsets.top }
  }

  private func allowed(zoom: CGFloat) -> CGFloat { min(max(zoom, minimumZoomScale), maximumZoomScale) }

  private func applyZoom() {
    guard let view = anyDelegate?.viewForZooming(in: self) else { return }
    let scale = allowed(zoom: zoomScale)
    view.transform = CGAffineTransform(scaleX: scale, y: scale)
    view.center = CGPoint(x: view.frame.width / 2, y: view.frame.height / 2)
    contentSize = view.frame.size
  }
}

// Swift lets no subclass change the type of a property that can be set. So `delegate` comes from extensions of a protocol, and
// the most specific is chosen.

@MainActor @preconcurrency public protocol _Scrolling: AnyObject {}

extension UIScrollView: _Scrolling {}

extension _Scrolling where Self: UIScrollView {
  public var delegate: (any UIScrollViewDelegate)? {
    get { anyDelegate }
    set { anyDelegate = newValue }
  }
}
