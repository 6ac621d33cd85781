/// A list's selection, of one row or several. It also travels up, for a split view to show its next column.
struct ListSelection {
  let isEmpty: () -> Bool
  let contains: (Element) -> Bool
  /// Nil for a row whose tag is not of the selection's type.
  let selecting: (Element) -> ((_ keepsOthers: Bool) -> Void)?
  let clear: () -> Void

  init<Value: Hashable>(_ selection: Binding<Set<Value>>) {
    isEmpty = { selection.wrappedValue.isEmpty }
    contains = { $0.tag(as: Value.self).map(selection.wrappedValue.contains) ?? false }
    selecting = { row in
      row.tag(as: Value.self).map { value in
        { keepsOthers in
          selection.wrappedValue = keepsOthers ? selection.wrappedValue.symmetricDifference([value]) : [value]
        }
      }
    }
    clear = { selection.wrappedValue = [] }
  }

  init<Value: Hashable>(_ selection: Binding<Value?>) {
    self.init(
      Binding<Set<Value>> {
        selection.wrappedValue.map { [$0] } ?? []
      } set: {
        selection.wrappedValue = $0.count > 1 ? $0.first { $0 != selection.wrappedValue } : $0.first
      })
  }
}
