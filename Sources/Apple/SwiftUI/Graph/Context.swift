import LaminaRuntime

/// All that a view is given from above, in one pass over the tree.
struct Context {
  let host: Host
  private(set) var node: Node
  var transaction: Transaction
  /// Names the run of a body that made the views at hand. While it stays the same, so do they.
  var revision = 0
  /// Contexts are copied far more often than the environment changes.
  private var shared: SharedEnvironment

  private final class SharedEnvironment {
    let values: EnvironmentValues

    init(_ values: EnvironmentValues) { self.values = values }
  }

  /// A view that contains itself would otherwise overflow the stack.
  private static let deepest = 1500

  init(host: Host, node: Node, environment: EnvironmentValues, transaction: Transaction) {
    self.host = host
    self.node = node
    self.transaction = transaction
    shared = SharedEnvironment(environment)
  }

  var environment: EnvironmentValues {
    get { shared.values }
    set { shared = SharedEnvironment(newValue) }
  }

  var device: Device { host.device }

  func child(_ key: Node.Key) -> Context {
    var context = self
    context.node = node.child(key, in: host.pass)
    return context
  }

  func child(for element: Element) -> Context { child(.element(element.identity)) }

  /// An object that lives as long as this place in the tree does.
  func stored<Value: AnyObject>(_ make: () -> Value) -> Value { node.stored(make) }

  func elements<Content: View>(of view: Content) -> [Element] {
    guard node.depth < Self.deepest else {
      host.fail("the views are nested too deeply; does \(Content.self) contain itself?")
      return []
    }
    var context = child(.type(ObjectIdentifier(Content.self)))
    let view = context.prepared(view)
    guard Content.Body.self != Primitive.self else {
      return (onMainActor(view) { $0.body } as? Primitive)?.elements(context) ?? []
    }
    return context.elements(ofBodyOf: view) { onMainActor(view) { $0.body } }
  }

  /// For a view that was made during this pass.
  func elements(ofNew view: some View) -> [Element] {
    var context = self
    context.revision = host.newSerial()
    return context.elements(of: view)
  }

  /// A view or a modifier with its state attached, and its animatable data as it is now.
  mutating func prepared<Value>(_ value: Value) -> Value {
    var value = value
    let kind = host.kind(of: Value.self)
    kind.install(&value, in: self)
    if kind.isAnimatable, let animatable = value as? any Animatable, let current = animated(animatable) as? Value {
      revision = host.newSerial()
      return current
    }
    return value
  }
}
