/// Declares a picture of a widget with the first entry of a timeline.
@freestanding(declaration)
public macro Preview<Shown: Widget>(
  _ name: String? = nil, as family: WidgetFamily, widget: @escaping @MainActor () -> Shown,
  @PreviewTimelineBuilder timeline: @escaping @MainActor () async -> [any TimelineEntry]
) = #externalMacro(module: "LaminaMacros", type: "WidgetPreviewMacro")

@freestanding(declaration)
public macro Preview<Shown: Widget, Provider: TimelineProvider>(
  _ name: String? = nil, as family: WidgetFamily, widget: @escaping @MainActor () -> Shown,
  timelineProvider: @escaping @MainActor () -> Provider
) = #externalMacro(module: "LaminaMacros", type: "WidgetPreviewMacro")

@resultBuilder public struct PreviewTimelineBuilder {
  public typealias _Entries = [any TimelineEntry]

  public static func buildExpression(_ entry: some TimelineEntry) -> _Entries { [entry] }
  public static func buildBlock(_ parts: _Entries...) -> _Entries { buildArray(parts) }
  public static func buildArray(_ parts: [_Entries]) -> _Entries { parts.flatMap { $0 } }
}

/// What the macros expand to.
public struct _WidgetPreview: View {
  /// A provider may answer on any thread.
  private struct Answer: @unchecked Sendable {
    let entries: [any TimelineEntry]
  }

  private let family: WidgetFamily
  private let look: _WidgetLook
  private let timeline: @MainActor () async -> [any TimelineEntry]
  @State private var entry: (any TimelineEntry)?

  public init(
    as family: WidgetFamily, widget: @MainActor () -> some Widget,
    @PreviewTimelineBuilder timeline: @escaping @MainActor () async -> [any TimelineEntry]
  ) {
    self.family = family
    self.timeline = timeline
    look = widget().body._look
  }

  public init(
    as family: WidgetFamily, widget: @MainActor () -> some Widget,
    timelineProvider: @escaping @MainActor () -> some TimelineProvider
  ) {
    self.init(as: family, widget: widget) {
      let answer = await withCheckedContinuation { (waiting: CheckedContinuation<Answer, Never>) in
        Self.ask(timelineProvider(), for: family, answering: waiting)
      }
      return answer.entries
    }
  }

  nonisolated private static func ask<Provider: TimelineProvider>(
    _ provider: Provider, for family: WidgetFamily, answering waiting: CheckedContinuation<Answer, Never>
  ) {
    provider.getTimeline(in: TimelineProviderContext(family: family)) {
      waiting.resume(returning: Answer(entries: $0.entries))
    }
  }

  public var body: some View {
    WidgetFrame(family: family, hasMargins: look.hasMargins) { entry.flatMap(look.view) }
      .task { entry = await timeline().first }
  }
}

public struct WidgetPreviewContext: Sendable {
  fileprivate let family: WidgetFamily

  public init(family: WidgetFamily) { self.family = family }
}

extension View {
  public func previewContext(_ context: WidgetPreviewContext) -> some View {
    WidgetFrame(family: context.family, hasMargins: true) { self }
  }
}

private struct WidgetFrame<Content: View>: View {
  let family: WidgetFamily
  let hasMargins: Bool
  @ViewBuilder let content: Content

  /// By eye.
  private let shape = RoundedRectangle(cornerRadius: 22)

  var body: some View {
    Margins(hasMargins: hasMargins, content: content)
      .frame(width: family.size.width, height: family.size.height)
      .backgroundPreferenceValue(_ContainerBackgroundKey.self) { own in
        // A lock screen shows no colours, and its picture stands here as black.
        if family.isAccessory { Color.black } else { own.background(Color(.secondarySystemGroupedBackground)) }
      }
      .saturation(family.isAccessory ? 0 : 1)
      .transformEnvironment(\.colorScheme) { if family.isAccessory { $0 = .dark } }
      .environment(\.widgetFamily, family)
      .containerShape(shape)
      .clipShape(outline)
      .previewLayout(.sizeThatFits)
  }

  private var outline: AnyShape {
    family == .accessoryCircular ? AnyShape(Circle()) : family.isAccessory ? AnyShape(Rectangle()) : AnyShape(shape)
  }

  private struct Margins: View {
    let hasMargins: Bool
    let content: Content
    @Environment(\.widgetContentMargins) private var margins

    var body: some View { VStack { content }.padding(hasMargins ? margins : EdgeInsets()) }
  }
}
