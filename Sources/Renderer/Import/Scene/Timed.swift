import LaminaSupport

/// A value that may change with time: what it is to start with, and typed tracks that write its changing parts. A scene
/// is read once into one of these, and a frame only runs the tracks.
struct Timed<Value: Sendable>: Sendable {
  private typealias Change = @Sendable (inout Value, _ time: Double) throws -> Void

  /// The value with every track at its first keyframe.
  private(set) var first: Value
  private var changes: [Change] = []

  init(_ still: Value) { first = still }

  init(first: Value, at: @escaping @Sendable (_ time: Double) throws -> Value) {
    self.first = first
    changes = [{ $0 = try at($1) }]
  }

  init<Element>(all elements: [Timed<Element>]) where Value == [Element] {
    first = elements.map(\.first)
    for index in elements.indices where !elements[index].isStill { set(elements[index]) { $0[index] = $1 } }
  }

  var isStill: Bool { changes.isEmpty }

  func value(at time: Double) throws -> Value {
    var value = first
    for change in changes { try change(&value, time) }
    return value
  }

  /// Makes a part follow another value, if there is one.
  mutating func set<Part>(_ part: Timed<Part>?, _ write: @escaping @Sendable (inout Value, Part) -> Void) {
    guard let part else { return }
    write(&first, part.first)
    // A still part is written again after earlier changes, which may have replaced it.
    if !part.isStill || !isStill { changes.append { write(&$0, try part.value(at: $1)) } }
  }

  func map<Result>(_ transform: @escaping @Sendable (Value) throws -> Result) rethrows -> Timed<Result> {
    let result = try transform(first)
    return isStill ? Timed<Result>(result) : Timed<Result>(first: result) { try transform(value(at: $0)) }
  }

  func with<Other, Result>(_ other: Timed<Other>, _ combine: @escaping @Sendable (Value, Other) -> Result) -> Timed<
    Result
  > {
    let result = combine(first, other.first)
    if isStill, other.isStill { return Timed<Result>(result) }
    return Timed<Result>(first: result) { try combine(value(at: $0), other.value(at: $0)) }
  }

  /// The same value, worked out once for each of the moments that are being drawn.
  func remembered() -> Timed {
    guard !isStill else { return self }
    let recent = Cache<Double, Value>(capacity: 32)
    return Timed(first: first) { time in try recent.value(for: time, weight: 1) { try value(at: time) } }
  }
}
