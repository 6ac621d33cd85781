/// A piece of an interface, described by the views that it is made of.
@MainActor @preconcurrency public protocol View: SendableMetatype {
  associatedtype Body: View
  @ViewBuilder @MainActor @preconcurrency var body: Body { get }
}

extension Never: View {
  public var body: Never { self }
}

/// Where every chain of bodies ends. It is the body of the views that are built in.
nonisolated struct Primitive: View {
  let elements: (Context) -> [Element]

  var body: Primitive { self }
}

/// What a modifier returns. With one type for all, a view's type does not grow with its modifiers, which keeps compiling
/// and starting quick. It is not `Primitive`, so that a body that ends in a modifier is still remembered.
nonisolated struct Modified: View {
  let body: Primitive

  init(_ elements: @escaping (Context) -> [Element]) { body = Primitive(elements: elements) }

  var erased: AnyView { AnyView(self) }
}

/// A view that depends on the environment.
func withEnvironment(@ViewBuilder _ content: @escaping (EnvironmentValues) -> some View) -> Modified {
  Modified { $0.elements(ofNew: content($0.environment)) }
}

nonisolated extension View {
  func inContext(_ change: @escaping (inout Context) -> Void) -> Modified {
    Modified { outer in
      var context = outer
      change(&context)
      return context.elements(of: self)
    }
  }

  func inEnvironment(_ change: @escaping (inout EnvironmentValues) -> Void) -> Modified {
    inContext { change(&$0.environment) }
  }

  /// Replaces each of the view's elements. A group or a `ForEach` has several, and each has a context of its own.
  func eachElement(_ change: @escaping (Element, Context) -> Element) -> Modified {
    Modified { context in context.elements(of: self).map { change($0, context.child(for: $0)) } }
  }

  func withTraits(_ change: @escaping (inout Traits) -> Void) -> Modified {
    Modified { context in
      let elements = context.elements(of: self)
      for element in elements { change(&element.traits) }
      return elements
    }
  }

  /// The view as it is, with a warning that something is left out.
  func warning(notDrawn what: String, if isLeftOut: Bool = true) -> Modified {
    inContext { if isLeftOut { $0.device.warn(notDrawn: what) } }
  }
}
