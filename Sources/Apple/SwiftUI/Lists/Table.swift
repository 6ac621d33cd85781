private enum ColumnsKey<Value>: EnvironmentKey {
  static var defaultValue: [TableColumn<Value>] { [] }
}

/// Where there is little width it shows only its first column, with no headings, as on a phone.
nonisolated public struct Table<Value: Identifiable>: View {
  public typealias _Order = Binding<[KeyPathComparator<Value>]>

  private let columns: [TableColumn<Value>]
  private let rows: AnyView
  private let selection: Binding<Set<Value.ID>>?
  private let order: _Order?

  public init(
    of type: Value.Type = Value.self, selection: Binding<Set<Value.ID>>? = nil, sortOrder: _Order? = nil,
    @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>], @ViewBuilder rows: () -> some View
  ) {
    self.columns = columns()
    self.rows = AnyView(rows())
    self.selection = selection
    order = sortOrder
  }

  public init<Data: RandomAccessCollection<Value>>(
    _ data: Data, selection: Binding<Set<Value.ID>>? = nil, sortOrder: _Order? = nil,
    @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>]
  ) {
    self.init(selection: selection, sortOrder: sortOrder, columns: columns) { ForEach(data) { TableRow($0) } }
  }

  public init<Data: RandomAccessCollection<Value>>(
    _ data: Data, selection: Binding<Value.ID?>, sortOrder: _Order? = nil,
    @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>]
  ) {
    let chosen = Binding<Set<Value.ID>>(atMostOne: selection)
    self.init(data, selection: chosen, sortOrder: sortOrder, columns: columns)
  }

  public var body: some View {
    Composed { context in
      let isWide = context.environment.horizontalSizeClass == .regular
      List(selection: selection) {
        if isWide { headings }
        rows
      }
      .listStyle(.plain)
      .inEnvironment { $0[ColumnsKey<Value>.self] = isWide ? columns : Array(columns.prefix(1)) }
    }
  }

  private var headings: some View {
    HStack {
      ForEach(columns.indices, id: \.self) { columns[$0].holding(heading(of: columns[$0])) }
    }
    .font(.subheadline.weight(.semibold))
  }

  private func heading(of column: TableColumn<Value>) -> some View {
    let leading = order?.wrappedValue.first.flatMap { $0.keyPath == column.comparator?.keyPath ? $0 : nil }
    return HStack {
      column.title
      if let leading {
        ControlMark.down.drawn(.secondary).rotationEffect(.degrees(leading.order == .forward ? 180 : 0))
      }
    }
    .button {
      guard var comparator = column.comparator, let order else { return }
      comparator.order = leading?.order == .forward ? .reverse : .forward
      order.wrappedValue = [comparator] + order.wrappedValue.filter { $0.keyPath != comparator.keyPath }
    }
  }
}

nonisolated public struct TableRow<Value: Identifiable>: View {
  private let value: Value

  public init(_ value: Value) { self.value = value }

  public var body: some View {
    Composed { context in
      let columns = context.environment[ColumnsKey<Value>.self]
      HStack {
        ForEach(columns.indices, id: \.self) {
          columns[$0].holding(HStack { [column = columns[$0]] in column.cell(value) })
        }
      }
    }
    .tag(value.id)
  }
}

public enum TableStyle: Sendable { case automatic, inset }

nonisolated extension View {
  /// On iOS the two are alike.
  public func tableStyle(_ style: TableStyle) -> some View { self }
}
