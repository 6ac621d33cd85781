nonisolated public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content> {
  public var data: Data
  public var content: (Data.Element) -> Content
  public let _id: (Data.Element) -> ID
  public var _edits = _RowEdits()

  /// For content that is no view, such as a chart's marks.
  public init(_data data: Data, content: @escaping (Data.Element) -> Content, id: @escaping (Data.Element) -> ID) {
    self.data = data
    self.content = content
    _id = id
  }
}

/// Which of a `ForEach`'s items have been made.
private final class MadeItems<ID: Hashable> {
  /// The first item that has each ID.
  var offsets: [ID: Int] = [:]
  var revision: Int?
  /// Whether the data has an ID, and whether it had before the pass in which it was last replaced.
  var contains: ((ID) -> Bool)?
  var replaced: (pass: Int, contained: (ID) -> Bool)?
}

/// Whether a row's item was new to the data when the row was made.
enum NewItemKey: LayoutValueKey {
  static let defaultValue = false
}

nonisolated extension ForEach: View where Content: View {
  public init(_ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content) {
    self.init(_data: data, content: content) { $0[keyPath: id] }
  }

  public var body: some View {
    Primitive { context in
      let made = context.stored { MadeItems<ID>() }
      if made.revision != context.inputs.revision {
        made.offsets = context.inputs.allowsRuns ? offsets(of: made.offsets) : [:]
        made.revision = context.inputs.revision
        if made.replaced?.pass != context.host.pass { made.replaced = made.contains.map { (context.host.pass, $0) } }
        made.contains = { sought in data.contains { _id($0) == sought } }
      }
      guard context.inputs.allowsRuns, !data.isEmpty else {
        return (0..<data.count).flatMap { elements(at: $0, made, in: context) }
      }
      let run = RowRun(
        in: context,
        count: data.count,
        madeSoFar: { made.offsets.values.sorted() },
        make: { elements(at: $0, made, in: context) },
        offset: { sought in data.enumerated().first { AnyHashable(_id($0.element)) == sought }?.offset },
        search: { offset(ofItemHolding: $0, in: context) })
      return [run]
    }
  }

  private func offset(ofItemHolding sought: AnyHashable, in outer: Context) -> Int? {
    var context = outer
    context.inputs.isDormant = true
    defer { context.node.removeChild("search") }
    return data.prefix(RowRun.mostSearched).enumerated().first { _, item in
      context.newChild("search").elements { content(item) }.contains { element in
        guard let run = element as? RowRun else { return element.traits[IDKey.self].contains(sought) }
        return (run.offset(sought) ?? run.search(sought)) != nil
      }
    }?.offset
  }

  /// Where the items that were made lie in the new data.
  private func offsets(of made: [ID: Int]) -> [ID: Int] {
    var offsets: [ID: Int] = [:]
    for (offset, item) in data.enumerated() {
      if offsets.count == made.count { break }
      let id = _id(item)
      if made[id] != nil, offsets[id] == nil { offsets[id] = offset }
    }
    return offsets
  }

  private func elements(at offset: Int, _ made: MadeItems<ID>, in context: Context) -> [Element] {
    let item = data[data.index(data.startIndex, offsetBy: offset)]
    let id = _id(item)
    let isNew = made.offsets[id] == nil && arrives(id, made, in: context)
    let first = made.offsets[id] ?? offset
    made.offsets[id] = first
    // Items that share an ID are all drawn, each with state of its own.
    let place = first == offset ? context.child(.id(id)) : context.child(.index(offset))
    let elements = place.elements { content(item).identified(by: id, isItem: true) }
    if _edits.delete != nil || _edits.move != nil {
      for element in elements { element.traits[RowKey.self].edit = RowEdit(_edits, at: offset, of: data.count) }
    }
    if isNew {
      for element in elements { element.traits[NewItemKey.self] = true }
    }
    return elements
  }

  /// Only a lazy container needs telling, and only in an animated change.
  private func arrives(_ id: ID, _ made: MadeItems<ID>, in context: Context) -> Bool {
    guard context.inputs.allowsRuns, let (pass, contained) = made.replaced, pass == context.host.pass else {
      return false
    }
    return context.transaction.animation != nil && !contained(id)
  }
}

nonisolated extension ForEach where Content: View, Data.Element: Identifiable, ID == Data.Element.ID {
  public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content) {
    self.init(_data: data, content: content, id: \.id)
  }
}

nonisolated extension ForEach where Content: View, Data == Range<Int>, ID == Int {
  public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content) {
    self.init(_data: data, content: content) { $0 }
  }
}

nonisolated extension ForEach where Content: View {
  @_disfavoredOverload
  public init<Items: MutableCollection & RandomAccessCollection>(
    _ data: Binding<Items>, id: KeyPath<Items.Element, ID>, editActions: EditActions = [],
    @ViewBuilder content: @escaping (Binding<Items.Element>) -> Content
  ) where Data == [Binding<Items.Element>] {
    self.init(_data: Array(data), content: content) { $0.wrappedValue[keyPath: id] }
    _edits = editActions.edits(of: data)
  }

  @_disfavoredOverload
  public init<Items: MutableCollection & RandomAccessCollection>(
    _ data: Binding<Items>, editActions: EditActions = [],
    @ViewBuilder content: @escaping (Binding<Items.Element>) -> Content
  ) where Data == [Binding<Items.Element>], Items.Element: Identifiable, ID == Items.Element.ID {
    self.init(data, id: \.id, editActions: editActions, content: content)
  }
}
