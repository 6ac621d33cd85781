internal import Lamina
import LaminaRuntime

/// What a finger can touch among UIKit's views, and what VoiceOver would meet. UIKit itself says which view is hit.
@MainActor final class UIKitRegions {
  private let root: UIView
  /// Where the root lies.
  private let origin: Point
  /// Each view is asked about the same point.
  private var lastHit: (point: Point, view: UIView?)?
  /// What the SwiftUI within the views presents.
  private(set) var overlays: [Overlay] = []

  init(root: UIView, at origin: Point) {
    self.root = root
    self.origin = origin
  }

  func regions(of view: UIView) -> [Region] {
    guard !view.isHidden, view.alpha > 0 else { return [] }
    let frame = Rect(view.convert(view.bounds, to: root).offsetBy(dx: origin.x, dy: origin.y))
    var inner = hosted(in: view) + view.subviews.flatMap(regions)
    if view.clipsToBounds { inner = inner.carried(in: frame) { $0.body = .clip } }
    if view.isAccessibilityElement || view.accessibilityElementsHidden { inner.changeAll { $0.isHidden = true } }

    var region = Region(role(of: view), frame: frame, body: .solid, children: inner)
    region.outline = { [self] in hit(at: $0) === view }
    region.actions.listener = { [self] spaces in
      guard let touched = lastHit?.view else { return [] }
      let toLayout = spaces().toLayout
      return TouchLanding(on: touched, within: root) { [origin] in toLayout.project($0) - origin }.recognizers(of: view)
    }
    describe(view, in: &region)
    return [region]
  }

  private func hit(at point: Point) -> UIView? {
    if let lastHit, lastHit.point == point { return lastHit.view }
    let view = root.subviews.reversed().lazy.compactMap { [self] in
      $0.hitTest(root.convert(CGPoint(point - origin), to: $0), with: nil)
    }.first
    lastHit = (point, view)
    return view
  }

  private func hosted(in view: UIView) -> [Region] {
    guard let face = view.face as? HostedFace else { return [] }
    overlays += face.hosted.output.preferences.all(Overlay.self)
    let transform = view.layer.conversion(to: root.layer).after(Transform2D(translation: face.shift))
    return face.hosted.output.regions.applying(transform.concatenating(Transform2D(translation: origin))).carried(
      in: .zero
    ) {
      $0.body = .gate
      $0.outline = { [self] in hit(at: $0) === view }
    }
  }

  private func role(of view: UIView) -> Region.Role? {
    switch view {
    case _ where view.accessibilityTraits.contains(.button): .button
    case _ where view.accessibilityTraits.contains(.header): .heading
    case is UITextField: .textField
    case let text as UITextView: text.isEditable ? .textField : .text
    case let label as UILabel: label.text?.isEmpty == false ? .text : nil
    case is UIImageView: .image
    case is UIScrollView: .scrollView
    case is UITableViewCell, is UICollectionViewCell: .row
    case is UIControl where view is UIButton || view.face == nil: .button
    default: view.accessibilityIdentifier == nil && view.accessibilityLabel == nil ? nil : .group
    }
  }

  private func describe(_ view: UIView, in region: inout Region) {
    region.identifier = view.accessibilityIdentifier
    region.hint = view.accessibilityHint
    region.isModal = view.accessibilityViewIsModal
    region.isEnabled = (view as? UIControl)?.isEnabled != false
    region.isSelected = (view as? UIControl)?.isSelected == true || view.accessibilityTraits.contains(.selected)
    switch view {
    case let field as UITextField:
      region.placeholder = field.placeholder
      region.label = field.placeholder
      region.value = field.isSecureTextEntry ? String(repeating: "•", count: field.text?.count ?? 0) : field.text
    case let text as UITextView:
      if text.isEditable { region.value = text.text } else { region.label = text.text }
    case let label as UILabel:
      region.label = label.text
    case let image as UIImageView:
      region.label = image.image?.source.name
    default:
      if region.role == .button { region.label = region.children.words }
    }
    region.label = view.accessibilityLabel ?? region.label
    region.value = view.accessibilityValue ?? region.value
    addActions(of: view, to: &region)
  }

  private func addActions(of view: UIView, to region: inout Region) {
    region.actions.scroller = (view as? UIScrollView)?.preparedScroller
    if view.isFirstResponder, let input = view as? any UIKeyInput {
      region.actions.type = {
        if $0 == UserStep.backspace { input.deleteBackward() } else { input.insertText(String($0)) }
      }
    }
    if let stack = view.next as? UINavigationController, stack.viewControllers.count > 1 {
      let direction: LayoutDirection =
        view.effectiveUserInterfaceLayoutDirection == .rightToLeft ? .rightToLeft : .leftToRight
      region.children = region.children.carried(in: region.frame) {
        $0.onBack(
          { stack.popViewController(animated: true) },
          bySwipe: stack.interactivePopGestureRecognizer?.isEnabled == true, in: direction)
      }
    }
  }
}
