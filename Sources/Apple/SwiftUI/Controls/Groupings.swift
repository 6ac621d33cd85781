nonisolated public struct GroupBox<Label: View, Content: View>: View {
  private let configuration: GroupBoxStyleConfiguration

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    configuration = GroupBoxStyleConfiguration(label: AnyView(label()), content: AnyView(content()))
  }

  public init(label: Label, @ViewBuilder content: () -> Content) { self.init(content: content) { label } }
  public init(@ViewBuilder content: () -> Content) where Label == EmptyView {
    self.init(label: EmptyView(), content: content)
  }
  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) where Label == Text {
    self.init(label: Text(title), content: content)
  }

  public var body: some View {
    composed { context in
      context.styled(configuration, by: \.groupBoxes) { box in
        VStack(spacing: 8) {
          box.label.font(.headline).frame(maxWidth: .infinity, alignment: .leading)
          box.content
        }.padding().background(.background.secondary, in: RoundedRectangle(cornerRadius: 8))
      }
    }
  }
}

public struct GroupBoxStyleConfiguration {
  public let label, content: AnyView
}

@MainActor @preconcurrency public protocol GroupBoxStyle: SendableMetatype {
  associatedtype Body: View
  typealias Configuration = GroupBoxStyleConfiguration
  @ViewBuilder @MainActor @preconcurrency func makeBody(configuration: Configuration) -> Body
}

nonisolated extension View {
  public func groupBoxStyle(_ style: some GroupBoxStyle) -> some View {
    adding(style, to: \.groupBoxes) { $0.makeBody(configuration: $1) }
  }
}

nonisolated public struct ControlGroup<Content: View>: View {
  private let content: Content

  public init(@ViewBuilder content: () -> Content) { self.content = content() }

  public var body: some View {
    HStack(spacing: 0) { content.frame(maxWidth: .infinity) }.font(.system(size: 13, weight: .medium)).foregroundStyle(
      Color.primary
    )
    .environment(\.controls.place, .bar).frame(height: 31).background(Color.fills[2], in: Capsule())
  }
}

nonisolated public struct LabeledContent<Label: View, Content: View>: View {
  private let label: Label
  private let content: Content

  public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
    self.label = label()
    self.content = content()
  }

  public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) where Label == Text {
    self.init(content: content) { Text(title) }
  }
  public init(_ title: some StringProtocol, value: some StringProtocol) where Label == Text, Content == Text {
    self.init(title) { Text(value) }
  }

  public init<Style: FormatStyle>(_ title: some StringProtocol, value: Style.FormatInput, format: Style)
  where Label == Text, Content == Text, Style.FormatOutput == String {
    self.init(title) { Text(value, format: format) }
  }

  public var body: some View { labelled(VStack(alignment: .leading) { label }) { content.foregroundStyle(.secondary) } }
}

nonisolated public struct DisclosureGroup<Label: View, Content: View>: View {
  private let isExpanded: Binding<Bool>
  private let content: () -> Content
  private let label: Label

  public init(
    isExpanded: Binding<Bool> = .constant(false), @ViewBuilder content: @escaping () -> Content,
    @ViewBuilder label: () -> Label
  ) {
    self.isExpanded = isExpanded
    self.content = content
    self.label = label()
  }

  public init(
    _ title: some StringProtocol, isExpanded: Binding<Bool> = .constant(false),
    @ViewBuilder content: @escaping () -> Content
  ) where Label == Text {
    self.init(isExpanded: isExpanded, content: content) { Text(title) }
  }

  public var body: some View {
    composed { context in
      let heading = labelled(context.given(label)) { (isExpanded.wrappedValue ? Mark.down : .forward).drawn() }
      let shown = isExpanded.wrappedValue ? content() : nil
      if context.controls.place == .list {
        heading
        shown?.padding(.leading, 20)
      } else {
        VStack {
          heading.foregroundStyle(.tint).padding(.vertical, 4)
          shown
        }
      }
    }
  }
}

nonisolated public struct ContentUnavailableView<Label: View, Description: View, Actions: View>: View {
  private let label: Label
  private let description: Description
  private let actions: Actions

  public init(
    @ViewBuilder label: () -> Label, @ViewBuilder description: () -> Description = { EmptyView() },
    @ViewBuilder actions: () -> Actions = { EmptyView() }
  ) {
    self.label = label()
    self.description = description()
    self.actions = actions()
  }

  public var body: some View {
    VStack(spacing: 4) {
      label.labelStyle(StackedLabelStyle(iconFont: .system(size: 48), spacing: 16, dimsIcon: true)).font(.title2.bold())
      description.font(.subheadline).foregroundStyle(.secondary)
      actions.padding(.top, 12)
    }.multilineTextAlignment(.center).padding(32).frame(maxWidth: .infinity, maxHeight: .infinity)
  }
}

nonisolated extension ContentUnavailableView
where Label == SwiftUI.Label<Text, Image>, Description == Text?, Actions == EmptyView {
  public init(_ title: some StringProtocol, systemImage: String, description: Text? = nil) {
    self.init(label: { Label(title, systemImage: systemImage) }, description: { description }, actions: {})
  }

  public init(_ title: some StringProtocol, image: String, description: Text? = nil) {
    self.init(label: { Label(title, image: image) }, description: { description }, actions: {})
  }

  public static var search: Self { search(text: "") }

  public static func search(text: String) -> Self {
    Self(
      text.isEmpty ? "No Results" : "No Results for “\(text)”", systemImage: "magnifyingglass",
      description: Text("Check the spelling or try a new search."))
  }
}

/// The icon above the title.
nonisolated struct StackedLabelStyle: LabelStyle {
  let iconFont: Font
  let spacing: CGFloat
  var dimsIcon = false

  func makeBody(configuration: Configuration) -> some View {
    VStack(spacing: spacing) {
      configuration.icon.font(iconFont).foregroundStyle(HierarchicalShapeStyle(depth: dimsIcon ? 1 : 0))
      configuration.title
    }
  }
}
