import Synchronization

/// Remembers values up to a total weight, for any number of threads, and forgets those that have gone unused longest.
///
/// It holds two generations. What is used moves into the young one; when that is full, the old one is dropped whole.
package final class Cache<Key: Hashable & Sendable, Value: Sendable>: Sendable {
  private struct Generations {
    var young: [Key: Value] = [:]
    var old: [Key: Value] = [:]
    var youngWeight = 0
  }

  private let capacity: Int
  private let generations = Mutex(Generations())

  /// `capacity` is that of one generation.
  package init(capacity: Int) { self.capacity = capacity }

  /// `make` runs outside the lock, so two threads that ask at once may both run it.
  package func value(for key: Key, weight: Int, make: () throws -> Value) rethrows -> Value {
    if let known = value(for: key, weight: { _ in weight }) { return known }
    let value = try make()
    keep(value, for: key, weight: weight)
    return value
  }

  package func value(for key: Key, weight: (Value) -> Int) -> Value? {
    let (young, old) = generations.withLock { ($0.young[key], $0.young[key] == nil ? $0.old[key] : nil) }
    if let old { keep(old, for: key, weight: weight(old)) }
    return young ?? old
  }

  package func keep(_ value: Value, for key: Key, weight: Int) {
    guard weight <= capacity else { return }
    generations.withLock { generations in
      if generations.youngWeight + weight > capacity { generations = Generations(old: generations.young) }
      generations.young[key] = value
      generations.youngWeight += weight
    }
  }

  package func removeAll() { generations.withLock { $0 = Generations() } }
}
