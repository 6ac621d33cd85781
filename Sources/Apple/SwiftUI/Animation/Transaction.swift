import LaminaRuntime
import LaminaTime

public protocol TransactionKey {
  associatedtype Value
  static var defaultValue: Value { get }
}

/// How a change of state is shown.
public struct Transaction: @unchecked Sendable {
  public var animation: Animation?
  public var disablesAnimations = false
  public var isContinuous = false
  /// Whether it is one step of something that goes on for ever, and so does not keep a view from being at rest.
  var recurs = false
  var startsTransition = false
  private var custom: [ObjectIdentifier: Any] = [:]

  public init() {}
  public init(animation: Animation?) { self.animation = animation }

  public subscript<Key: TransactionKey>(key: Key.Type) -> Key.Value {
    get { custom[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
    set { custom[ObjectIdentifier(key)] = newValue }
  }

  func isSame(as other: Transaction) -> Bool {
    animation == other.animation && disablesAnimations == other.disablesAnimations
      && isContinuous == other.isContinuous && custom.count == other.custom.count
      && custom.allSatisfy { SwiftUI.isSame($0.value, other.custom[$0.key] ?? ()) }
  }
}

public func withTransaction<Result>(_ transaction: Transaction, _ body: () throws -> Result) rethrows -> Result {
  try Device.current.updates.with(transaction, body)
}

public func withTransaction<Result, Value>(
  _ keyPath: WritableKeyPath<Transaction, Value>, _ value: Value, _ body: () throws -> Result
) rethrows -> Result {
  var transaction = Device.current.updates.transaction
  transaction[keyPath: keyPath] = value
  return try withTransaction(transaction, body)
}

public func withAnimation<Result>(_ animation: Animation? = .default, _ body: () throws -> Result) rethrows -> Result {
  try withTransaction(\.animation, animation, body)
}

public enum AnimationCompletionCriteria: Sendable { case logicallyComplete, removed }

public func withAnimation<Result>(
  _ animation: Animation? = .default, completionCriteria: AnimationCompletionCriteria = .logicallyComplete,
  _ body: () throws -> Result, completion: @escaping () -> Void
) rethrows -> Result {
  let duration = completionCriteria == .removed ? animation?.duration : animation?.logicalDuration
  Device.current.clock.after(duration ?? 0, completion)
  return try withAnimation(animation, body)
}

nonisolated extension View {
  public func animation(_ animation: Animation?, value: some Equatable) -> some View {
    transaction(value: value) { if !$0.disablesAnimations { $0.animation = animation } }
  }

  public func animation(_ animation: Animation?) -> some View {
    transaction { if !$0.disablesAnimations { $0.animation = animation } }
  }

  public func transaction(_ transform: @escaping (inout Transaction) -> Void) -> some View {
    inContext { $0.node.adjustment = TransactionAdjustment(apply: transform) }
  }

  public func transaction(value: some Equatable, _ transform: @escaping (inout Transaction) -> Void) -> some View {
    inContext { context in
      guard context.change(of: value) != nil else { return }
      context.node.adjustment = TransactionAdjustment(pass: context.host.pass, apply: transform)
    }
  }
}
