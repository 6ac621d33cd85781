internal import Lamina
import LaminaRuntime

nonisolated public struct TabView<SelectionValue: Hashable, Content: View>: View {
  private let selection: Binding<SelectionValue>?
  private let content: Content

  public init(selection: Binding<SelectionValue>?, @ViewBuilder content: () -> Content) {
    self.selection = selection
    self.content = content()
  }

  public init(@ViewBuilder content: () -> Content) where SelectionValue == Int {
    self.init(selection: nil, content: content)
  }

  public var body: some View {
    Primitive { context in
      let tabs = context.children(of: content.environment(\.controls.tabs, .bar), along: nil)
      let bar = TabBar(
        tabs: tabs, chosen: selection.flatMap { tabs.firstIndex(taggedWith: $0.wrappedValue) } ?? 0,
        look: context.controls.tabs == .bar && UITabBar.isHiddenEverywhere
          ? .pagesWithoutDots : context.controls.tabs)
      let screen = Deferred(
        in: context,
        draw: { frame, site in
          guard !tabs.isEmpty else { return [] }
          let pieces = tabs[bar.chosen].draw(centredAt: site.between(top: 0, bottom: bar.height, of: frame))
          let controls = context.child(.index(0)).elements(ofNew: bar).flatMap { $0.draw(at: site.filling(frame)) }
          return (bar.look == .bar ? pieces : pieces.clipped(to: CorePath(site.extending(frame, into: .all))))
            + controls
        })
      return [screen]
    }
  }
}

nonisolated private struct TabBar: View {
  let tabs: [Element]
  let chosen: Int
  let look: _TabLook

  var height: Double { look == .bar ? 83 : 0 }

  var body: some View {
    ZStack {
      if look == .bar { items } else if look == .pages, tabs.count > 1 { dots }
    }.padding(21).frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .bottom)
  }

  private var items: some View {
    HStack(spacing: 0) {
      ForEach(tabs.indices) { index in
        VStack(spacing: 1) { tabs[index].traits.tabItem }
          .overlay(alignment: .top) {
            tabs[index].traits.badge?.font(.footnote).foregroundStyle(.white).fixedSize().padding(.horizontal, 5).frame(
              minWidth: 18, minHeight: 18
            )
            .background(.red, in: Capsule()).offset(x: 16, y: -4)
          }
          .foregroundStyle(index == chosen ? AnyShapeStyle(.tint) : AnyShapeStyle(Color.primary))
          .frame(maxWidth: 94).frame(height: 54).background(index == chosen ? Color.fills[2] : .clear, in: Capsule())
      }
    }
    .labelStyle(StackedLabelStyle(iconFont: .system(size: 10), spacing: 1)).font(.system(size: 10, weight: .medium))
    .lineLimit(1)
    .symbolVariant(.fill).environment(\.symbolSize, 22).padding(4).onGlass()
  }

  private var dots: some View {
    HStack(spacing: 10) {
      ForEach(tabs.indices) { Circle().fill(.white.opacity($0 == chosen ? 1 : 0.4)).frame(width: 8, height: 8) }
    }
  }
}

nonisolated public struct Tab<Content: View>: View {
  private let content: AnyView

  public init(value: some Hashable = 0, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> some View) {
    self.content = AnyView(VStack(content: content).tabItem(label).tag(value))
  }

  public init(
    _ title: some StringProtocol, systemImage: String, value: some Hashable = 0, @ViewBuilder content: () -> Content
  ) {
    self.init(value: value, content: content) { Label(title, systemImage: systemImage) }
  }

  public init(
    _ title: some StringProtocol, image: String, value: some Hashable = 0, @ViewBuilder content: () -> Content
  ) {
    self.init(value: value, content: content) { Label(title, image: image) }
  }

  public var body: some View { content }
}

public enum _TabLook: Sendable { case bar, pages, pagesWithoutDots }

public protocol TabViewStyle {
  var _look: _TabLook { get }
}

public struct DefaultTabViewStyle: TabViewStyle {
  public let _look = _TabLook.bar
  public init() {}
}

public struct PageTabViewStyle: TabViewStyle {
  public enum IndexDisplayMode: Sendable { case automatic, always, never }

  public let _look: _TabLook

  public init(indexDisplayMode: IndexDisplayMode = .automatic) {
    _look = indexDisplayMode == .never ? .pagesWithoutDots : .pages
  }
}

extension TabViewStyle where Self == DefaultTabViewStyle {
  public static var automatic: Self { Self() }
  public static var sidebarAdaptable: Self { Self() }
}

extension TabViewStyle where Self == PageTabViewStyle {
  public static var page: Self { Self() }
  public static func page(indexDisplayMode: Self.IndexDisplayMode) -> Self { Self(indexDisplayMode: indexDisplayMode) }
}

public struct PageIndexViewStyle: Sendable {
  public enum BackgroundDisplayMode: Sendable { case automatic, interactive, always, never }

  fileprivate let mode: BackgroundDisplayMode

  public init(backgroundDisplayMode: BackgroundDisplayMode = .automatic) { mode = backgroundDisplayMode }

  public static let page = Self()
  public static func page(backgroundDisplayMode: BackgroundDisplayMode) -> Self {
    Self(backgroundDisplayMode: backgroundDisplayMode)
  }
}

nonisolated extension View {
  public func tabItem(@ViewBuilder _ label: () -> some View) -> some View {
    withTraits { [label = label()] in $0.tabItem = AnyView(label) }
  }
  public func tabViewStyle(_ style: some TabViewStyle) -> some View { environment(\.controls.tabs, style._look) }
  public func indexViewStyle(_ style: PageIndexViewStyle) -> some View {
    warning(notDrawn: "the background of page dots", if: style.mode == .always)
  }
}
