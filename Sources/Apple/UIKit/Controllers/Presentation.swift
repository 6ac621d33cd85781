import LaminaRuntime

public enum UIModalPresentationStyle: Sendable {
  case automatic, fullScreen, pageSheet, formSheet, currentContext, custom, overFullScreen, overCurrentContext, popover,
    none
}

public enum UIModalTransitionStyle: Sendable { case coverVertical, flipHorizontal, crossDissolve, partialCurl }

@MainActor @preconcurrency public protocol UIAdaptivePresentationControllerDelegate: AnyObject {}
public protocol UISheetPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}
public protocol UIPopoverPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}

@MainActor @preconcurrency open class UIPresentationController: NSObject {
  open weak var delegate: (any UIAdaptivePresentationControllerDelegate)?
}

public final class UISheetPresentationController: UIPresentationController {
  public struct Detent: Sendable {
    public enum Identifier: Sendable { case medium, large }
    public struct ResolutionContext { public let maximumDetentValue: CGFloat }

    package let identifier: Identifier?
    package var height: CGFloat?

    public static func medium() -> Self { Self(identifier: .medium) }
    public static func large() -> Self { Self(identifier: .large) }

    public static func custom(resolver: (ResolutionContext) -> CGFloat?) -> Self {
      let room = UIScreen.main.bounds.inset(by: .ofDevice).height - Theme.current.sheet.gapAbove
      return Self(identifier: nil, height: resolver(ResolutionContext(maximumDetentValue: room)))
    }
  }

  public var detents = [Detent.large()]
  public var selectedDetentIdentifier: Detent.Identifier?
  public var prefersGrabberVisible = false
  public var preferredCornerRadius: CGFloat?
  public var prefersScrollingExpandsWhenScrolledToEdge = true
}

/// A popover is shown as a sheet, as on a phone.
public final class UIPopoverPresentationController: UIPresentationController {
  public var sourceView: UIView?
  public var sourceRect = CGRect.null
  public var barButtonItem: UIBarButtonItem?
}

@MainActor struct PresentationState {
  var presented: UIViewController?
  weak var presenter: UIViewController?
  let sheet = UISheetPresentationController()
}

extension UIViewController {
  public var presentedViewController: UIViewController? { outermost.presentation.presented }
  public var presentingViewController: UIViewController? { outermost.presentation.presenter }
  public var presentationController: UIPresentationController? { presentation.sheet }
  public var sheetPresentationController: UISheetPresentationController? { presentation.sheet }
  public var popoverPresentationController: UIPopoverPresentationController? {
    modalPresentationStyle == .popover ? .init() : nil
  }

  var outermost: UIViewController { parent?.outermost ?? self }

  /// It shows what this one presents, over its whole window.
  private var stage: StageView? { viewIfLoaded?.ancestry.last as? StageView }

  func beginPresenting(_ controller: UIViewController, completion: (() -> Void)?) {
    guard let stage, presentation.presented == nil else {
      let reason = stage == nil ? "is not on the screen" : "presents another already"
      return Device.current.warn("a \(type(of: controller)) is not presented, since the \(type(of: self)) \(reason)")
    }
    presentation.presented = controller
    controller.presentation.presenter = self
    stage.presentation.controller = controller
    if let completion { Device.current.clock.after(0, completion) }
  }

  func endPresenting(completion: (() -> Void)?) {
    presentation.presented?.presentation.presenter = nil
    presentation.presented = nil
    stage?.presentation.controller = nil
    if let completion { Device.current.clock.after(0, completion) }
  }
}
