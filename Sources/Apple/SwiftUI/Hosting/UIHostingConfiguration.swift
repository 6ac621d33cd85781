import LaminaRuntime

@MainActor @preconcurrency public struct UIHostingConfiguration<Content: View, Background: View>: UIContentConfiguration
{
  private let content: Content
  private let background: Background
  private var margins: EdgeInsets

  public init(@ViewBuilder content: () -> Content) where Background == EmptyView {
    let metrics = Theme.current.list
    let margins = EdgeInsets(
      top: metrics.rowPadding, leading: metrics.margin.length, bottom: metrics.rowPadding,
      trailing: metrics.margin.length)
    self.init(content: content(), background: EmptyView(), margins: margins)
  }

  private init(content: Content, background: Background, margins: EdgeInsets) {
    self.content = content
    self.background = background
    self.margins = margins
  }

  public func background<New: View>(@ViewBuilder content: () -> New) -> UIHostingConfiguration<Content, New> {
    .init(content: self.content, background: content(), margins: margins)
  }

  public func background(_ style: some ShapeStyle) -> UIHostingConfiguration<Content, AnyView> {
    background { AnyView(Rectangle().fill(style)) }
  }

  public func margins(_ edges: Edge.Set = .all, _ length: CGFloat) -> Self {
    var changed = self
    if edges.contains(.top) { changed.margins.top = length }
    if edges.contains(.leading) { changed.margins.leading = length }
    if edges.contains(.bottom) { changed.margins.bottom = length }
    if edges.contains(.trailing) { changed.margins.trailing = length }
    return changed
  }

  public func updated(for state: any UIConfigurationState) -> Self { self }
  public func makeContentView() -> UIView & UIContentView { ContentView(self) }

  private var root: AnyView {
    AnyView(
      VStack(alignment: .leading) { content }.frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .leading)
        .padding(margins).background(background))
  }

  private final class ContentView: HostingView, UIContentView {
    var configuration: any UIContentConfiguration {
      didSet { root = (configuration as? UIHostingConfiguration)?.root ?? root }
    }

    init(_ configuration: UIHostingConfiguration) {
      self.configuration = configuration
      super.init(root: configuration.root)
    }

    required init?(coder: NSCoder) { nil }
  }
}
