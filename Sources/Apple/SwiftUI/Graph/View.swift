/// A piece of an interface, described by the views that it is made of.
@MainActor @preconcurrency public protocol View {
  associatedtype Body: View
  @ViewBuilder @MainActor @preconcurrency var body: Body { get }
}

extension Never: View {
  public var body: Never { self }
}

/// Where every chain of bodies ends. A view that has it as its body can have no dynamic properties.
nonisolated struct Primitive: View {
  /// Which modifier it is, if it is one.
  var kind: String?
  let elements: (Context) -> [Element]

  var body: Primitive { self }
}

/// What a modifier returns. `Content` and the modifier's kind give it its identity, which counts under an `AnyView`.
nonisolated struct Modified<Content>: View {
  let body: Primitive
}

/// A view that is put together from others, and again when the environment or something that it has read changes.
nonisolated struct Composed<Content: View>: View {
  @ViewBuilder let content: (Context) -> Content

  var body: Primitive {
    Primitive { context in
      context.elements(given: context.inputs.environment) { content(context) }
    }
  }
}
