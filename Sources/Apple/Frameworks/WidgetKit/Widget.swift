@MainActor @preconcurrency public protocol WidgetConfiguration {
  var _look: _WidgetLook { get }
}

public struct _WidgetLook: WidgetConfiguration {
  let view: (any TimelineEntry) -> AnyView?
  var hasMargins = true

  public var _look: _WidgetLook { self }
}

public struct StaticConfiguration<Content: View>: WidgetConfiguration {
  public let _look: _WidgetLook

  public init<Provider: TimelineProvider>(
    kind: String, provider: Provider, @ViewBuilder content: @escaping (Provider.Entry) -> Content
  ) {
    _look = _WidgetLook { ($0 as? Provider.Entry).map { AnyView(content($0)) } }
  }
}

extension WidgetConfiguration {
  // Only the system's gallery of widgets shows these.
  public func configurationDisplayName(_ name: some _Words) -> some WidgetConfiguration { self }
  public func description(_ description: some _Words) -> some WidgetConfiguration { self }
  public func supportedFamilies(_ families: [WidgetFamily]) -> some WidgetConfiguration { self }
  public func containerBackgroundRemovable(_ isRemovable: Bool = true) -> some WidgetConfiguration { self }

  public func contentMarginsDisabled() -> some WidgetConfiguration {
    var look = _look
    look.hasMargins = false
    return look
  }
}

@MainActor @preconcurrency public protocol Widget {
  associatedtype Body: WidgetConfiguration
  @MainActor @preconcurrency var body: Body { get }
  @MainActor @preconcurrency init()
}

@MainActor @preconcurrency public protocol WidgetBundle {}
