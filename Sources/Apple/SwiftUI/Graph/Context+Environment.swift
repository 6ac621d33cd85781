/// An environment with an identity, by which views tell that theirs has not changed.
final class SharedEnvironment: Equatable {
  let values: EnvironmentValues

  init(_ values: EnvironmentValues) { self.values = values }

  static func == (a: SharedEnvironment, b: SharedEnvironment) -> Bool { a === b }
}

private final class DerivedEnvironment {
  var outer, inner: SharedEnvironment?
  var revision = 0
  var input: Any?
}

extension Context {
  /// The context with a changed environment. That keeps its identity while the view does, or while `input`, which is
  /// all that `change` depends on, is the same.
  func changingEnvironment(given input: Any? = nil, _ change: (inout EnvironmentValues) -> Void) -> Context {
    let derived = stored { DerivedEnvironment() }
    let isSameChange =
      if let input, let last = derived.input {
        derived.revision == inputs.revision || isSame(input, last)
      } else {
        derived.revision == inputs.revision
      }
    if derived.outer !== inputs.environment || !isSameChange {
      var values = environment
      change(&values)
      derived.inner = SharedEnvironment(values)
    }
    derived.outer = inputs.environment
    derived.revision = inputs.revision
    derived.input = input

    var context = self
    context.inputs.environment = derived.inner ?? inputs.environment
    return context
  }
}
