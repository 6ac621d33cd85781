internal import Lamina
internal import LaminaLayout
import LaminaRuntime

/// A UIKit object among SwiftUI's views. It is made once, and updated when its view or what that has read changes.
nonisolated struct Represented<Object: AnyObject, Coordinator, Given>: View {
  let coordinator: () -> Coordinator
  let given: (Coordinator, Transaction, EnvironmentValues) -> Given
  let make: (Given) -> Object
  var update: (Object, Given) -> Void = { _, _ in }
  var dismantle: (Object, Coordinator) -> Void = { _, _ in }
  let size: (ProposedViewSize, Object, Given) -> CGSize?
  let stage: (Object) -> ViewStage

  var body: some View {
    Primitive { context in
      let traits = context.environment.traitCollection
      return traits.whileCurrent { elements(in: context, traits: traits) }
    }
  }

  private func elements(in context: Context, traits: UITraitCollection) -> [Element] {
    let coordinator = context.stored { Kept(self.coordinator()) }.value
    let given = given(coordinator, context.transaction, context.environment)
    let object = context.stored { Kept(make(given)) }.value
    let stage = context.stored { self.stage(object) }
    let tint = context.environment.uiTint
    onMainActor(stage) { $0.inherit(traits, tint: tint) }
    Reader.observing { update(object, given) }
    _ = context.stored { Farewell(to: context.host) { dismantle(object, coordinator) } }
    let appearance = context.stored { Appearance() }
    appearance.onDisappear = { onMainActor(stage) { $0.disappear() } }

    func measure(_ proposal: Proposal) -> Size {
      size(ProposedViewSize(proposal), object, given).map { Size($0) } ?? onMainActor(stage) { $0.size(for: proposal) }
    }
    let placer = Placer(in: context, size: measure) { frame, site in
      // A program can change any view or layer at any time, and nothing tells of that.
      context.noteUseOfTime()
      if measure(site.proposal).differs(from: frame.size) { Reader.current?.invalidateInPass() }
      let shown = context.shown(frame)
      let safeArea = site.safeArea?.beforeIgnoring ?? site.safeArea?.inner ?? shown
      let layer = onMainActor(stage) { $0.layer(in: shown, safeArea: safeArea) }
      var output = onMainActor(stage) { $0.touchable(at: shown) }
      output.pieces = [Piece(layer)]
      output.preferences.add(appearance)
      if let wish = onMainActor(stage, { $0.statusBarWish }) { output.preferences.add(wish) }
      return output
    }
    guard let presented = Reader.observing({ onMainActor(stage) { $0.presented } }) else { return [placer] }
    return context.child("presenting").elements(ofNew: onMainActor(presented) { $0.presented(over: Existing(placer)) })
  }
}

/// What is to be done once a view has left the tree.
private final class Farewell {
  private let host: Host
  private let action: () -> Void

  init(to host: Host, _ action: @escaping () -> Void) {
    self.host = host
    self.action = action
  }

  deinit { host.actions.append(action) }
}

extension Size {
  /// A length that is negative or no number was laid out as none.
  fileprivate func differs(from laidOut: Size) -> Bool {
    Size(width: width.clamped(0, .infinity), height: height.clamped(0, .infinity)) != laidOut
  }
}

nonisolated extension Represented where Coordinator == Void, Given == Void {
  init(_ make: @escaping () -> Object, size: @escaping (Object) -> CGSize?, stage: @escaping (Object) -> ViewStage) {
    self.init(
      coordinator: {},
      given: { _, _, _ in },
      make: { _ in make() },
      size: { _, object, _ in size(object) },
      stage: stage)
  }
}

extension ViewStage {
  fileprivate func size(for proposal: Proposal) -> Size {
    let offered = proposal.taken()
    let own = size(offeredWidth: proposal.width, height: proposal.height)
    return Size(width: own.width ?? offered.width, height: own.height ?? offered.height)
  }

  fileprivate func touchable(at frame: Rect) -> Output {
    guard let root = view.superview else { return Output() }
    let views = UIKitRegions(root: root, at: frame.origin)
    // SwiftUI's gestures work on a label or an image, which takes no touches itself.
    var output = Output(
      regions: [Region(nil, frame: frame, body: view is UILabel || view is UIImageView ? .solid : [])]
        + views.regions(of: view))
    for overlay in views.overlays { output.preferences.add(overlay) }
    return output
  }

  /// Only an app's own window has a say.
  fileprivate var statusBarWish: StatusBarWish? {
    guard let root = (view as? UIWindow)?.rootViewController else { return nil }
    let top = Array(sequence(first: root, next: \.childForStatusBarStyle).prefix(16)).last ?? root
    return StatusBarWish(
      isHidden: top.prefersStatusBarHidden ? true : nil,
      colorScheme: [.lightContent: .dark, .darkContent: .light][top.preferredStatusBarStyle])
  }
}
