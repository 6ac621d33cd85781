// No tip is ever due, as on a phone where all have been seen.

public protocol Tip: Identifiable, Sendable {
  typealias Action = Tips.Action
  typealias Rule = Tips.Rule
  typealias Event = Tips.Event
  typealias Option = TipOption
  typealias Status = Tips.Status
  typealias MaxDisplayCount = Tips.MaxDisplayCount
  typealias IgnoresDisplayFrequency = Tips.IgnoresDisplayFrequency

  var id: String { get }
  var title: Text { get }
  var message: Text? { get }
  var image: Image? { get }
  @_ListBuilder<Action> var actions: [Action] { get }
  @_ListBuilder<any TipOption> var options: [any TipOption] { get }
}

extension Tip {
  public var id: String { "\(Self.self)" }
  public var message: Text? { nil }
  public var image: Image? { nil }
  public var actions: [Action] { return [] }
  public var options: [any TipOption] { return [] }
  public var status: Status { .pending }
  public var shouldDisplay: Bool { false }
  public var shouldDisplayUpdates: AsyncStream<Bool> { AsyncStream { $0.finish() } }

  public func invalidate(reason: Tips.InvalidationReason) {}
}

public protocol TipOption: Sendable {}

@resultBuilder public struct _ListBuilder<Element> {
  public static func buildExpression(_ element: Element) -> [Element] { [element] }
  public static func buildExpression(_ elements: [Element]) -> [Element] { elements }
  public static func buildBlock(_ parts: [Element]...) -> [Element] { parts.flatMap { $0 } }
}

public enum Tips {
  public enum Status: Sendable { case pending, available }
  public enum InvalidationReason: Sendable { case actionPerformed, displayCountExceeded, tipClosed }
  public struct Rule: Sendable {}

  public struct Action: Identifiable, Sendable {
    public let id: String

    public init(id: String? = nil, title: some StringProtocol, perform: () -> Void = {}) {
      self.id = id ?? String(title)
    }
  }

  public struct Event: Sendable {
    public let id: String

    public init(id: String) { self.id = id }

    public func donate() async {}
    public func sendDonation() {}
  }

  public struct MaxDisplayCount: TipOption {
    public init(_ count: Int) {}
  }

  public struct IgnoresDisplayFrequency: TipOption {
    public init(_ ignores: Bool) {}
  }

  public struct ConfigurationOption: Sendable {
    public enum DisplayFrequency: Sendable { case immediate, hourly, daily, weekly, monthly }
    public enum DatastoreLocation: Sendable { case applicationDefault }

    public static func displayFrequency(_ frequency: DisplayFrequency) -> Self { Self() }
    public static func datastoreLocation(_ location: DatastoreLocation) -> Self { Self() }
  }

  public static func configure(_ options: [ConfigurationOption] = []) throws {}
  public static func resetDatastore() throws {}
  public static func hideAllTipsForTesting() {}
  public static func showAllTipsForTesting() { _unsupported("tips", instead: "none is shown") }
}

nonisolated public struct TipView: View {
  public init(_ tip: (any Tip)?, arrowEdge: Edge? = nil, action: (Tips.Action) -> Void = { _ in }) {}

  public var body: some View { EmptyView() }
}

nonisolated extension View {
  public func popoverTip(_ tip: (any Tip)?, arrowEdge: Edge? = nil, action: (Tips.Action) -> Void = { _ in })
    -> some View
  { self }
  public func tipBackground(_ style: some ShapeStyle) -> some View { self }
  public func tipCornerRadius(_ radius: CGFloat) -> some View { self }
  public func tipImageSize(_ size: CGSize) -> some View { self }
}
