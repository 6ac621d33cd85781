import LaminaRuntime

/// A method, as `#selector` names it. Linux has no Objective-C to look one up by name, so this holds the method itself.
public struct Selector: Hashable, CustomStringConvertible, @unchecked Sendable {
  public let description: String
  /// Tells whether the target has the method.
  private let call: @MainActor (_ target: Any?, _ argument: Any?) -> Bool

  fileprivate init(_ name: String, call: @escaping @MainActor (Any?, Any?) -> Bool) {
    description = name
    self.call = call
  }

  public static func == (a: Selector, b: Selector) -> Bool { a.description == b.description }
  public func hash(into hasher: inout Hasher) { hasher.combine(description) }

  /// As on a phone, it is fatal if the target has no such method.
  package func send(to target: Any?, with argument: Any?) {
    guard !onMainActor((target, argument), { call($0.0, $0.1) }) else { return }
    Device.current.fail("the selector \(description) is sent to an object that does not have it")
  }
}

// `lamina preview` compiles each `#selector` as one of these.

public func _selector<Target, Result>(
  _ name: String, _ method: @escaping @MainActor (Target) -> @MainActor () -> Result
)
  -> Selector
{
  Selector(name) { target, _ in (target as? Target).map { method($0)() } != nil }
}

@_disfavoredOverload public func _selector<Target, Argument, Result>(
  _ name: String, _ method: @escaping @MainActor (Target) -> @MainActor (Argument) -> Result
) -> Selector {
  Selector(name) { target, argument in
    guard let target = target as? Target, let argument = argument as? Argument else { return false }
    _ = method(target)(argument)
    return true
  }
}

/// For a method of a class itself.
public func _selector(_ name: String, _ method: @escaping @MainActor () -> Void) -> Selector {
  Selector(name) { _, _ in
    method()
    return true
  }
}
