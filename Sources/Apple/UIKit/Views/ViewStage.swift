package import Lamina
import LaminaRuntime
import Observation

/// Shows a view or a controller in a picture that something else lays out. It takes that through appearing, layout,
/// changes of traits and of the safe area, and disappearing.
@MainActor package final class ViewStage {
  package let view: UIView
  /// A view does not keep its controller alive.
  private let controller: UIViewController?
  private let container = StageView()

  package init(_ view: UIView) {
    self.view = view
    controller = nil
  }

  package init(_ controller: UIViewController) {
    view = controller.view
    self.controller = controller
  }

  /// Gives the view its traits and its tint. Nil is the app's accent.
  package func inherit(_ traits: UITraitCollection, tint: UIColor?) {
    container.traits = traits
    container.tintColor = tint
    container.updateTraits()
  }

  /// What a controller within it presents. It can be observed.
  package var presented: UIViewController? { container.presentation.controller }

  /// The size that the view takes of an offer. A length is nil if the view has no wish for it, or no offer was made.
  package func size(offeredWidth width: Double?, height: Double?) -> (width: Double?, height: Double?) {
    container.traits.whileCurrent {
      guard controller == nil, view.usesConstraints else {
        view.wrappingWidth = nil
        return (length(along: .horizontal, offered: width), length(along: .vertical, offered: height))
      }
      // An offer is stronger than a view's usual hugging, and weaker than its resistance.
      let size = view.systemLayoutSizeFitting(
        CGSize(width: width ?? 0, height: height ?? 0),
        withHorizontalFittingPriority: width == nil ? .fittingSizeLevel : .sceneSizeStayPut,
        verticalFittingPriority: height == nil ? .fittingSizeLevel : .sceneSizeStayPut)
      return (size.width, size.height)
    }
  }

  private func length(along axis: NSLayoutConstraint.Axis, offered offer: Double?) -> Double? {
    let own: Double = axis == .horizontal ? view.intrinsicContentSize.width : view.intrinsicContentSize.height
    guard own >= 0 else { return nil }
    guard let offer else { return own }
    let priority =
      offer > own ? view.contentHuggingPriority(for: axis) : view.contentCompressionResistancePriority(for: axis)
    return priority >= .defaultHigh ? own : offer
  }

  /// The view as it shows now. The first call makes it appear.
  ///
  /// - Parameters:
  ///   - frame: Where it lies, in the window's points.
  ///   - safeArea: The part of the window that nothing covers. Nil for the device's.
  package func layer(in frame: Rect, safeArea: Rect? = nil) -> Layer {
    let isAppearing = view.superview !== container
    let isResized = container.bounds.size != CGSize(frame.size)
    UIView.performWithoutAnimation {
      container.place(in: CGRect(frame), safeArea: safeArea.map { CGRect($0) })
      view.bounds.size = container.bounds.size
      let anchor = view.layer.anchorPoint
      if isAppearing || isResized { view.center = CGPoint(x: anchor.x * frame.width, y: anchor.y * frame.height) }
    }
    if isAppearing { container.traits.performAsCurrent { container.addSubview(view) } }
    container.layoutIfNeeded()
    return container.layer.presented(at: CACurrentMediaTime())
  }

  package func disappear() {
    if view.superview === container { view.removeFromSuperview() }
  }
}

/// It stands for all that lies between a staged view and the window.
final class StageView: UIView {
  @Observable final class Presentation {
    var controller: UIViewController?
  }

  let presentation = Presentation()
  var traits = UITraitCollection.current
  private var insets = UIEdgeInsets.zero

  override var window: UIWindow? { .key }
  override var safeAreaInsets: UIEdgeInsets { insets }
  override var inheritedTraits: UITraitCollection { traits }

  func place(in newFrame: CGRect, safeArea: CGRect?) {
    frame = newFrame
    let oldInsets = insets
    if let safeArea {
      insets = UIEdgeInsets(
        top: max(safeArea.minY - newFrame.minY, 0),
        left: max(safeArea.minX - newFrame.minX, 0),
        bottom: max(newFrame.maxY - safeArea.maxY, 0),
        right: max(newFrame.maxX - safeArea.maxX, 0))
    } else {
      insets = UIEdgeInsets.ofDevice.reaching(into: newFrame, of: UIScreen.main.bounds)
    }
    if insets != oldInsets { setNeedsLayoutThroughout() }
  }
}
