nonisolated public struct Grid<Content: View>: View {
  private let layout: GridLayout
  private let content: Content

  public init(
    alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil,
    @ViewBuilder content: () -> Content
  ) {
    layout = GridLayout(alignment: alignment, horizontalSpacing: horizontalSpacing, verticalSpacing: verticalSpacing)
    self.content = content()
  }

  public var body: some View { layout { content } }
}

nonisolated public struct GridRow<Content: View>: View {
  private let alignment: VerticalAlignment?
  private let content: Content

  public init(alignment: VerticalAlignment? = nil, @ViewBuilder content: () -> Content) {
    self.alignment = alignment
    self.content = content()
  }

  public var body: some View {
    Primitive { context in
      let cells = content.withTraits {
        $0[GridKey.self].row = context.node.serial
        $0[GridKey.self].rowAlignment = alignment
      }
      return context.children(of: cells, along: nil)
    }
  }
}

enum GridKey: LayoutValueKey {
  static var defaultValue: GridTraits { GridTraits() }
}

struct GridTraits {
  /// The same for the cells of one row. Without it, a view spans all columns.
  var row: Int?
  var span = 1
  var rowAlignment: VerticalAlignment?
  var columnAlignment: HorizontalAlignment?
  var anchor: UnitPoint?
  var unsizedAxes: Axis.Set = []
}

nonisolated extension View {
  public func gridCellColumns(_ count: Int) -> some View {
    withTraits { $0[GridKey.self].span = min(max(count, 1), 10_000) }
  }
  public func gridCellAnchor(_ anchor: UnitPoint) -> some View { withTraits { $0[GridKey.self].anchor = anchor } }
  public func gridColumnAlignment(_ guide: HorizontalAlignment) -> some View {
    withTraits { $0[GridKey.self].columnAlignment = guide }
  }
  public func gridCellUnsizedAxes(_ axes: Axis.Set) -> some View { withTraits { $0[GridKey.self].unsizedAxes = axes } }
}
