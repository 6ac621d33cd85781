import LaminaRuntime

public enum _ListLook: Sendable { case automatic, insetGrouped, grouped, plain, sidebar }

public protocol ListStyle {
  var _look: _ListLook { get }
}

public struct DefaultListStyle: ListStyle {
  public let _look = _ListLook.automatic
  public init() {}
}

public struct InsetGroupedListStyle: ListStyle {
  public let _look = _ListLook.insetGrouped
  public init() {}
}

/// On a phone it looks as the inset grouped style does.
public struct SidebarListStyle: ListStyle {
  public let _look = _ListLook.sidebar
  public init() {}
}

public struct GroupedListStyle: ListStyle {
  public let _look = _ListLook.grouped
  public init() {}
}

public struct PlainListStyle: ListStyle {
  public let _look = _ListLook.plain
  public init() {}
}

/// On a phone it looks as the plain style does.
public struct InsetListStyle: ListStyle {
  public let _look = _ListLook.plain
  public init() {}
}

extension ListStyle where Self == DefaultListStyle { public static var automatic: Self { Self() } }
extension ListStyle where Self == InsetGroupedListStyle { public static var insetGrouped: Self { Self() } }
extension ListStyle where Self == SidebarListStyle { public static var sidebar: Self { Self() } }
extension ListStyle where Self == GroupedListStyle { public static var grouped: Self { Self() } }
extension ListStyle where Self == PlainListStyle { public static var plain: Self { Self() } }
extension ListStyle where Self == InsetListStyle { public static var inset: Self { Self() } }

/// On a phone, both are the same.
public enum FormStyle: Sendable { case automatic, grouped }

public enum Prominence: Sendable { case standard, increased }

public struct ListSectionSpacing: Sendable {
  fileprivate let length: CGFloat?

  public static let `default` = Self(length: nil)
  public static var compact: Self { custom(Theme.current.list.compactSectionGap) }

  public static func custom(_ spacing: CGFloat) -> Self { Self(length: spacing) }
}

extension EnvironmentValues {
  @Entry var askedListLook: _ListLook = .automatic

  /// It is never automatic.
  var listLook: _ListLook {
    guard askedListLook == .automatic || askedListLook == .sidebar else { return askedListLook }
    return isInSidebar ? .sidebar : .insetGrouped
  }

  @Entry var listSectionSpacing: CGFloat? = nil
  @Entry var listRowSpacing: CGFloat = 0
  @Entry public var headerProminence: Prominence = .standard
  @Entry fileprivate var askedRowHeight: CGFloat? = nil

  public var defaultMinListRowHeight: CGFloat {
    get {
      let metrics = Theme.current.list
      let line = (SystemFont.lineHeight * Font.body.size(in: self)).rounded()
      return askedRowHeight ?? max(metrics.leastRowHeight, line + 2 * metrics.leastPaddingOfLine)
    }
    set { askedRowHeight = newValue }
  }
}

nonisolated extension View {
  public func listStyle(_ style: some ListStyle) -> some View { environment(\.askedListLook, style._look) }
  public func formStyle(_ style: FormStyle) -> some View { self }
  public func listSectionSpacing(_ spacing: CGFloat) -> some View { environment(\.listSectionSpacing, spacing) }
  public func listRowSpacing(_ spacing: CGFloat?) -> some View { environment(\.listRowSpacing, spacing ?? 0) }
  public func headerProminence(_ prominence: Prominence) -> some View { environment(\.headerProminence, prominence) }

  public func listSectionSpacing(_ spacing: ListSectionSpacing) -> some View {
    environment(\.listSectionSpacing, spacing.length)
  }
}
