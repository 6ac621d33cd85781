import LaminaRuntime

/// The elements that a view was last resolved to, and what they were made from.
final class Resolution: Reader, @unchecked Sendable {
  fileprivate var inputs: Context.Inputs?
  /// What the views within are told. It is new if this view has read something that has changed.
  fileprivate var innerRevision = 0
  fileprivate var elements: [Element] = []
}

extension Context {
  /// A view that contains itself would otherwise overflow the stack.
  private static let deepest = 1500

  /// The elements of a view that is a part of the one at hand.
  func elements(of view: some View) -> [Element] {
    var context = self
    context.inputs.allowsRuns = false
    return context.elements(forwarding: view)
  }

  /// The elements of a view that the one at hand only hands on to its container. There may be runs among them.
  func elements<Content: View>(forwarding view: Content) -> [Element] {
    guard node.depth < Self.deepest else {
      host.fail("the views are nested too deeply; does \(Self.name(of: Content.self)) contain itself?")
      return []
    }
    let type = ObjectIdentifier(Content.self)
    if Content.Body.self == Primitive.self, let primitive = onMainActor(view, { $0.body }) as? Primitive {
      return child(.view(type, kind: primitive.kind)).resolved(primitive.elements)
    }
    return child(.view(type, kind: nil)).resolved { context in
      let view = context.prepared(view)
      return context.elements(ofBodyOf: view) { onMainActor(view) { $0.body } }
    }
  }

  /// For a view that has just been made, and may differ from the last one here.
  func elements(ofNew view: some View) -> [Element] {
    var context = self
    context.inputs.revision = host.newSerial()
    return context.elements(of: view)
  }

  /// The revision that the view at hand was given, whatever it has read since.
  var givenRevision: Int { node.lineage.lazy.compactMap { $0.resolution?.inputs?.revision }.first ?? inputs.revision }

  /// A view that came from above, for use within one that is made here. It counts as changed only if it has.
  func given(_ view: some View) -> AnyView {
    AnyView(view.inContext { [givenRevision] in $0.inputs.revision = givenRevision })
  }

  /// A view or a modifier with its state attached, and its animatable data as it is now.
  func prepared<Value>(_ value: Value) -> Value {
    var value = value
    let kind = host.kind(of: Value.self)
    kind.install(&value, in: self)
    guard kind.isAnimatable, let animatable = value as? any Animatable else { return value }
    return animated(animatable) as? Value ?? value
  }

  private func resolved(_ resolve: (Context) -> [Element]) -> [Element] {
    let resolution = node.resolution ?? Resolution(at: node)
    if !node.isDirty, resolution.inputs == inputs { return resolution.elements }
    node.resolution = resolution

    if resolution.inputs?.revision != inputs.revision {
      resolution.innerRevision = inputs.revision
    } else if resolution.isStale {
      resolution.innerRevision = host.newSerial()
    }
    resolution.inputs = inputs
    resolution.forgetReads()
    var inner = self
    inner.inputs.revision = resolution.innerRevision

    node.isDirty = false
    node.isResolving = true
    resolution.elements = resolution.reading { resolve(inner) }
    node.isResolving = false
    host.noteResolved(node)
    return resolution.elements
  }

  private static func name(of type: Any.Type) -> Substring { "\(type)".prefix { $0 != "<" } }
}
