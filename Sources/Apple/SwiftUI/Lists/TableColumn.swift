nonisolated public struct TableColumn<RowValue> {
  let title: Text
  let cell: (RowValue) -> AnyView
  var comparator: KeyPathComparator<RowValue>?
  private(set) var widths: (least: CGFloat?, most: CGFloat?)

  public init(_ title: some _Words, @ViewBuilder content: @escaping (RowValue) -> some View) {
    self.title = title._text
    cell = { AnyView(content($0)) }
  }

  public init(_ title: some _Words, value: KeyPath<RowValue, String> & Sendable) {
    self.init(title, value: value) { Text($0[keyPath: value]) }
  }

  public init<Value: Comparable>(
    _ title: some _Words, value: KeyPath<RowValue, Value> & Sendable,
    @ViewBuilder content: @escaping (RowValue) -> some View
  ) {
    self.init(title, sortUsing: KeyPathComparator(value), content: content)
  }

  public init(
    _ title: some _Words, sortUsing comparator: KeyPathComparator<RowValue>,
    @ViewBuilder content: @escaping (RowValue) -> some View
  ) {
    self.init(title, content: content)
    self.comparator = comparator
  }

  public func width(_ width: CGFloat? = nil) -> Self { self.width(min: width, max: width) }

  public func width(min: CGFloat? = nil, ideal: CGFloat? = nil, max: CGFloat? = nil) -> Self {
    var column = self
    column.widths = (min, max ?? ideal)
    return column
  }

  func holding(_ view: some View) -> some View {
    view.frame(minWidth: widths.least ?? 0, maxWidth: widths.most ?? .infinity, alignment: .leading)
  }
}

@resultBuilder public struct TableColumnBuilder<RowValue> {
  public typealias _Columns = [TableColumn<RowValue>]

  public static func buildExpression(_ column: TableColumn<RowValue>) -> _Columns { [column] }
  public static func buildBlock(_ parts: _Columns...) -> _Columns { parts.flatMap { $0 } }
  public static func buildIf(_ part: _Columns?) -> _Columns { part ?? [] }
  public static func buildEither(first: _Columns) -> _Columns { first }
  public static func buildEither(second: _Columns) -> _Columns { second }
}
