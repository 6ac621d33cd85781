import LaminaRuntime

/// A method, as `#selector` names it. Linux has no Objective-C to look one up by name, so this holds the method itself.
public struct Selector: Hashable, CustomStringConvertible, @unchecked Sendable {
  public let description: String
  let isKnownTo: (Any?) -> Bool
  /// Tells whether the target has the method.
  private let call: @MainActor (_ target: Any?, _ argument: Any?) -> Bool

  fileprivate init<Target>(_ name: String, of _: Target.Type, call: @escaping @MainActor (Any?, Any?) -> Bool) {
    description = name
    isKnownTo = { $0 is Target }
    self.call = call
  }

  /// A name alone finds no method.
  public init(_ name: String) {
    self.init(name, of: Never.self) { _, _ in
      Device.current.fail("the selector \(name) is only a name, and needs Objective-C, which Linux lacks")
    }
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
  Selector(name, of: Target.self) { target, _ in (target as? Target).map { method($0)() } != nil }
}

@_disfavoredOverload public func _selector<Target, Argument, Result>(
  _ name: String, _ method: @escaping @MainActor (Target) -> @MainActor (Argument) -> Result
) -> Selector {
  Selector(name, of: Target.self) { target, argument in
    guard let target = target as? Target, let argument = argument as? Argument else { return false }
    _ = method(target)(argument)
    return true
  }
}

/// For a method of a class itself.
public func _selector(_ name: String, _ method: @escaping @MainActor () -> Void) -> Selector {
  Selector(name, of: AnyClass.self) { _, _ in
    method()
    return true
  }
}
