internal import Lamina
internal import LaminaLayout
import LaminaRuntime

/// A UIKit object among SwiftUI's views. It is made once, and updated after each change of state.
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
      return [traits.whileCurrent { element(in: context, traits: traits) }]
    }
  }

  private func element(in context: Context, traits: UITraitCollection) -> Element {
    let coordinator = context.stored { Kept(self.coordinator()) }.value
    let given = given(coordinator, context.transaction, context.environment)
    let object = context.stored { Kept(make(given)) }.value
    let stage = context.stored { self.stage(object) }
    let tint = context.environment.uiTint
    onMainActor(stage) { $0.inherit(traits, tint: tint) }
    if context.node.isNew || context.host.followsChange { update(object, given) }
    context.node.onRemoval = {
      onMainActor(stage) { $0.disappear() }
      dismantle(object, coordinator)
    }
    return Leaf(in: context) { proposal in
      if let own = size(ProposedViewSize(proposal), object, given) { return Size(own) }
      return onMainActor(stage) { $0.size(for: proposal) }
    } draw: { frame in
      [Piece(onMainActor(stage) { $0.layer(in: frame) })]
    }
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
    return Size(
      width: length(along: .horizontal, offered: proposal.width) ?? offered.width,
      height: length(along: .vertical, offered: proposal.height) ?? offered.height)
  }
}
