import Combine

nonisolated extension View {
  public func onAppear(perform action: (() -> Void)? = nil) -> some View {
    whenDrawn { context in
      if context.node.isNew, let action { context.host.actions.append(action) }
    }
  }

  public func onDisappear(perform action: (() -> Void)? = nil) -> some View { whenDrawn { $0.node.onRemoval = action } }

  public func task(priority: TaskPriority = .userInitiated, _ action: @escaping @MainActor () async -> Void)
    -> some View
  {
    task(id: 0, priority: priority, action)
  }

  public func task(
    id: some Equatable, priority: TaskPriority = .userInitiated, _ action: @escaping @MainActor () async -> Void
  ) -> some View {
    whenDrawn { context in
      guard context.change(of: id) != nil || context.node.isNew else { return }
      context.host.actions.append { [node = context.node, device = context.device] in
        if !device.clock.isInCharge {
          device.warn("a .task is not waited for in a program that links Swift's libraries statically")
        }
        node.onRemoval?()
        let task = Task { await action() }
        node.onRemoval = task.cancel
      }
    }
  }

  public func onChange<Value: Equatable>(
    of value: Value, initial: Bool = false, _ action: @escaping (_ old: Value, _ new: Value) -> Void
  ) -> some View {
    inContext { context in
      guard let old = context.change(of: value) ?? (initial && context.node.isNew ? value : nil) else { return }
      context.host.actions.append { action(old, value) }
    }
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
      let receiver = context.stored { Receiver<Sender.Output>() }
      receiver.action = action
      // A view that is made anew has a new timer, and that is the one that the program cancels.
      let sender = Sender.self is AnyClass ? publisher as AnyObject : nil
      guard context.node.isNew || sender !== receiver.sender else { return }
      receiver.sender = sender
      context.host.actions.append {
        receiver.subscription = publisher.sink { [weak receiver] in receiver?.action?($0) }
      }
    }
  }

  /// Calls `body` once in each pass that draws the view, with a node that lasts while the view is drawn.
  private func whenDrawn(_ body: @escaping (Context) -> Void) -> Modified {
    Modified { context in
      var isDone = false
      return context.elements(of: self).map { content in
        Wrapper(content, in: context) { site in
          let pieces = content.draw(at: site)
          if !isDone { body(context.child(.index(0))) }
          isDone = true
          return pieces
        }
      }
    }
  }
}

private final class Receiver<Output> {
  var action: ((Output) -> Void)?
  var sender: AnyObject?
  var subscription: AnyCancellable?
}

extension Context {
  /// The value of the last pass, if this one's is different.
  func change<Value: Equatable>(of value: Value) -> Value? {
    let last = stored { Kept(value) }
    defer { last.value = value }
    return last.value == value ? nil : .some(last.value)
  }
}
