import SwiftUI

@MainActor @preconcurrency public protocol ChartContent {
  /// `ForEach` and `Optional` are views too, so this cannot be named `Body`.
  associatedtype ChartBody: ChartContent
  @ChartContentBuilder var body: ChartBody { get }
  func _addMarks(to list: inout _MarkList)
}

extension ChartContent {
  public func _addMarks(to list: inout _MarkList) { body._addMarks(to: &list) }
}

/// The marks so far, and what the content around the next one has said of it.
public struct _MarkList {
  private(set) var marks: [ChartMark] = []
  var look = MarkLook()
  private var identity = 0

  mutating func add(_ mark: ChartMark) {
    var mark = mark
    mark.look = look
    mark.identity = identity
    if mark.isFinite { marks.append(mark) }
  }

  @MainActor mutating func add(_ content: some ChartContent, as key: some Hashable) {
    let outer = identity
    var hasher = Hasher()
    hasher.combine(outer)
    hasher.combine(key)
    identity = hasher.finalize()
    content._addMarks(to: &self)
    identity = outer
  }
}

/// Every builder's result, and every modifier's.
public struct AnyChartContent: ChartContent {
  private let add: @MainActor (inout _MarkList) -> Void

  init(adding add: @escaping @MainActor (inout _MarkList) -> Void) { self.add = add }
  init(_ mark: ChartMark) { add = { $0.add(mark) } }
  public init(_ content: some ChartContent) { add = { content._addMarks(to: &$0) } }
  public init(erasing content: some ChartContent) { self.init(content) }

  public var body: AnyChartContent { return self }
  public func _addMarks(to list: inout _MarkList) { add(&list) }
}

@MainActor @preconcurrency @resultBuilder public enum ChartContentBuilder {
  public static func buildBlock<Content: ChartContent>(_ content: Content) -> Content { content }

  @_disfavoredOverload public static func buildBlock(_ parts: any ChartContent...) -> AnyChartContent {
    AnyChartContent { list in
      for (index, part) in parts.enumerated() { list.add(part, as: index) }
    }
  }

  public static func buildOptional<Content: ChartContent>(_ content: Content?) -> Content? { content }

  public static func buildEither<First, Second>(first: First) -> BuilderConditional<First, Second> {
    BuilderConditional(first: first, second: nil)
  }

  public static func buildEither<First, Second>(second: Second) -> BuilderConditional<First, Second> {
    BuilderConditional(first: nil, second: second)
  }

  public static func buildLimitedAvailability(_ content: some ChartContent) -> AnyChartContent {
    AnyChartContent(content)
  }
}

public struct BuilderConditional<First, Second> {
  let first: First?
  let second: Second?
}

extension BuilderConditional: ChartContent where First: ChartContent, Second: ChartContent {
  public var body: some ChartContent {
    first
    second
  }
}

extension Optional: ChartContent where Wrapped: ChartContent {
  public typealias ChartBody = AnyChartContent
  @MainActor public var body: AnyChartContent { return AnyChartContent { self?._addMarks(to: &$0) } }
}

public struct Plot<Content: ChartContent>: ChartContent {
  public let body: Content

  public init(@ChartContentBuilder content: () -> Content) { body = content() }
}

extension ForEach: ChartContent where Content: ChartContent {
  public typealias ChartBody = AnyChartContent

  @MainActor public var body: AnyChartContent {
    return AnyChartContent { list in
      for item in data { list.add(content(item), as: _id(item)) }
    }
  }
}

extension ForEach where Content: ChartContent {
  public init(
    _ data: Data, id: KeyPath<Data.Element, ID>, @ChartContentBuilder content: @escaping (Data.Element) -> Content
  ) {
    self.init(_data: data, content: content) { $0[keyPath: id] }
  }

  public init(_ data: Data, @ChartContentBuilder content: @escaping (Data.Element) -> Content)
  where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(data, id: \.id, content: content)
  }

  public init(_ data: Range<Int>, @ChartContentBuilder content: @escaping (Int) -> Content)
  where Data == Range<Int>, ID == Int {
    self.init(data, id: \.self, content: content)
  }
}
