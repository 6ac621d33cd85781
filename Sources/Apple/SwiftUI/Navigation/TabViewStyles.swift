import LaminaRuntime

public enum _TabLook: Equatable, Sendable {
  case bar
  /// It has dots if it has so many pages.
  case pages(dotsFrom: Int)
}

public protocol TabViewStyle {
  var _look: _TabLook { get }
}

public struct DefaultTabViewStyle: TabViewStyle {
  public let _look = _TabLook.bar
  public init() {}
}

/// On a phone it is a bar.
public struct SidebarAdaptableTabViewStyle: TabViewStyle {
  public var _look: _TabLook {
    if Device.current.screen.isPad { unsupported("the sidebar of tabs", instead: "they are in a bar") }
    return .bar
  }

  public init() {}
}

public struct PageTabViewStyle: TabViewStyle {
  public enum IndexDisplayMode: Sendable { case automatic, always, never }

  public let _look: _TabLook

  public init(indexDisplayMode: IndexDisplayMode = .automatic) {
    _look = .pages(dotsFrom: [.always: 1, .automatic: 2][indexDisplayMode] ?? .max)
  }
}

extension TabViewStyle where Self == DefaultTabViewStyle { public static var automatic: Self { Self() } }
extension TabViewStyle where Self == SidebarAdaptableTabViewStyle {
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

extension EnvironmentValues {
  @Entry var tabLook: _TabLook = .bar
}

nonisolated extension View {
  public func tabViewStyle(_ style: some TabViewStyle) -> some View { environment(\.tabLook, style._look) }

  public func indexViewStyle(_ style: PageIndexViewStyle) -> some View {
    lacking("the background of page dots", instead: "they are drawn without one", if: style.mode == .always)
  }
}
