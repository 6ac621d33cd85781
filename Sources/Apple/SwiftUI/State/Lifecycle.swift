import Combine
import LaminaRuntime
import LaminaTime

nonisolated extension View {
  public func onAppear(perform action: (() -> Void)? = nil) -> some View {
    reporting { context in
      let appearance = context.stored { Appearance() }
      appearance.onAppear = action
      return appearance
    }
  }

  public func onDisappear(perform action: (() -> Void)? = nil) -> some View {
    reporting { context in
      let appearance = context.stored { Appearance() }
      appearance.onDisappear = action
      return appearance
    }
  }

  public func task(priority: TaskPriority = .userInitiated, _ action: @escaping @MainActor () async -> Void)
    -> some View
  {
    task(id: 0, priority: priority, action)
  }

  public func task(
    id: some Equatable, priority: TaskPriority = .userInitiated, _ action: @escaping @MainActor () async -> Void
  ) -> some View {
    reporting { context in
      let running = context.stored { Kept<Task<Void, Never>?>(nil) }
      let appearance = context.stored { Appearance() }
      appearance.onDisappear = { running.value?.cancel() }
      appearance.onAppear = { [device = context.device] in
        if !device.clock.isInCharge {
          device.warn("a .task is not waited for in a program that links Swift's libraries statically")
        }
        running.value?.cancel()
        running.value = Task(priority: priority) { await action() }
      }
      if context.change(of: id) != nil, appearance.isShown {
        context.afterPass { if appearance.isShown { appearance.onAppear?() } }
      }
      return appearance
    }
  }

  public func onChange<Value: Equatable>(
    of value: Value, initial: Bool = false, _ action: @escaping (_ old: Value, _ new: Value) -> Void
  ) -> some View {
    inContext { if !$0.inputs.isDormant { $0.watch(value, initial: initial, action) } }
  }

  public func onChange(of value: some Equatable, initial: Bool = false, _ action: @escaping () -> Void) -> some View {
    onChange(of: value, initial: initial) { _, _ in action() }
  }

  public func onChange<Value: Equatable>(of value: Value, perform action: @escaping (Value) -> Void) -> some View {
    onChange(of: value, initial: false) { action($1) }
  }

  public func onReceive<Sender: Publisher>(_ publisher: Sender, perform action: @escaping (Sender.Output) -> Void)
    -> some View where Sender.Failure == Never
  {
    inContext { context in
      guard !context.inputs.isDormant else { return }
      let receiver = context.stored { Receiver<Sender>() }
      receiver.action = action
      if receiver.adopt(publisher, revision: context.inputs.revision) { context.afterPass(receiver.subscribe) }
    }
  }
}

extension Context {
  /// Tells of each new value once its pass is over, so that those of the pass's early rounds are never heard of.
  func watch<Value: Equatable>(_ value: Value, initial: Bool, _ action: @escaping (Value, Value) -> Void) {
    let watcher = stored { ValueWatcher(value, tellsOfFirst: initial) }
    watcher.latest = value
    watcher.action = action
    if watcher.told != value { afterPass(watcher.tell) }
  }
}

private final class ValueWatcher<Value: Equatable> {
  var latest: Value
  var action: (Value, Value) -> Void = { _, _ in }
  private(set) var told: Value?
  private let tellsOfFirst: Bool

  init(_ value: Value, tellsOfFirst: Bool) {
    latest = value
    self.tellsOfFirst = tellsOfFirst
  }

  func tell() {
    let old = told
    told = latest
    if let old {
      if old != latest { action(old, latest) }
    } else if tellsOfFirst {
      action(latest, latest)
    }
  }
}

private final class Receiver<Sender: Publisher> where Sender.Failure == Never {
  var action: ((Sender.Output) -> Void)?
  private var publisher: Sender?
  private var revision: Int?
  private var subscription: AnyCancellable?

  /// Tells whether it is another publisher than the last.
  func adopt(_ new: Sender, revision: Int) -> Bool {
    defer { self.revision = revision }
    if let publisher, revision == self.revision || isSame(publisher, new, closuresCount: false) { return false }
    publisher = new
    return true
  }

  func subscribe() { subscription = publisher?.sink { [weak self] in self?.action?($0) } }
}
