/// It starts with all its branches closed.
nonisolated public struct OutlineGroup<Data: RandomAccessCollection, ID: Hashable, Row: View>: View {
  private let roots: [Data.Element]
  private let id: KeyPath<Data.Element, ID>
  private let children: KeyPath<Data.Element, Data?>
  private let row: (Data.Element) -> Row

  private init(
    roots: [Data.Element], id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
    row: @escaping (Data.Element) -> Row
  ) {
    self.roots = roots
    self.id = id
    self.children = children
    self.row = row
  }

  public init(
    _ data: Data, id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
    @ViewBuilder content: @escaping (Data.Element) -> Row
  ) {
    self.init(roots: Array(data), id: id, children: children, row: content)
  }

  public init(
    _ root: Data.Element, id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
    @ViewBuilder content: @escaping (Data.Element) -> Row
  ) {
    self.init(roots: [root], id: id, children: children, row: content)
  }

  public var body: some View {
    ForEach(roots, id: id) { item in
      if let branch = item[keyPath: children] {
        DisclosureGroup(
          content: { AnyView(Self(branch, id: id, children: children, content: row)) }, label: { row(item) })
      } else {
        _ListRow(content: row(item))
      }
    }
  }
}

nonisolated extension OutlineGroup where Data.Element: Identifiable, ID == Data.Element.ID {
  public init(
    _ data: Data, children: KeyPath<Data.Element, Data?>, @ViewBuilder content: @escaping (Data.Element) -> Row
  ) {
    self.init(data, id: \.id, children: children, content: content)
  }

  public init(
    _ root: Data.Element, children: KeyPath<Data.Element, Data?>, @ViewBuilder content: @escaping (Data.Element) -> Row
  ) {
    self.init(root, id: \.id, children: children, content: content)
  }
}
