internal import Lamina
import LaminaRuntime

/// Answers for a view when its layer asks, with the view's traits as the current ones.
final class ViewBacking: LayerOwner {
  private(set) weak var view: UIView?

  init(_ view: UIView) { self.view = view }

  func layOut() {
    withView { view in
      if view.safeAreaInsets != view.knownSafeArea {
        view.knownSafeArea = view.safeAreaInsets
        view.safeAreaInsetsDidChange()
        view.controller?.viewSafeAreaInsetsDidChange()
      }
      view.controller?.prepareForLayout()
      view.solveConstraints()
      view.layoutSubviews()
      if view.autoLayout.needsSolving { view.solveConstraints() }
      view.controller?.viewDidLayoutSubviews()
      if view.autoLayout.needsSolving { view.solveConstraints() }
      view.setNeedsDisplay()
    }
  }

  func draw(in context: CGContext) {
    context.whileCurrent { withView { $0.draw($0.bounds) } }
  }

  func content() -> Layer? {
    withView { view in
      view.warnOfConflicts()
      return view.content()
    }
  }

  @discardableResult private func withView<Value>(_ work: @MainActor (UIView) -> Value?) -> Value? {
    guard let view else { return nil }
    return onMainActor(view) { view in view.traitCollection.whileCurrent { work(view) } }
  }
}
