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

  init<Value: Hashable>(_ selection: Binding<Value?>) { self.init(Binding<Set<Value>>(atMostOne: selection)) }
}

extension Binding {
  /// A selection of one row, as a set. A row that is added takes the place of the other.
  init<Member: Hashable>(atMostOne selection: Binding<Member?>) where Value == Set<Member> {
    self.init(
      get: { () -> Set<Member> in selection.wrappedValue.map { [$0] } ?? [] },
      set: { (members: Set<Member>) in
        selection.wrappedValue = members.count > 1 ? members.first { $0 != selection.wrappedValue } : members.first
      })
  }
}
