internal import Lamina
internal import LaminaLayout
import LaminaRuntime

/// A list's rows in their cards, with their headers and footers.
struct ListLines: LineStyle {
  private let selection: ListSelection?
  private let context: Context
  private let look: _ListLook
  private let rowSpacing: CGFloat
  private let metrics = Theme.current.list

  private let margin = Theme.current.list.margin.length
  let axis = LayoutAxis.vertical

  init(selection: ListSelection?, in context: Context) {
    self.selection = selection
    self.context = context
    look = context.environment.listLook
    rowSpacing = context.environment.listRowSpacing
  }

  var pinned: PinnedScrollableViews { look == .plain ? .sectionHeaders : [] }

  /// With no row, there is none at the top.
  func margins(above first: Element?) -> EdgeInsets {
    var margins = EdgeInsets(.horizontal, look == .insetGrouped || look == .sidebar ? margin : 0)
    guard look != .plain, look != .sidebar else { return margins }
    margins.top = first == nil || first?.sectionPart.role == .header ? 0 : 2 * metrics.gapForCaption
    margins.bottom = metrics.gapForCaption
    return margins
  }

  func line(of cells: [Element], after previous: Element?, before next: Element?, in breadth: Double?) -> LazyLine {
    let cell = cells[0]
    let dressed = cell.sectionPart.role == .row ? row(cell, before: next) : caption(cell)
    let offer = offer(in: breadth)
    let size = dressed.size(offer)
    return LazyLine(
      cells: [(dressed, Place(proposal: offer))], gap: previous.map { gap(from: $0, to: cell) } ?? 0,
      length: size.height, breadth: size.width)
  }

  func finish(_ output: inout Output, of line: LazyLine, amongRowsIn frame: Rect) {
    guard line.part.role == .row, rowSpacing <= 0 else { return }
    let card = context.child(.id(line.part.section)).shown(frame)
    output.pieces = output.pieces.clipped(to: outline.path(in: CGRect(card)).core)
    guard look == .grouped, metrics.rulesReachEdges else { return }
    // Each row of a card draws its own part of these.
    let thickness = context.environment.pixelLength
    let rules = CorePath { path in
      for top in [0, card.height - thickness] { path.addRect(Rect(x: 0, y: top, width: card.width, height: thickness)) }
    }
    let own = output.regions.first?.frame ?? card
    output.pieces += usualSeparatorColor.ink(in: context.environment).pieces(rules, in: card).clipped(to: CorePath(own))
  }

  private var outline: RoundedRectangle {
    RoundedRectangle(cornerRadius: look == .insetGrouped ? metrics.cardRadius : 0)
  }

  private func gap(from previous: Element, to cell: Element) -> Double {
    guard previous.sectionPart.section != cell.sectionPart.section else {
      return previous.sectionPart == cell.sectionPart ? rowSpacing : 0
    }
    if let spacing = context.environment.listSectionSpacing { return spacing }
    let hasHeader = cell.sectionPart.role == .header
    switch look {
    case .plain: return hasHeader ? metrics.gapAbovePlainHeader : 0
    case .sidebar: return metrics.gapForCaption
    default:
      return (previous.sectionPart.role == .footer ? 0 : metrics.gapForCaption)
        + (hasHeader ? 0 : metrics.gapForCaption)
    }
  }

  private func caption(_ cell: Element) -> Element {
    let headerInsets = look == .grouped ? metrics.groupedHeaderInsets : metrics.headerInsets
    let insets = cell.sectionPart.role == .header ? headerInsets : metrics.footerInsets
    let top = look == .plain ? insets.bottom : insets.top
    let usual = EdgeInsets(top: top, leading: margin, bottom: insets.bottom, trailing: margin)
    let coversRows = look == .plain && !context.environment.hidesScrollBackground
    return dressed(cell, given: cell) {
      Existing(cell)
        .frame(maxWidth: .infinity, alignment: .leading)
        .padding(cell.traits[RowKey.self].insets ?? usual)
        .background(coversRows ? Color(Theme.current.colors.background) : .clear, in: Rectangle())
    }
  }

  private func row(_ cell: Element, before next: Element?) -> Element {
    let settings = cell.traits[RowKey.self]
    let following = next.flatMap {
      $0.sectionPart == cell.sectionPart && rowSpacing <= 0 ? $0.traits[RowKey.self] : nil
    }
    let hasSeparator =
      if let following {
        !following.hiddenSeparators.contains(.top)
      } else {
        look == .plain && !settings.hidesLastSeparator
      }
    let separator: Color? =
      hasSeparator && look != .sidebar && !settings.hiddenSeparators.contains(.bottom)
      ? settings.bottomSeparatorColor ?? following?.topSeparatorColor ?? usualSeparatorColor : nil
    let isSelected = selection?.contains(cell) ?? false

    return dressed(cell, given: RowLook(cell: cell, separator: separator, isSelected: isSelected)) {
      let row = ListRow(
        content: cell, separator: separator, isSelected: isSelected,
        select: settings.isSelectable ? selection?.selecting(cell) : nil)
      // Rows that are apart are each a card.
      if rowSpacing > 0 { row.clipShape(outline) } else { row }
    }
  }

  private var usualSeparatorColor: Color {
    let strength = metrics.separatorThickness == nil ? context.environment.hairlineOpacity : 1
    return Color(metrics.separator).opacity(strength)
  }

  /// The list finds and animates it as it would the row within.
  private func dressed(_ cell: Element, given input: some Equatable, @ViewBuilder _ dress: () -> some View) -> Element {
    context.child(for: cell).element(given: input) {
      dress().withTraits { $0 = cell.traits }
    }
  }
}

private struct RowLook: Equatable {
  let cell: Element
  let separator: Color?
  let isSelected: Bool
}
