import LaminaRuntime

enum TagKey: LayoutValueKey {
  static var defaultValue: AnyHashable? { nil }
}

/// The IDs by which a scroll view finds it.
enum IDKey: LayoutValueKey {
  static var defaultValue: [AnyHashable] { [] }
}

nonisolated extension View {
  public func id(_ id: some Hashable) -> some View {
    modified { $0.child(.id(id)).elements(forwarding: identified(by: id, isItem: false)) }
  }

  public func tag(_ tag: some Hashable, includeOptional: Bool = true) -> some View {
    withTraits { traits in
      if !includeOptional { unsupported("includeOptional: false", instead: "an optional selection finds the tag too") }
      traits[TagKey.self] = tag
    }
  }

  /// The ID of an item of a `ForEach` is its tag too, unless it has one.
  func identified(by id: AnyHashable, isItem: Bool) -> Modified<Self> {
    eachElement { content, context in
      let isSought = !context.environment.scrollRequests.isEmpty
      let element = Wrapper(content, in: context) { site in
        var output = content.draw(at: site)
        let frame = content.frame(at: site)
        if isSought { output.preferences.add(ScrollTarget(frame: { $0 == id ? frame : nil })) }
        if context.environment.marksScrollStops {
          _ = output.preferences.take(ScrollStop.self)
          output.preferences.add(ScrollStop(id: id, frame: frame))
        }
        return output
      }
      element.traits[IDKey.self].append(id)
      if isItem, element.traits[TagKey.self] == nil { element.traits[TagKey.self] = id }
      return element
    }
  }
}

extension Element {
  func tag<Value: Hashable>(as type: Value.Type) -> Value? { traits[TagKey.self].flatMap { $0.base as? Value } }
}
