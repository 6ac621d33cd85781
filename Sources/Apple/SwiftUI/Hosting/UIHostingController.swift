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
  var root: AnyView

  private lazy var host = Host(
    Modified { [unowned self] context in
      context.elements(ofNew: root.environment(\.traitCollection, traitCollection))
    },
    on: .current)

  init(root: AnyView) {
    self.root = root
    super.init(frame: UIScreen.main.bounds)
    backgroundColor = .systemBackground
    hostedContent = { [unowned self] in refreshed(offering: Proposal(Size(bounds.size)), fits: false).layer }
  }

  required init?(coder: NSCoder) { nil }

  override var intrinsicContentSize: CGSize { CGSize(refreshed(offering: .ideal, fits: true).size) }

  override func sizeThatFits(_ size: CGSize) -> CGSize {
    CGSize(refreshed(offering: Proposal(Size(size)), fits: true).size)
  }

  private func refreshed(offering proposal: Proposal, fits: Bool) -> Host {
    host.proposal = proposal
    host.fits = fits
    host.refresh()
    return host
  }
}
