/// A list's rows in their cards, with separators, headers and footers.
nonisolated struct ListLayout: View {
  private struct Card {
    var header: [Element] = [], rows: [Element] = [], footer: [Element] = []
  }

  private var cards: [Card] = []
  private let environment: EnvironmentValues
  private var look: _ListLook { environment.controls.list }

  private static let margin: CGFloat = 16

  init(_ elements: [Element], in environment: EnvironmentValues) {
    self.environment = environment
    for (index, element) in elements.enumerated() {
      if index == 0 || element.traits.section != elements[index - 1].traits.section { cards.append(Card()) }
      switch element.traits.role {
      case .header: cards[cards.count - 1].header.append(element)
      case .row: cards[cards.count - 1].rows.append(element)
      case .footer: cards[cards.count - 1].footer.append(element)
      }
    }
  }

  var body: some View {
    ScrollView {
      LazyVStack(spacing: 0) { ForEach(cards.indices) { view(of: cards[$0], isFirst: $0 == 0) } }.padding(
        .horizontal, look == .insetGrouped ? Self.margin : 0)
    }.background(
      environment.controls.hidesScrollBackground
        ? .clear : look == .plain ? Color.backgrounds[0] : Color.groupedBackgrounds[0])
  }

  @ViewBuilder private func view(of card: Card, isFirst: Bool) -> some View {
    let gap = environment.controls.sectionSpacing ?? (look == .plain ? 0 : card.header.isEmpty ? 35 : 18)
    // Under a large title, the first card starts at once.
    Color.clear.frame(height: isFirst && environment.navigationBar?.hasLargeTitle == true ? 0 : gap)
    if !card.header.isEmpty { caption(card.header).padding(.vertical, 10) }
    let outline = RoundedRectangle(cornerRadius: look == .insetGrouped ? 26 : 0)
    let spacing = environment.controls.rowSpacing
    LazyVStack(spacing: spacing) {
      ForEach(card.rows.indices) {
        // Rows that are apart are each a card.
        if spacing > 0 {
          row(card.rows[$0], isLast: true).clipShape(outline)
        } else {
          row(card.rows[$0], isLast: $0 == card.rows.count - 1)
        }
      }
    }.clipShape(outline)
    if !card.footer.isEmpty { caption(card.footer).padding(.top, 8) }
  }

  private func caption(_ elements: [Element]) -> some View {
    HStack { Existing(elements) }.frame(maxWidth: .infinity, alignment: .leading).padding(.horizontal, Self.margin)
  }

  private func row(_ element: Element, isLast: Bool) -> some View {
    let traits = element.traits.row
    return HStack {
      Existing(element).frame(maxWidth: .infinity, alignment: .leading)
      element.traits.badge?.foregroundStyle(.secondary)
    }
    .padding(traits.insets ?? EdgeInsets(top: 15, leading: Self.margin, bottom: 15, trailing: Self.margin))
    .frame(minHeight: environment.defaultMinListRowHeight)
    .background { traits.background ?? AnyView(look == .plain ? Color.backgrounds[0] : Color.groupedBackgrounds[1]) }
    .overlay(alignment: .bottom) {
      if !traits.hidesSeparator, !isLast || (look == .plain && !traits.hidesLastSeparator) {
        (traits.separatorColor ?? Color.separator.opacity(0.45)).frame(height: 1).padding(.horizontal, Self.margin)
      }
    }
  }
}
