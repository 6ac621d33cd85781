/// What a row tells its list.
struct RowTraits {
  var insets: EdgeInsets?
  var background: AnyView?
  var hidesSeparator = false, hidesLastSeparator = false
  var separatorColor: Color?
}

public enum _ListLook: Sendable { case insetGrouped, grouped, plain }

public protocol ListStyle {
  var _look: _ListLook { get }
}

public struct InsetGroupedListStyle: ListStyle {
  public let _look = _ListLook.insetGrouped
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

public typealias DefaultListStyle = InsetGroupedListStyle
public typealias SidebarListStyle = InsetGroupedListStyle
public typealias InsetListStyle = PlainListStyle

extension ListStyle where Self == InsetGroupedListStyle {
  public static var automatic: Self { Self() }
  public static var insetGrouped: Self { Self() }
  public static var sidebar: Self { Self() }
}

extension ListStyle where Self == GroupedListStyle { public static var grouped: Self { Self() } }

extension ListStyle where Self == PlainListStyle {
  public static var plain: Self { Self() }
  public static var inset: Self { Self() }
}

public enum FormStyle: Sendable { case automatic, grouped }
public enum Prominence: Sendable { case standard, increased }

nonisolated extension View {
  public func listStyle(_ style: some ListStyle) -> some View { environment(\.controls.list, style._look) }
  public func listSectionSpacing(_ spacing: CGFloat) -> some View { environment(\.controls.sectionSpacing, spacing) }
  public func listRowSpacing(_ spacing: CGFloat?) -> some View { environment(\.controls.rowSpacing, spacing ?? 0) }
  public func listSectionSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all) -> some View {
    withTraits { $0.row.hidesLastSeparator = visibility == .hidden }
  }
  public func formStyle(_ style: FormStyle) -> some View { self }
  public func headerProminence(_ prominence: Prominence) -> some View {
    environment(\.controls.hasProminentHeaders, prominence == .increased)
  }
  public func listItemTint(_ tint: Color?) -> some View { self.tint(tint) }
  public func listRowInsets(_ insets: EdgeInsets?) -> some View {
    withTraits { $0.row.insets = $0.row.insets ?? insets }
  }
  public func listRowBackground(_ view: (some View)?) -> some View {
    withTraits { $0.row.background = $0.row.background ?? view.map { AnyView($0) } }
  }
  public func listRowSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all) -> some View {
    withTraits { $0.row.hidesSeparator = visibility == .hidden }
  }
  public func listRowSeparatorTint(_ color: Color?, edges: VerticalEdge.Set = .all) -> some View {
    withTraits { $0.row.separatorColor = color }
  }
  public func badge(_ label: Text?) -> some View { withTraits { $0.badge = label } }
  public func badge(_ count: Int) -> some View { badge(count == 0 ? nil : Text(count, format: .number)) }
  @_disfavoredOverload public func badge(_ label: (some StringProtocol)?) -> some View { badge(label.map { Text($0) }) }
}
