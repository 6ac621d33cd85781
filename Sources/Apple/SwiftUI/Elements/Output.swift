internal import Lamina
import LaminaRuntime

/// All that placing a view hands up.
struct Output {
  /// From back to front.
  var pieces: [Piece] = []
  var preferences = Preferences()
  /// From back to front.
  var regions: [Region] = []

  static func += (back: inout Output, front: Output) {
    back.pieces += front.pieces
    back.preferences += front.preferences
    back.regions += front.regions
  }

  static func + (back: Output, front: Output) -> Output {
    var output = back
    output += front
    return output
  }

  func moved(by shift: Point) -> Output {
    guard shift != .zero else { return self }
    let transform = LaminaGeometry.ProjectionTransform(Transform2D(translation: shift))
    return Output(pieces: pieces.moved(by: shift), preferences: preferences, regions: regions.applying(transform))
  }

  func clipped(to frame: Rect) -> Output {
    Output(pieces: pieces.clipped(to: CorePath(frame)), preferences: preferences, regions: regions.clipped(to: frame))
  }
}

/// The values that views hand up, in the order of the tree: the program's by their keys, and reports by their types.
struct Preferences {
  private var entries: [(key: ObjectIdentifier, value: Any)] = []

  static func += (first: inout Preferences, second: Preferences) { first.entries += second.entries }

  subscript<Key: PreferenceKey>(key: Key.Type) -> Key.Value {
    get {
      let values: [Key.Value] = values(for: ObjectIdentifier(key))
      guard let first = values.first else { return Key.defaultValue }
      return values.dropFirst().reduce(into: first) { result, next in Key.reduce(value: &result) { next } }
    }
    set {
      entries.removeAll { $0.key == ObjectIdentifier(key) }
      entries.append((ObjectIdentifier(key), newValue))
    }
  }

  /// Those of views within come before those of the views around them.
  func all<Report>(_ type: Report.Type) -> [Report] { values(for: ObjectIdentifier(type)) }

  mutating func add<Report>(_ report: Report) { entries.append((ObjectIdentifier(Report.self), report)) }

  /// The reports of a type, which then go no further up.
  mutating func take<Report>(_ type: Report.Type) -> [Report] {
    let reports = all(type)
    if !reports.isEmpty { entries.removeAll { $0.key == ObjectIdentifier(type) } }
    return reports
  }

  func only<Report>(_ type: Report.Type) -> Preferences {
    Preferences(entries: entries.filter { $0.key == ObjectIdentifier(type) })
  }

  private func values<Value>(for key: ObjectIdentifier) -> [Value] {
    entries.compactMap { $0.key == key ? $0.value as? Value : nil }
  }
}
