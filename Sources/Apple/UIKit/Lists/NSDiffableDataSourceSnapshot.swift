import LaminaRuntime

public struct NSDiffableDataSourceSnapshot<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable> {
  public typealias _Section = SectionIdentifierType
  public typealias _Item = ItemIdentifierType

  private(set) var sections: [(id: _Section, items: [_Item])] = []

  public init() {}

  public var sectionIdentifiers: [_Section] { sections.map(\.id) }
  public var itemIdentifiers: [_Item] { sections.flatMap(\.items) }
  public var numberOfSections: Int { sections.count }
  public var numberOfItems: Int { sections.reduce(0) { $0 + $1.items.count } }

  public func itemIdentifiers(inSection section: _Section) -> [_Item] { sections[place(of: section)].items }
  public func numberOfItems(inSection section: _Section) -> Int { itemIdentifiers(inSection: section).count }
  public func sectionIdentifier(containingItem item: _Item) -> _Section? {
    indexPath(of: item).map { sections[$0.section].id }
  }
  public func indexOfItem(_ item: _Item) -> Int? { itemIdentifiers.firstIndex(of: item) }
  public func indexOfSection(_ section: _Section) -> Int? { sections.firstIndex { $0.id == section } }

  public mutating func appendSections(_ added: [_Section]) { sections += added.map { ($0, []) } }
  public mutating func deleteSections(_ deleted: [_Section]) { sections.removeAll { deleted.contains($0.id) } }
  public mutating func deleteAllItems() { sections = [] }
  public mutating func insertItems(_ items: [_Item], beforeItem other: _Item) { insert(items, near: other, shift: 0) }
  public mutating func insertItems(_ items: [_Item], afterItem other: _Item) { insert(items, near: other, shift: 1) }
  public mutating func moveItem(_ item: _Item, beforeItem other: _Item) { insertItems([item], beforeItem: other) }
  public mutating func moveItem(_ item: _Item, afterItem other: _Item) { insertItems([item], afterItem: other) }

  // All cells are made again whenever a snapshot is applied.
  public mutating func reloadItems(_ items: [_Item]) {}
  public mutating func reconfigureItems(_ items: [_Item]) {}
  public mutating func reloadSections(_ sections: [_Section]) {}

  public mutating func appendItems(_ items: [_Item], toSection section: _Section? = nil) {
    guard let last = section ?? sections.last?.id else {
      Device.current.fail("items are appended to a snapshot that has no section")
    }
    deleteItems(items)
    sections[place(of: last)].items += items
  }

  public mutating func deleteItems(_ items: [_Item]) {
    let deleted = Set(items)
    for index in sections.indices { sections[index].items.removeAll(where: deleted.contains) }
  }

  func item(at path: IndexPath) -> _Item? { sections.dropFirst(path.section).first?.items.dropFirst(path.item).first }

  func indexPath(of item: _Item) -> IndexPath? {
    sections.indices.lazy.compactMap { section in
      sections[section].items.firstIndex(of: item).map { IndexPath(item: $0, section: section) }
    }.first
  }

  private func place(of section: _Section) -> Int {
    guard let index = indexOfSection(section) else {
      Device.current.fail("the section \(section) is not in its snapshot")
    }
    return index
  }

  private mutating func insert(_ items: [_Item], near other: _Item, shift: Int) {
    deleteItems(items)
    guard let path = indexPath(of: other) else { Device.current.fail("the item \(other) is not in its snapshot") }
    sections[path.section].items.insert(contentsOf: items, at: path.item + shift)
  }
}
