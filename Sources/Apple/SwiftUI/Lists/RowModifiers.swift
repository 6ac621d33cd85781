/// What a row tells its list.
struct RowSettings {
  var insets: EdgeInsets?
  var background: AnyView?
  var hiddenSeparators: VerticalEdge.Set = []
  var hidesLastSeparator = false
  var topSeparatorColor, bottomSeparatorColor: Color?
  var trays: [HorizontalEdge: SwipeTray] = [:]
  var edit = RowEdit()
  var forbidden: EditActions = []
  var isSelectable = true
}

enum RowKey: LayoutValueKey {
  static var defaultValue: RowSettings { RowSettings() }
}

/// A row's, or a tab's.
enum BadgeKey: LayoutValueKey {
  static var defaultValue: Text? { nil }
}

extension EnvironmentValues {
  /// The colour of the icons of a list's labels.
  @Entry var listItemTint: Color? = nil
}

nonisolated extension View {
  public func listItemTint(_ tint: Color?) -> some View { environment(\.listItemTint, tint) }

  public func listRowInsets(_ insets: EdgeInsets?) -> some View { asRow { $0.insets = $0.insets ?? insets } }

  public func listRowBackground(_ view: (some View)?) -> some View {
    asRow { $0.background = $0.background ?? view.map { AnyView($0) } }
  }

  public func listRowSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all) -> some View {
    asRow { if visibility == .hidden { $0.hiddenSeparators.formUnion(edges) } }
  }

  public func listRowSeparatorTint(_ color: Color?, edges: VerticalEdge.Set = .all) -> some View {
    asRow { row in
      if edges.contains(.top) { row.topSeparatorColor = color }
      if edges.contains(.bottom) { row.bottomSeparatorColor = color }
    }
  }

  /// No line is drawn above a section.
  public func listSectionSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all) -> some View {
    asRow { if edges.contains(.bottom) { $0.hidesLastSeparator = visibility == .hidden } }
  }

  public func deleteDisabled(_ isDisabled: Bool) -> some View {
    asRow { if isDisabled { $0.forbidden.insert(.delete) } }
  }
  public func moveDisabled(_ isDisabled: Bool) -> some View { asRow { if isDisabled { $0.forbidden.insert(.move) } } }
  public func selectionDisabled(_ isDisabled: Bool = true) -> some View { asRow { $0.isSelectable = !isDisabled } }

  public func badge(_ label: Text?) -> some View { withTraits { $0[BadgeKey.self] = label } }
  public func badge(_ count: Int) -> some View { badge(count == 0 ? nil : Text(count, format: .number)) }
  public func badge(_ label: LocalizedStringKey?) -> some View { badge(label.map { Text($0) }) }
  @_disfavoredOverload public func badge(_ label: (some StringProtocol)?) -> some View { badge(label.map { Text($0) }) }

  func asRow(kind: String = #function, _ change: @escaping (inout RowSettings) -> Void) -> Modified<Self> {
    withTraits(kind: kind) { change(&$0[RowKey.self]) }
  }
}
