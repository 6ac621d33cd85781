import LaminaRuntime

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
    Primitive { outer in
      guard !phases.isEmpty else { return [] }
      let cycle = outer.stored { Cycle(host: outer.host) }
      if trigger.map({ outer.change(of: $0) != nil }) ?? outer.node.isNew {
        outer.host.actions.append { cycle.start() }
      }
      let phase = phases[cycle.step.value % phases.count]
      var context = outer
      // Only these views are animated, so that animators side by side can share a pass.
      if context.child(.index(0)).change(of: cycle.step.value) != nil {
        context.transaction.animation = animation(phase)
        if trigger == nil || cycle.step.value % phases.count != 0 {
          cycle.advance(after: context.transaction.animation?.logicalDuration ?? 0, on: context.device)
        }
      }
      return context.elements(given: phase) { content(phase) }
    }
  }
}

private final class Cycle {
  let step: Cell<Int>

  /// A phase with no animation lasts for a frame.
  private static let shortestPhase = 1.0 / 60

  init(host: Host) { step = Cell(0, host: host) }

  func start() { step.value += 1 }

  func advance(after delay: Double, on device: Device) {
    device.clock.after(max(delay, Self.shortestPhase)) { [weak step, from = step.value] in
      if step?.value == from { step?.value = from + 1 }
    }
  }
}

public typealias PlaceholderContentView<Value> = AnyView

nonisolated extension View {
  public func phaseAnimator<Phase: Equatable>(
    _ phases: some Sequence<Phase>, @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) -> some View {
    Group { PhaseAnimator(phases, content: { content(AnyView(self), $0) }, animation: animation) }
  }

  public func phaseAnimator<Phase: Equatable>(
    _ phases: some Sequence<Phase>, trigger: some Equatable,
    @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Phase) -> some View,
    animation: @escaping (Phase) -> Animation? = { _ in .default }
  ) -> some View {
    Group { PhaseAnimator(phases, trigger: trigger, content: { content(AnyView(self), $0) }, animation: animation) }
  }
}
