/// What a user may do to the items of a `ForEach`.
public struct _RowEdits {
  var delete: ((IndexSet) -> Void)?
  var move: ((IndexSet, Int) -> Void)?
}

/// What a user may do to one row.
struct RowEdit {
  var delete: (() -> Void)?
  /// Moves it by one place, if there is one. Tells whether there was.
  var move: ((_ isDown: Bool) -> Bool)?

  init() {}

  init(_ edits: _RowEdits, at offset: Int, of count: Int) {
    delete = edits.delete.map { delete in { withAnimation { delete([offset]) } } }
    move = edits.move.map { move in
      { isDown in
        guard isDown ? offset + 1 < count : offset > 0 else { return false }
        move([offset], isDown ? offset + 2 : offset - 1)
        return true
      }
    }
  }
}

public struct EditActions: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let move = Self(rawValue: 1)
  public static let delete = Self(rawValue: 2)
  public static let all: Self = [move, delete]

  func edits<Items: MutableCollection>(of items: Binding<Items>) -> _RowEdits {
    var edits = _RowEdits()
    if contains(.move) { edits.move = { items.wrappedValue.move(fromOffsets: $0, toOffset: $1) } }
    guard contains(.delete) else { return edits }
    edits.delete = { offsets in
      guard var replaceable = items.wrappedValue as? any RangeReplaceableCollection else { return }
      replaceable.remove(atOffsets: offsets)
      if let rest = replaceable as? Items { items.wrappedValue = rest }
    }
    return edits
  }
}

public protocol DynamicViewContent: View {
  nonisolated var _edits: _RowEdits { get set }
}

nonisolated extension ForEach: DynamicViewContent where Content: View {}

nonisolated extension DynamicViewContent {
  public func onDelete(perform action: ((IndexSet) -> Void)?) -> some DynamicViewContent {
    var content = self
    content._edits.delete = action
    return content
  }

  public func onMove(perform action: ((IndexSet, Int) -> Void)?) -> some DynamicViewContent {
    var content = self
    content._edits.move = action
    return content
  }
}

extension RangeReplaceableCollection {
  public mutating func remove(atOffsets offsets: IndexSet) {
    self = Self(enumerated().filter { !offsets.contains($0.offset) }.map(\.element))
  }
}

extension MutableCollection {
  public mutating func move(fromOffsets source: IndexSet, toOffset destination: Int) {
    var order = enumerated().filter { !source.contains($0.offset) }.map(\.element)
    let moved = enumerated().filter { source.contains($0.offset) }.map(\.element)
    order.insert(contentsOf: moved, at: destination - source.count { $0 < destination })
    for (index, element) in zip(Array(indices), order) { self[index] = element }
  }
}
