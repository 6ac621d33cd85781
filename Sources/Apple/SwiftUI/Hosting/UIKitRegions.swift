internal import Lamina
import LaminaRuntime

/// What a finger can touch among UIKit's views.
@MainActor struct UIKitRegions {
  let root: UIView?
  /// Where the root lies.
  let origin: Point
  /// Nothing else tells that an action has changed a view.
  let afterAction: () -> Void

  func regions(of view: UIView) -> [Region] {
    guard !view.isHidden else { return [] }
    let transform = view.layer.conversion(to: root?.layer).concatenating(
      CGAffineTransform(translationX: origin.x, y: origin.y))
    let frame = Rect(view.bounds.applying(transform))
    var inner = hosted(in: view, transform) + view.subviews.flatMap(regions)
    if view.clipsToBounds { inner = inner.clipped(to: frame) }
    guard let role = role(of: view) else { return inner }
    var region = Region(
      role, frame: frame, label: view.accessibilityLabel ?? words(of: view) ?? (role == .button ? inner.words : nil),
      children: inner)
    region.identifier = view.accessibilityIdentifier
    region.value = view.accessibilityValue
    region.isEnabled = (view as? UIControl)?.isEnabled != false
    if view.ancestry.allSatisfy(\.takesTouches) {
      region.actions.tap = tap(on: view)
      region.actions.scroll = (view as? UIScrollView).flatMap { view in
        view.isScrollEnabled ? { view.scroll(by: CGPoint($0)) } : nil
      }
    }
    return [announcing(region, deeply: false)]
  }

  private func hosted(in view: UIView, _ transform: CGAffineTransform) -> [Region] {
    guard let face = view.face as? HostedFace else { return [] }
    let shifted = transform.translatedBy(x: face.shift.x, y: face.shift.y)
    return face.hosted.output.regions.map { announcing($0, deeply: true) }.applying(ProjectionTransform(shifted).core)
  }

  private func role(of view: UIView) -> Region.Role? {
    if tap(on: view) != nil { return .button }
    if words(of: view) != nil { return .text }
    if view is UIScrollView { return .scrollView }
    return view.accessibilityIdentifier != nil || view.accessibilityLabel != nil ? .group : nil
  }

  private func words(of view: UIView) -> String? {
    let field = (view as? UITextField).flatMap { $0.hasText && !$0.isSecureTextEntry ? $0.text : $0.placeholder }
    return [(view as? UILabel)?.text, (view as? UITextView)?.text, field].compactMap { $0 }.first { !$0.isEmpty }
  }

  private func tap(on view: UIView) -> (() -> Void)? {
    let taps = view.gestureRecognizers?.filter {
      $0.isEnabled && ($0 as? UITapGestureRecognizer)?.numberOfTapsRequired == 1
    }
    if let recognizer = taps?.last {
      return { recognizer.recognize(UITouch(at: CGPoint(x: view.bounds.midX, y: view.bounds.midY), in: view)) }
    }
    if let cell = view as? UITableViewCell, let table = view.superview as? UITableView { return { table.tap(cell) } }
    if let cell = view as? UICollectionViewCell, let collection = view.superview as? UICollectionView {
      return { collection.tap(cell) }
    }
    guard let control = view as? UIControl, control is UIButton || control.face == nil else { return nil }
    return control.tap
  }

  private func announcing(_ region: Region, deeply: Bool) -> Region {
    func announced<Input>(_ action: @escaping (Input) -> Void) -> (Input) -> Void {
      { [afterAction] input in
        afterAction()
        action(input)
      }
    }
    var region = region
    region.actions.tap = region.actions.tap.map { tap in { announced(tap)(()) } }
    region.actions.slide = region.actions.slide.map(announced)
    region.actions.scroll = region.actions.scroll.map(announced)
    if deeply { region.children = region.children.map { announcing($0, deeply: true) } }
    return region
  }
}
