import LaminaRuntime
import LaminaTime

nonisolated public struct PhaseAnimator<Phase: Equatable, Content: View>: View {
  private let phases: [Phase]
  /// Nil cycles without end.
  private var trigger: (any Equatable)?
  private let content: (Phase) -> Content
  private let animation: (Phase) -> Animation?

  public init(
    _ phases: some Sequence<Phase>, @ViewBuilder content: @escaping (Phase) -> Content,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) {
    self.phases = Array(phases)
    self.content = content
    self.animation = animation
  }

  public init(
    _ phases: some Sequence<Phase>, trigger: some Equatable, @ViewBuilder content: @escaping (Phase) -> Content,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) {
    self.init(phases, content: content, animation: animation)
    self.trigger = trigger
  }

  public var body: some View {
    Primitive { context in
      guard !phases.isEmpty else { return [] }
      let cycle = context.stored { Cycle(startingAtOnce: trigger == nil, in: context) }
      if let trigger, context.change(of: trigger) != nil { context.afterPass(cycle.start) }

      let step = cycle.step.value
      let phase = phases[step % phases.count]
      if context.child("step").change(of: step) != nil {
        let animation = animation(phase)
        let recurs = trigger == nil
        // Only these views are animated, so that animators side by side can share a pass.
        context.node.adjustment = TransactionAdjustment(pass: context.host.pass) {
          $0.animation = animation
          $0.recurs = recurs
        }
        if recurs || !step.isMultiple(of: phases.count) {
          cycle.advance(after: animation?.logicalDuration ?? 0, recurs: recurs, on: context.device.clock)
        }
      }
      return context.elements(given: phase) { content(phase) }
    }
  }
}

private final class Cycle {
  let step = Cell(0)

  /// A phase with no animation lasts for a frame.
  private static let shortestPhase = 1.0 / 60

  init(startingAtOnce: Bool, in context: Context) {
    if startingAtOnce { context.afterPass(start) }
  }

  func start() { step.value += 1 }

  func advance(after delay: Double, recurs: Bool, on clock: PictureClock) {
    clock.after(max(delay, Self.shortestPhase), recurs: recurs) { [weak step, from = step.value] in
      if step?.value == from { step?.value = from + 1 }
    }
  }
}

nonisolated extension View {
  public func phaseAnimator<Phase: Equatable>(
    _ phases: some Sequence<Phase>, @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) -> some View {
    animated { [phases = Array(phases)] view in
      PhaseAnimator(phases, content: { content(view, $0) }, animation: animation)
    }
  }

  public func phaseAnimator<Phase: Equatable>(
    _ phases: some Sequence<Phase>, trigger: some Equatable,
    @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) -> some View {
    animated { [phases = Array(phases)] view in
      PhaseAnimator(phases, trigger: trigger, content: { content(view, $0) }, animation: animation)
    }
  }
}
