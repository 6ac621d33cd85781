internal import Lamina
internal import LaminaLayout
import LaminaRuntime

open class UIHostingController<Content: View>: UIViewController {
  public var rootView: Content {
    didSet { (viewIfLoaded as? HostingView)?.root = AnyView(rootView) }
  }

  public init(rootView: Content) {
    self.rootView = rootView
    super.init(nibName: nil, bundle: nil)
  }

  public required init?(coder: NSCoder) { nil }

  open override func loadView() { view = HostingView(root: AnyView(rootView)) }

  /// The size that the root view takes when it is offered `size`.
  public func sizeThatFits(in size: CGSize) -> CGSize { view.sizeThatFits(size) }
}

/// It holds the root itself, since programs often keep the view and let go of its controller.
private final class HostingView: UIView {
  private let hosted: Window
  private var hostedTraits: UITraitCollection?

  var root: AnyView {
    get { hosted.content }
    set { hosted.content = newValue }
  }

  init(root: AnyView) {
    hosted = Window(root, on: .current)
    super.init(frame: UIScreen.main.bounds)
    backgroundColor = .systemBackground
    hostedContent = { [unowned self] in refreshedLayer() }
  }

  required init?(coder: NSCoder) { nil }

  override var intrinsicContentSize: CGSize { size(for: .ideal) }
  override func sizeThatFits(_ size: CGSize) -> CGSize { self.size(for: Proposal(Size(size))) }

  private func size(for proposal: Proposal) -> CGSize {
    handOnTraits()
    return CGSize(hosted.sizeOfContent(for: proposal))
  }

  private func refreshedLayer() -> Layer {
    handOnTraits()
    let insets = safeAreaInsets
    hosted.safeArea = Insets(top: insets.top, right: insets.right, bottom: insets.bottom, left: insets.left)
    hosted.proposal = Proposal(Size(bounds.size))
    hosted.host.refresh()
    return hosted.layer
  }

  private func handOnTraits() {
    guard hostedTraits != traitCollection else { return }
    hostedTraits = traitCollection
    hosted.environment.traitCollection = traitCollection
  }
}
