/// The changes to a table or a collection that count as one, and where they leave the other rows.
///
/// What goes is named by its place before all of them, and what comes by its place after all of them.
struct ListChanges {
  var openBatches = 0
  private var gone: Set<IndexPath> = []
  private var come: Set<IndexPath> = []
  private var moves: [IndexPath: IndexPath] = [:]
  private var goneSections: Set<Int> = []
  private var comeSections: Set<Int> = []
  /// These keep their room, but are new rows, and so not selected.
  private var reloaded: Set<IndexPath> = []
  private var reloadedSections: Set<Int> = []

  mutating func insert(_ paths: [IndexPath]) { come.formUnion(paths) }
  mutating func delete(_ paths: [IndexPath]) { gone.formUnion(paths) }
  mutating func reload(_ paths: [IndexPath]) { reloaded.formUnion(paths) }
  mutating func insert(sections: IndexSet) { comeSections.formUnion(sections) }
  mutating func delete(sections: IndexSet) { goneSections.formUnion(sections) }
  mutating func reload(sections: IndexSet) { reloadedSections.formUnion(sections) }

  mutating func move(_ old: IndexPath, to new: IndexPath) {
    gone.insert(old)
    come.insert(new)
    moves[old] = new
  }

  /// Hands them over and starts afresh. While a batch is open, it hands over none.
  mutating func takeFinished() -> ListChanges {
    guard openBatches <= 0 else { return ListChanges() }
    let finished = self
    self = ListChanges()
    return finished
  }

  /// Nil for a row that is no more.
  func place(of old: IndexPath) -> IndexPath? {
    if let new = moves[old] { return new }
    if gone.contains(old) || reloaded.contains(old) { return nil }
    if goneSections.contains(old.section) || reloadedSections.contains(old.section) { return nil }
    let section = Self.shifted(old.section, gone: Array(goneSections), come: Array(comeSections))
    let goneRows: [Int] = gone.filter { $0.section == old.section }.map { $0.row }
    let comeRows: [Int] = come.filter { $0.section == section }.map { $0.row }
    return IndexPath(row: Self.shifted(old.row, gone: goneRows, come: comeRows), section: section)
  }

  private static func shifted(_ old: Int, gone: [Int], come: [Int]) -> Int {
    var new = old - gone.filter { $0 < old }.count
    for added in come.sorted() where added <= new { new += 1 }
    return new
  }
}
