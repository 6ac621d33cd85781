internal import Lamina
internal import LaminaLayout
import LaminaRuntime

nonisolated public struct NavigationStack<Data, Root: View>: View {
  private let root: Root
  private var path: () -> [Any] = { [] }

  public init(@ViewBuilder root: () -> Root) where Data == NavigationPath { self.root = root() }

  public init(path: Binding<NavigationPath>, @ViewBuilder root: () -> Root) where Data == NavigationPath {
    self.root = root()
    self.path = { path.wrappedValue.values.map(\.base) }
  }

  public init(path: Binding<Data>, @ViewBuilder root: () -> Root)
  where Data: RandomAccessCollection, Data.Element: Hashable {
    self.root = root()
    self.path = { Array(path.wrappedValue) }
  }

  public var body: some View {
    Primitive { context in
      var screen = Screen(root, depth: 0, in: context)
      var destinations = screen.bar.destinations
      var values = path()[...]
      while screen.depth < Screen.deepest,
        let next = values.popFirst().flatMap({ value in destinations.lazy.compactMap { $0(value) }.first })
          ?? screen.bar.pushed
      {
        screen = Screen(next, depth: screen.depth + 1, in: context)
        destinations += screen.bar.destinations
      }
      return [Deferred(in: context, size: { $0.taken(ideal: screen.content.size($0)) }, draw: screen.draw)]
    }
  }
}

/// One screen of a stack, with its bars.
private struct Screen {
  let bar = NavigationBar()
  let content: Element
  let depth: Int
  private let context: Context

  static let deepest = 64

  init(_ view: some View, depth: Int, in outer: Context) {
    var inner = outer.child(.index(depth))
    context = inner.child(.index(0))
    self.depth = depth
    bar.hasBackButton = depth > 0
    bar.search = outer.environment.search
    inner.environment.navigationBar = bar
    inner.environment.search = nil
    content = inner.stack(view, aligning: HorizontalAlignment.center.guide, spacing: nil)
  }

  func draw(in frame: Rect, at site: Site) -> [Piece] {
    // A title within a geometry reader is heard only while drawing, so the heights of the last pass stand.
    let heights = context.stored { Kept(bar.heights) }
    let pieces = content.draw(centredAt: site.between(top: heights.value[0], bottom: heights.value[1], of: frame))
    if heights.value != bar.heights { context.host.invalidate() }
    heights.value = bar.heights
    let ground = Color.backgrounds[0].ink(in: context.environment).pieces(CorePath(Rect(size: frame.size)), in: frame)
    return ground + pieces + context.elements(ofNew: bar.view).flatMap { $0.draw(at: site.filling(frame)) }
  }
}

public struct NavigationPath: Equatable {
  fileprivate var values: [AnyHashable] = []

  public init() {}
  public init(_ elements: some Sequence<some Hashable>) { values = elements.map { $0 } }

  public var count: Int { values.count }
  public var isEmpty: Bool { values.isEmpty }

  public mutating func append(_ value: some Hashable) { values.append(value) }
  public mutating func removeLast(_ count: Int = 1) { values.removeLast(count) }
}

nonisolated public struct NavigationView<Content: View>: View {
  private let content: Content

  public init(@ViewBuilder content: () -> Content) { self.content = content() }

  /// Its other views are the columns of a wide screen.
  public var body: some View { NavigationStack { Modified { Array($0.elements(of: content).prefix(1)) } } }
}

public enum NavigationSplitViewVisibility: Sendable { case automatic, all, doubleColumn, detailOnly }

/// On a phone it shows its first column.
nonisolated public struct NavigationSplitView<Sidebar: View, Content: View, Detail: View>: View {
  private let sidebar: Sidebar

  public init(
    columnVisibility: Binding<NavigationSplitViewVisibility>? = nil, @ViewBuilder sidebar: () -> Sidebar,
    @ViewBuilder content: () -> Content,
    @ViewBuilder detail: () -> Detail
  ) {
    self.sidebar = sidebar()
  }

  public init(
    columnVisibility: Binding<NavigationSplitViewVisibility>? = nil, @ViewBuilder sidebar: () -> Sidebar,
    @ViewBuilder detail: () -> Detail
  )
  where Content == EmptyView {
    self.sidebar = sidebar()
  }

  public var body: some View { NavigationStack { sidebar } }
}

public protocol NavigationViewStyle {}
public struct StackNavigationViewStyle: NavigationViewStyle { public init() {} }
public typealias DefaultNavigationViewStyle = StackNavigationViewStyle
public typealias DoubleColumnNavigationViewStyle = StackNavigationViewStyle

extension NavigationViewStyle where Self == StackNavigationViewStyle {
  public static var automatic: Self { Self() }
  public static var stack: Self { Self() }
  public static var columns: Self { Self() }
}

public enum NavigationSplitViewStyle: Sendable { case automatic, balanced, prominentDetail }

nonisolated extension View {
  public func navigationViewStyle(_ style: some NavigationViewStyle) -> some View { self }
  public func navigationSplitViewStyle(_ style: NavigationSplitViewStyle) -> some View { self }

  public func navigationDestination<Value: Hashable>(
    for type: Value.Type, @ViewBuilder destination: @escaping (Value) -> some View
  ) -> some View {
    inBar { bar, _ in bar.destinations.append { ($0 as? Value).map { AnyView(destination($0)) } } }
  }

  public func navigationDestination<Value: Hashable>(
    item: Binding<Value?>, @ViewBuilder destination: @escaping (Value) -> some View
  ) -> some View {
    inBar { bar, _ in if let value = item.wrappedValue { bar.pushed = AnyView(destination(value)) } }
  }

  public func navigationDestination(isPresented: Binding<Bool>, @ViewBuilder destination: () -> some View) -> some View
  {
    inBar { [destination = destination()] bar, _ in if isPresented.wrappedValue { bar.pushed = AnyView(destination) } }
  }
}
