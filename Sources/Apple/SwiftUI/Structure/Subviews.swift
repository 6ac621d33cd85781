nonisolated public struct Subview: View, Identifiable {
  fileprivate let element: Element

  public var id: Int { element.identity }
  public var body: some View { Existing(element) }
}

nonisolated public struct SubviewsCollection: RandomAccessCollection, View {
  fileprivate let views: [Subview]

  public var startIndex: Int { 0 }
  public var endIndex: Int { views.count }
  public subscript(index: Int) -> Subview { views[index] }
  public subscript(bounds: Range<Int>) -> SubviewsCollectionSlice { SubviewsCollectionSlice(views: views[bounds]) }

  public var body: some View { Existing(views.map(\.element)) }
}

nonisolated public struct SubviewsCollectionSlice: RandomAccessCollection, View {
  fileprivate let views: ArraySlice<Subview>

  public var startIndex: Int { views.startIndex }
  public var endIndex: Int { views.endIndex }
  public subscript(index: Int) -> Subview { views[index] }
  public subscript(bounds: Range<Int>) -> Self { Self(views: views[bounds]) }

  public var body: some View { Existing(views.map(\.element)) }
}

nonisolated extension Group where Content == AnyView {
  public init(subviews view: some View, @ViewBuilder transform: @escaping (SubviewsCollection) -> some View) {
    let content = Primitive { context in
      let parts = context.child("subviews").elements(of: view)
      return context.child("made").elements(
        ofNew: Reader.observing { transform(SubviewsCollection(views: parts.map(Subview.init))) })
    }
    self.content = AnyView(content)
  }
}

nonisolated extension ForEach where Data == Range<Int>, ID == Int, Content == AnyView {
  public init(subviews view: some View, @ViewBuilder content: @escaping (Subview) -> some View) {
    self.init(0..<1) { _ in AnyView(Group(subviews: view) { SwiftUI.ForEach($0, content: content) }) }
  }
}
