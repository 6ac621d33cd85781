nonisolated extension List where SelectionValue == Never {
  public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
    _ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == ForEach<Data, ID, _ListRow<Row>> {
    self.init { ForEach(data, id: id) { _ListRow(content: rowContent($0)) } }
  }

  public init<Data: RandomAccessCollection, Row: View>(
    _ data: Data, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == ForEach<Data, Data.Element.ID, _ListRow<Row>>, Data.Element: Identifiable {
    self.init(data, id: \.id, rowContent: rowContent)
  }

  public init<Row: View>(_ data: Range<Int>, @ViewBuilder rowContent: @escaping (Int) -> Row)
  where Content == ForEach<Range<Int>, Int, _ListRow<Row>> {
    self.init(data, id: \.self, rowContent: rowContent)
  }

  @_disfavoredOverload public init<Items: MutableCollection & RandomAccessCollection, Row: View>(
    _ data: Binding<Items>, editActions: EditActions = [],
    @ViewBuilder rowContent: @escaping (Binding<Items.Element>) -> Row
  ) where Content == ForEach<[Binding<Items.Element>], Items.Element.ID, _ListRow<Row>>, Items.Element: Identifiable {
    self.init { ForEach(data, editActions: editActions) { _ListRow(content: rowContent($0)) } }
  }

  public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
    _ data: Data, id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
    @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == OutlineGroup<Data, ID, Row> {
    self.init { OutlineGroup(data, id: id, children: children, content: rowContent) }
  }

  public init<Data: RandomAccessCollection, Row: View>(
    _ data: Data, children: KeyPath<Data.Element, Data?>, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == OutlineGroup<Data, Data.Element.ID, Row>, Data.Element: Identifiable {
    self.init(data, id: \.id, children: children, rowContent: rowContent)
  }
}

nonisolated extension List {
  public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
    _ data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<SelectionValue?>?,
    @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == ForEach<Data, ID, _ListRow<Row>> {
    self.init(selection: selection) { ForEach(data, id: id) { _ListRow(content: rowContent($0)) } }
  }

  public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
    _ data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<Set<SelectionValue>>?,
    @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == ForEach<Data, ID, _ListRow<Row>> {
    self.init(selection: selection) { ForEach(data, id: id) { _ListRow(content: rowContent($0)) } }
  }

  public init<Data: RandomAccessCollection, Row: View>(
    _ data: Data, selection: Binding<SelectionValue?>?, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == ForEach<Data, Data.Element.ID, _ListRow<Row>>, Data.Element: Identifiable {
    self.init(data, id: \.id, selection: selection, rowContent: rowContent)
  }

  public init<Data: RandomAccessCollection, Row: View>(
    _ data: Data, selection: Binding<Set<SelectionValue>>?, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == ForEach<Data, Data.Element.ID, _ListRow<Row>>, Data.Element: Identifiable {
    self.init(data, id: \.id, selection: selection, rowContent: rowContent)
  }
}

/// The views that a list makes for one item, side by side.
nonisolated public struct _ListRow<Content: View>: View {
  let content: Content

  public var body: some View {
    Primitive { context in
      let parts = context.elements(forwarding: content)
      let areRows = parts.contains { $0 is RowRun || $0.sectionPart.section != nil }
      guard parts.count > 1, !areRows else { return parts }
      return [context.child("row").element(given: parts) { HStack { Existing(parts) } }]
    }
  }
}
