import LaminaRuntime

public enum UIModalPresentationStyle: Sendable {
  case automatic, fullScreen, pageSheet, formSheet, currentContext, custom, overFullScreen, overCurrentContext, popover,
    none
}

public enum UIModalTransitionStyle: Sendable { case coverVertical, flipHorizontal, crossDissolve, partialCurl }

@MainActor @preconcurrency public protocol UIAdaptivePresentationControllerDelegate: AnyObject {
  func presentationControllerShouldDismiss(_ presentationController: UIPresentationController) -> Bool
  func presentationControllerWillDismiss(_ presentationController: UIPresentationController)
  func presentationControllerDidDismiss(_ presentationController: UIPresentationController)
}

extension UIAdaptivePresentationControllerDelegate {
  public func presentationControllerShouldDismiss(_: UIPresentationController) -> Bool { true }
  public func presentationControllerWillDismiss(_: UIPresentationController) {}
  public func presentationControllerDidDismiss(_: UIPresentationController) {}
}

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
  /// As its latest coming or going asked.
  var isAnimated = true
}

extension UIViewController {
  public var presentedViewController: UIViewController? { outermost.presentation.presented }
  public var presentingViewController: UIViewController? { outermost.presentation.presenter }
  public var presentationController: UIPresentationController? { presentation.sheet }
  public var sheetPresentationController: UISheetPresentationController? { presentation.sheet }
  public var popoverPresentationController: UIPopoverPresentationController? {
    modalPresentationStyle == .popover ? .init() : nil
  }

  package var isPresentedWithAnimation: Bool { presentation.isAnimated }

  /// The user sends it away.
  package func leaveByHand() {
    let sheet = presentation.sheet
    guard sheet.delegate?.presentationControllerShouldDismiss(sheet) != false else { return }
    sheet.delegate?.presentationControllerWillDismiss(sheet)
    dismiss(animated: true) { sheet.delegate?.presentationControllerDidDismiss(sheet) }
  }

  var outermost: UIViewController { parent?.outermost ?? self }

  /// It shows what this one presents, over its whole window.
  private var stage: StageView? { viewIfLoaded?.ancestry.last as? StageView }

  func beginPresenting(_ controller: UIViewController, animated: Bool, completion: (() -> Void)?) {
    guard let stage, presentation.presented == nil else {
      let reason = stage == nil ? "is not on the screen" : "presents another already"
      return Device.current.warn("a \(type(of: controller)) is not presented, since the \(type(of: self)) \(reason)")
    }
    if animated, [.flipHorizontal, .partialCurl].contains(controller.modalTransitionStyle) {
      unsupported("flips and curls of a presentation", instead: "it slides up")
    }
    if controller.modalPresentationStyle == .popover, traitCollection.horizontalSizeClass == .regular {
      unsupported("UIKit's popovers on an iPad", instead: "they are sheets")
    }
    presentation.presented = controller
    controller.presentation.isAnimated = animated
    controller.presentation.presenter = self
    stage.presentation.controller = controller
    if let completion { Device.current.clock.after(0, completion) }
  }

  func endPresenting(animated: Bool, completion: (() -> Void)?) {
    presentation.presented?.presentation.isAnimated = animated
    presentation.presented?.presentation.presenter = nil
    presentation.presented = nil
    stage?.presentation.controller = nil
    if let completion { Device.current.clock.after(0, completion) }
  }
}
