nonisolated public struct List<SelectionValue: Hashable, Content: View>: View {
  private let content: Content

  public init(selection: Binding<SelectionValue?>?, @ViewBuilder content: () -> Content) { self.content = content() }
  public init(selection: Binding<Set<SelectionValue>>?, @ViewBuilder content: () -> Content) {
    self.content = content()
  }
  public init(@ViewBuilder content: () -> Content) where SelectionValue == Never { self.content = content() }

  public var body: some View {
    composed { context in
      if context.environment.editMode?.wrappedValue.isEditing == true {
        EmptyView().warning(notDrawn: "a list's edit mode")
      }
      let rows = context.child(.index(0)).children(of: content.environment(\.controls.place, .list), along: nil)
      ListLayout(rows, in: context.environment)
    }
  }
}

nonisolated extension List where SelectionValue == Never {
  public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
    _ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  )
  where Content == ForEach<Data, ID, _ListRow<Row>> {
    content = ForEach(data, id: id) { _ListRow(content: rowContent($0)) }
  }

  public init<Data: RandomAccessCollection, Row: View>(
    _ data: Data, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  )
  where Content == ForEach<Data, Data.Element.ID, _ListRow<Row>>, Data.Element: Identifiable {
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
    content = ForEach(data) { _ListRow(content: rowContent($0)) }
  }

  /// An outline starts with all its branches closed.
  public init<Data: RandomAccessCollection, Row: View>(
    _ data: Data, children: KeyPath<Data.Element, Data?>, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  )
  where Content == ForEach<Data, Data.Element.ID, _ListRow<AnyView>>, Data.Element: Identifiable {
    self.init(data) { item in
      AnyView(labelled(rowContent(item)) { if item[keyPath: children] != nil { Mark.forward.drawn() } })
    }
  }
}

nonisolated extension List {
  public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
    _ data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<SelectionValue?>?,
    @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == ForEach<Data, ID, _ListRow<Row>> {
    content = ForEach(data, id: id) { _ListRow(content: rowContent($0)) }
  }

  public init<Data: RandomAccessCollection, ID: Hashable, Row: View>(
    _ data: Data, id: KeyPath<Data.Element, ID>, selection: Binding<Set<SelectionValue>>?,
    @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  ) where Content == ForEach<Data, ID, _ListRow<Row>> {
    self.init(data, id: id, selection: Binding<SelectionValue?>?.none, rowContent: rowContent)
  }

  public init<Data: RandomAccessCollection, Row: View>(
    _ data: Data, selection: Binding<SelectionValue?>?, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  )
  where Content == ForEach<Data, Data.Element.ID, _ListRow<Row>>, Data.Element: Identifiable {
    self.init(data, id: \.id, selection: selection, rowContent: rowContent)
  }

  public init<Data: RandomAccessCollection, Row: View>(
    _ data: Data, selection: Binding<Set<SelectionValue>>?, @ViewBuilder rowContent: @escaping (Data.Element) -> Row
  )
  where Content == ForEach<Data, Data.Element.ID, _ListRow<Row>>, Data.Element: Identifiable {
    self.init(data, id: \.id, selection: selection, rowContent: rowContent)
  }
}

/// The views that a list makes for one item, side by side.
nonisolated public struct _ListRow<Content: View>: View {
  let content: Content

  public var body: some View {
    Primitive { context in
      let parts = context.elements(of: content)
      guard parts.count > 1, parts.allSatisfy({ $0.traits.section == nil }) else { return parts }
      return context.child(.index(0)).elements(ofNew: HStack { Existing(parts) })
    }
  }
}

nonisolated public struct Form<Content: View>: View {
  private let content: Content

  public init(@ViewBuilder content: () -> Content) { self.content = content() }

  public var body: some View { List { content }.listStyle(.insetGrouped) }
}
