public struct UIHostingControllerSizingOptions: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let preferredContentSize = Self(rawValue: 1 << 0)
  public static let intrinsicContentSize = Self(rawValue: 1 << 1)
}

open class UIHostingController<Content: View>: UIViewController {
  public var rootView: Content {
    didSet { (viewIfLoaded as? HostingView)?.root = AnyView(rootView) }
  }

  /// Its view always has an intrinsic size.
  public var sizingOptions: UIHostingControllerSizingOptions = []

  public init(rootView: Content) {
    self.rootView = rootView
    super.init(nibName: nil, bundle: nil)
  }

  public required init?(coder: NSCoder) { nil }

  open override func loadView() {
    view = HostingView(root: AnyView(rootView))
    view.backgroundColor = .systemBackground
  }

  /// The size that the root view takes when it is offered `size`.
  public func sizeThatFits(in size: CGSize) -> CGSize { view.sizeThatFits(size) }
}

/// It holds the root itself, since programs often keep the view and let go of its controller.
class HostingView: UIView, DrawnBySwiftUI {
  var root: AnyView {
    didSet {
      (face as? HostedFace)?.hosted.content = root
      invalidateIntrinsicContentSize()
    }
  }

  init(root: AnyView) {
    self.root = root
    super.init(frame: UIScreen.main.bounds)
  }

  required init?(coder: NSCoder) { nil }

  override var intrinsicContentSize: CGSize { face?.size(offering: wrappingWidth) ?? .zero }
  override func sizeThatFits(_ size: CGSize) -> CGSize {
    (face as? HostedFace)?.size(for: ProposedViewSize(size)) ?? .zero
  }

  func makeFace() -> any ViewFace { HostedFace(hosting: root, in: self) }
}
