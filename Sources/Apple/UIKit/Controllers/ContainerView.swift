/// The view of one of the system's controllers that show one child at a time.
final class ContainerView: UIView {
  var arrange: () -> Void = {}
  private(set) weak var shown: UIView?

  override func layoutSubviews() { arrange() }

  /// Its view is loaded and told that it will appear, which may change what the bars show. So they are placed afterwards.
  func show(_ child: UIViewController?) {
    let view = child?.view
    guard view !== shown else { return }
    shown?.removeFromSuperview()
    shown = view
    view?.autoresizingMask = []
    if let view { hold(view, at: bounds, isBehind: true) }
  }

  /// The child's view lies under the bars, unless it says otherwise.
  func place(_ child: UIViewController?, under bars: UIEdgeInsets, areOpaque: Bool) {
    guard let child, let view = shown else { return }
    let edges = areOpaque && !child.extendedLayoutIncludesOpaqueBars ? [] : child.edgesForExtendedLayout
    let safe = safeAreaInsets
    let outside = UIEdgeInsets(
      top: bars.top > 0 && !edges.contains(.top) ? safe.top + bars.top : 0,
      bottom: bars.bottom > 0 && !edges.contains(.bottom) ? safe.bottom + bars.bottom : 0)
    child.barInsets = UIEdgeInsets(top: outside.top > 0 ? 0 : bars.top, bottom: outside.bottom > 0 ? 0 : bars.bottom)
    view.untransformedFrame = bounds.inset(by: outside)
  }
}

extension UIViewController {
  func setChildren(_ wanted: [UIViewController]) {
    for old in children where !wanted.contains(old) {
      old.willMove(toParent: nil)
      old.removeFromParent()
    }
    for new in wanted where new.parent !== self {
      addChild(new)
      new.didMove(toParent: self)
    }
    viewIfLoaded?.setNeedsLayout()
  }

  /// `arrange` is called for each layout.
  func loadContainer(arrange: @escaping (ContainerView) -> Void) {
    let container = ContainerView(frame: UIScreen.main.bounds)
    container.arrange = { [unowned container] in arrange(container) }
    view = container
  }
}
