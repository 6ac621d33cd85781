nonisolated public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content> {
  public var data: Data
  public var content: (Data.Element) -> Content
  private let id: (Data.Element) -> ID
}

/// Which of a `ForEach`'s items have been made.
private final class MadeItems<ID: Hashable> {
  /// The first item that has each ID.
  var offsets: [ID: Int] = [:]
  var revision: Int?
}

nonisolated extension ForEach: View where Content: View {
  public init(_ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content) {
    self.init(data: data, content: content) { $0[keyPath: id] }
  }

  public var body: some View {
    Primitive { context in
      let made = context.stored { MadeItems<ID>() }
      if made.revision != context.inputs.revision {
        made.offsets = context.inputs.allowsRuns ? offsets(of: made.offsets) : [:]
        made.revision = context.inputs.revision
      }
      guard context.inputs.allowsRuns, !data.isEmpty else {
        return (0..<data.count).flatMap { elements(at: $0, made, in: context) }
      }
      let run = RowRun(
        in: context,
        count: data.count,
        madeSoFar: { made.offsets.values.sorted() },
        make: { elements(at: $0, made, in: context) },
        offset: { sought in data.enumerated().first { AnyHashable(id($0.element)) == sought }?.offset },
        search: { offset(ofItemHolding: $0, made, in: context) })
      return [run]
    }
  }

  /// The items that it looks into do not count as made.
  private func offset(ofItemHolding sought: AnyHashable, _ made: MadeItems<ID>, in context: Context) -> Int? {
    let madeBefore = made.offsets
    defer { made.offsets = madeBefore }
    return (0..<min(data.count, RowRun.mostSearched)).first { offset in
      elements(at: offset, made, in: context).contains { element in
        guard let run = element as? RowRun else { return element.traits[IDKey.self].contains(sought) }
        return (run.offset(sought) ?? run.search(sought)) != nil
      }
    }
  }

  /// Where the items that were made lie in the new data.
  private func offsets(of made: [ID: Int]) -> [ID: Int] {
    var offsets: [ID: Int] = [:]
    for (offset, item) in data.enumerated() {
      if offsets.count == made.count { break }
      let id = id(item)
      if made[id] != nil, offsets[id] == nil { offsets[id] = offset }
    }
    return offsets
  }

  private func elements(at offset: Int, _ made: MadeItems<ID>, in context: Context) -> [Element] {
    let item = data[data.index(data.startIndex, offsetBy: offset)]
    let id = id(item)
    let first = made.offsets[id] ?? offset
    made.offsets[id] = first
    // Items that share an ID are all drawn, each with state of its own.
    let place = first == offset ? context.child(.id(id)) : context.child(.index(offset))
    return place.elements { content(item).identified(by: id, isItem: true) }
  }
}

nonisolated extension ForEach where Content: View, Data.Element: Identifiable, ID == Data.Element.ID {
  public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content) {
    self.init(data: data, content: content, id: \.id)
  }
}

nonisolated extension ForEach where Content: View, Data == Range<Int>, ID == Int {
  public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content) {
    self.init(data: data, content: content) { $0 }
  }
}

nonisolated extension ForEach where Content: View {
  @_disfavoredOverload
  public init<Items: MutableCollection & RandomAccessCollection>(
    _ data: Binding<Items>, id: KeyPath<Items.Element, ID>, editActions: EditActions = [],
    @ViewBuilder content: @escaping (Binding<Items.Element>) -> Content
  ) where Data == [Binding<Items.Element>] {
    let items = data.wrappedValue.indices.map { data.item(at: $0) { $0[keyPath: id] } }
    self.init(data: items, content: content) { $0.wrappedValue[keyPath: id] }
  }

  @_disfavoredOverload
  public init<Items: MutableCollection & RandomAccessCollection>(
    _ data: Binding<Items>, editActions: EditActions = [],
    @ViewBuilder content: @escaping (Binding<Items.Element>) -> Content
  ) where Data == [Binding<Items.Element>], Items.Element: Identifiable, ID == Items.Element.ID {
    self.init(data, id: \.id, content: content)
  }
}
