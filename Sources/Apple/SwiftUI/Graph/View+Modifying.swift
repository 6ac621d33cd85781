internal import Lamina
import LaminaRuntime

// What modifiers are made of. `kind` is the name of the modifier that calls.
nonisolated extension View {
  func modified(kind: String = #function, _ elements: @escaping (Context) -> [Element]) -> Modified<Self> {
    Modified(body: Primitive(kind: kind, elements: elements))
  }

  func inContext(kind: String = #function, _ change: @escaping (inout Context) -> Void) -> Modified<Self> {
    modified(kind: kind) { outer in
      var context = outer
      change(&context)
      return context.elements(forwarding: self)
    }
  }

  /// With `input`, which is all that `change` depends on, the views within are left alone while that is the same.
  func inEnvironment(
    kind: String = #function, given input: Any? = nil, _ change: @escaping (inout EnvironmentValues) -> Void
  ) -> Modified<Self> {
    inContext(kind: kind) { $0 = $0.changingEnvironment(given: input, change) }
  }

  /// Replaces each of the view's elements. A group or a `ForEach` has several, and each has a context of its own.
  func eachElement(kind: String = #function, _ replace: @escaping (Element, Context) -> Element) -> Modified<Self> {
    modified(kind: kind) { context in
      context.elements(forwarding: self).replacingEach(in: context, replace)
    }
  }

  /// Changes what the view tells the container that it is in.
  func withTraits(kind: String = #function, _ change: @escaping (inout Traits) -> Void) -> Modified<Self> {
    modified(kind: kind) { context in
      let elements = context.elements(forwarding: self).replacingEach(in: context) { content, context in
        let element = Wrapper(content, in: context)
        change(&element.traits)
        return element
      }
      for case let run as RowRun in elements { change(&run.traits) }
      return elements
    }
  }

  /// Takes over the drawing of each of the view's elements.
  func drawing(kind: String = #function, _ draw: @escaping (_ content: Element, Site, Context) -> Output)
    -> Modified<Self>
  {
    eachElement(kind: kind) { content, context in
      Wrapper(content, in: context) { draw(content, $0, context) }
    }
  }

  /// Changes what the view hands up, given the frame that it shows in.
  func changingOutput(kind: String = #function, _ change: @escaping (inout Output, Rect, Context) -> Void)
    -> Modified<Self>
  {
    drawing(kind: kind) { content, site, context in
      var output = content.draw(at: site)
      change(&output, context.shown(content.frame(at: site)), context)
      return output
    }
  }

  func changingPieces(kind: String = #function, _ change: @escaping ([Piece], Rect, Context) -> [Piece])
    -> Modified<Self>
  {
    changingOutput(kind: kind) { output, frame, context in
      output.pieces = change(output.pieces, frame, context)
    }
  }

  /// Hands a value up, for whichever view above collects those of its type. It counts only while the view is shown.
  func reporting<Report>(kind: String = #function, _ report: @escaping (Context) -> Report?) -> Modified<Self> {
    modified(kind: kind) { context in
      let report = report(context.child("report"))
      var inner = context
      inner.inputs.revision = context.givenRevision
      return inner.elements(forwarding: self).replacingEach(in: context) { content, context in
        Wrapper(content, in: context) { site in
          var output = content.draw(at: site)
          if let report { output.preferences.add(report) }
          return output
        }
      }
    }
  }

  /// The view as it is, with a warning if it asks for what Lamina lacks.
  func lacking(_ feature: StaticString, instead: StaticString, if isAsked: Bool = true) -> Modified<Self> {
    inContext { _ in
      if isAsked { unsupported(feature, instead: instead) }
    }
  }
}
