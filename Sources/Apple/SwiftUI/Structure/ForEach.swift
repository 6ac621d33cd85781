nonisolated public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content> {
  public var data: Data
  public var content: (Data.Element) -> Content
  private let id: (Data.Element) -> ID
}

nonisolated extension ForEach: View where Content: View {
  public init(_ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content) {
    self.init(data: data, content: content) { $0[keyPath: id] }
  }

  public var body: some View {
    Primitive { context in
      var uses: [ID: Int] = [:]
      return data.flatMap { item in
        let id = id(item)
        // Items that share an ID are all drawn, each with state of its own.
        uses[id, default: 0] += 1
        let elements = context.child(.id(id)).child(.index(uses[id] ?? 0)).elements { content(item) }
        for element in elements where element.traits.tag == nil { element.traits.tag = id }
        return elements
      }
    }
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
    self.init(data: Array(data), content: content) { $0.wrappedValue[keyPath: id] }
  }

  @_disfavoredOverload
  public init<Items: MutableCollection & RandomAccessCollection>(
    _ data: Binding<Items>, editActions: EditActions = [],
    @ViewBuilder content: @escaping (Binding<Items.Element>) -> Content
  ) where Data == [Binding<Items.Element>], Items.Element: Identifiable, ID == Items.Element.ID {
    self.init(data, id: \.id, content: content)
  }
}

public struct EditActions: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let move = Self(rawValue: 1), delete = Self(rawValue: 2), all = Self(rawValue: 3)
}

public protocol DynamicViewContent: View {}

nonisolated extension ForEach: DynamicViewContent where Content: View {}

nonisolated extension DynamicViewContent {
  public func onDelete(perform action: ((IndexSet) -> Void)?) -> some DynamicViewContent { self }
  public func onMove(perform action: ((IndexSet, Int) -> Void)?) -> some DynamicViewContent { self }
}

extension RangeReplaceableCollection where Self: MutableCollection {
  public mutating func remove(atOffsets offsets: IndexSet) {
    self = Self(enumerated().filter { !offsets.contains($0.offset) }.map(\.element))
  }

  public mutating func move(fromOffsets source: IndexSet, toOffset destination: Int) {
    let moved = enumerated().filter { source.contains($0.offset) }.map(\.element)
    remove(atOffsets: source)
    insert(contentsOf: moved, at: index(startIndex, offsetBy: destination - source.count { $0 < destination }))
  }
}
