internal import Lamina
internal import LaminaLayout
import LaminaRuntime

/// SwiftUI's views within one of UIKit's.
@MainActor final class HostedFace: ViewFace {
  let hosted: Window
  private unowned let view: UIView
  /// Nothing tells when a control changes, so this is asked each time. Nil for a program's own views.
  private let content: (() -> AnyView)?
  /// How far its background reaches out of the view.
  private let outset: () -> UIEdgeInsets
  private var hostedTraits: UITraitCollection?

  init(hosting root: AnyView, in view: UIView) {
    hosted = Window(root, on: .current)
    self.view = view
    content = nil
    outset = { .zero }
  }

  init<Control: UIView>(
    of control: Control, reaching outset: @escaping (Control) -> UIEdgeInsets = { _ in .zero },
    @ViewBuilder _ content: @escaping (Control) -> some View
  ) {
    hosted = Window(EmptyView(), on: .current)
    view = control
    self.outset = { [unowned control] in outset(control) }
    self.content = { [unowned control] in
      let dressed = content(control)
        .accentColor(control.tintColor == .tintColor ? nil : Color(control.tintColor))
        .disabled((control as? UIControl)?.isEnabled == false)
      return AnyView(dressed)
    }
  }

  var wrapsText: Bool { content == nil }

  /// From the window's points to the view's.
  var shift: Point { Point(-outset().left, -outset().top) }

  func size(offering width: CGFloat?) -> CGSize { size(for: ProposedViewSize(width: width, height: nil)) }

  func size(for proposal: ProposedViewSize) -> CGSize {
    update()
    return CGSize(hosted.sizeOfContent(for: proposal.core))
  }

  func layer() -> Layer {
    update()
    let outset = outset()
    let own = content == nil ? view.safeAreaInsets : outset
    hosted.safeArea = Insets(top: own.top, right: own.right, bottom: own.bottom, left: own.left)
    hosted.proposal = Proposal(
      Size(
        width: view.bounds.width + outset.left + outset.right, height: view.bounds.height + outset.top + outset.bottom))
    let place = view.convert(view.bounds.origin, to: nil)
    hosted.originOnScreen = view.bounds.size == UIScreen.main.bounds.size ? nil : Point(place) + shift
    hosted.host.refresh()
    return hosted.layer.applying(Transform2D(translation: shift))
  }

  private func update() {
    if let content { hosted.content = content() }
    guard hostedTraits != view.traitCollection else { return }
    hostedTraits = view.traitCollection
    hosted.environment.traitCollection = view.traitCollection
  }
}
