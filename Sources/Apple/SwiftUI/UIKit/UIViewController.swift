internal import Lamina
internal import LaminaLayout
import LaminaRuntime

@MainActor @preconcurrency open class UIViewController: NSObject {
  public private(set) var viewIfLoaded: UIView?
  public private(set) var children: [UIViewController] = []
  public private(set) weak var parent: UIViewController?
  open var title: String?
  open var preferredContentSize = CGSize.zero

  public init(nibName: String?, bundle: Bundle?) {
    if let nibName { Device.current.warn(notDrawn: "the nib \(nibName.quoted)") }
  }

  public convenience override init() { self.init(nibName: nil, bundle: nil) }
  public required init?(coder: NSCoder) { nil }

  // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
  open var view: UIView! {
    get {
      loadViewIfNeeded()
      return viewIfLoaded
    }
    set {
      viewIfLoaded = newValue
      newValue?.controller = self
    }
  }

  open var isViewLoaded: Bool { viewIfLoaded != nil }

  open func loadView() { view = UIView(frame: UIScreen.main.bounds) }

  open func loadViewIfNeeded() {
    guard viewIfLoaded == nil else { return }
    loadView()
    viewDidLoad()
  }

  open func addChild(_ child: UIViewController) {
    child.removeFromParent()
    children.append(child)
    child.parent = self
  }

  open func removeFromParent() {
    parent?.children.removeAll { $0 === self }
    parent = nil
  }

  // For subclasses.
  open func viewDidLoad() {}
  open func viewWillAppear(_ animated: Bool) {}
  open func viewDidAppear(_ animated: Bool) {}
  open func viewWillDisappear(_ animated: Bool) {}
  open func viewDidDisappear(_ animated: Bool) {}
  open func viewWillLayoutSubviews() {}
  open func viewDidLayoutSubviews() {}
  open func willMove(toParent parent: UIViewController?) {}
  open func didMove(toParent parent: UIViewController?) {}
  open func didReceiveMemoryWarning() {}

  /// It, and all that it contains.
  var family: [UIViewController] { [self] + children.flatMap(\.family) }
}

open class UIHostingController<Content: View>: UIViewController {
  public var rootView: Content

  public init(rootView: Content) {
    self.rootView = rootView
    super.init(nibName: nil, bundle: nil)
  }

  public required init?(coder: NSCoder) { nil }

  open override func loadView() {
    view = HostingView(frame: UIScreen.main.bounds)
    view.backgroundColor = .systemBackground
    (view.layer as? HostingLayer)?.host = Host(
      Modified { [unowned self] in $0.elements(ofNew: rootView) }, on: .current)
  }
}

private final class HostingView: UIView {
  override class var layerClass: AnyClass { HostingLayer.self }
}

private final class HostingLayer: CALayer {
  var host: Host?

  override func ownContent() -> Layer? {
    host?.proposal = Proposal(Size(bounds.size))
    host?.refresh()
    return host?.layer
  }
}
