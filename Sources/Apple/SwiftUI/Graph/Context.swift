internal import LaminaLayout
import LaminaRuntime
import LaminaTime

/// All that a view is given from above.
struct Context {
  /// While these stay the same, and nothing that it has read changes, so do a view's elements.
  struct Inputs: Equatable {
    /// Names the run of the body or closure that made the views at hand.
    var revision = 0
    var environment: SharedEnvironment
    /// That of the stack that the view is in, which spacers and dividers follow.
    var stackAxis: LayoutAxis?
    /// Whether a `ForEach` may leave its rows unmade, as a `RowRun`.
    var allowsRuns = false
    /// Whether it has never been shown and may never be. Its traits are needed, but not its containers' content.
    var isDormant = false
  }

  private(set) var node: ViewNode
  var inputs: Inputs

  init(node: ViewNode, environment: EnvironmentValues) {
    self.node = node
    inputs = Inputs(environment: SharedEnvironment(environment))
  }

  var host: Host { node.host }
  var device: Device { host.device }
  var environment: EnvironmentValues { inputs.environment.values }
  var transaction: Transaction { node.transaction }

  func child(_ key: ViewNode.Key) -> Context {
    var context = self
    context.node = node.child(key)
    return context
  }

  func child(for element: Element) -> Context { child(.element(element.identity)) }

  /// A place for views that are made while drawing. They keep their state while they are not drawn.
  func keptChild(_ key: ViewNode.Key) -> Context {
    let context = child(key)
    context.node.isKept = true
    return context
  }

  /// A place that remembers nothing of its last use.
  func newChild(_ key: ViewNode.Key) -> Context {
    node.removeChild(key)
    return child(key)
  }

  /// An object that lives as long as this place in the tree does.
  func stored<Value: AnyObject>(_ make: () -> Value) -> Value { node.stored(make) }

  /// The value that was given here the last time, if this one is different.
  func change<Value: Equatable>(of value: Value) -> Value? {
    let last = stored { Kept(value) }
    defer { last.value = value }
    return last.value == value ? nil : .some(last.value)
  }

  /// The work at hand is to be done again when the clock has moved.
  func noteUseOfTime() { Reader.current?.noteUseOfTime() }

  /// The clock's time, for something that moves with it.
  func movingTime() -> Double {
    noteUseOfTime()
    return device.clock.now
  }

  /// Runs the program's code once the pass is over.
  func afterPass(_ action: @escaping () -> Void) { host.actions.append(action) }
}
