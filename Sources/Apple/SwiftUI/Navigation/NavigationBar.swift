internal import Lamina
import LaminaRuntime

extension Region.Role {
  package static let navigationBar = Self("navigationBar")
}

nonisolated extension NavigationBar {
  /// For a bar whose top is at a height on the screen.
  static func gaps(at top: Double, isInSheet: Bool) -> (above: CGFloat, below: CGFloat) {
    let metrics = Theme.current.navigationBar
    let screen = Device.current.screen
    if isInSheet { return (metrics.gapInSheet ?? metrics.margin.length, metrics.gapInSheet ?? 0) }
    guard top == screen.safeArea.top, let front = screen.front else { return (0, 0) }
    if screen.isShort { return (metrics.gapAboveWhenShort, 0) }
    if case .island = front { return (-metrics.islandOverlap, 0) }
    return (0, 0)
  }
}

/// The way back to the screen beneath.
struct BackLink {
  let action: DismissAction
  /// That screen's.
  let title: Text?
}

/// The bar at the top of one screen, as its views have asked for it.
nonisolated struct NavigationBar: View {
  let heading: Heading
  let items: [Element]
  /// Nil if there is none, or it is at the bottom.
  let search: SearchField?
  let back: BackLink?
  /// What shows and hides the columns of a split view.
  let toggleColumns: (() -> Void)?
  let look: BarLook
  let scroll: ScrollEdges
  /// Above and below its row of items.
  let gaps: (above: CGFloat, below: CGFloat)
  var appearance: (_ atEdge: Bool) -> BarAppearance = BarAppearance.ofNavigationBars

  private var metrics: Theme.NavigationBar { Theme.current.navigationBar }
  private var isShort: Bool { Device.current.screen.isShort }
  private var rowHeight: CGFloat { (isShort ? metrics.shortHeight : metrics.inlineHeight) + gaps.below }
  private var showsRow: Bool { search?.isActive.wrappedValue != true }

  var isShown: Bool {
    let hasButton = back != nil || toggleColumns != nil || !items.isEmpty
    return !look.isHidden && (heading.title != nil || search != nil || hasButton)
  }

  private var largeTitleHeight: CGFloat {
    guard heading.title != nil, heading.displayMode != .inline, !heading.isInlineLarge, !isShort, showsRow else {
      return 0
    }
    return metrics.largeTitleHeight + (heading.subtitle == nil ? 0 : metrics.subtitleSize)
  }

  /// Before anything has scrolled.
  var height: CGFloat {
    isShown ? gaps.above + (showsRow ? rowHeight : 0) + largeTitleHeight + (search?.heightInDrawer ?? 0) : 0
  }

  var endsInLargeTitle: Bool { isShown && (largeTitleHeight > 0 || search != nil) }

  var body: some View {
    // The search field scrolls away first, then the large title, and only then does content go under the bar.
    let lostOfSearch = min(max(scroll.offset, 0), search?.looseHeight ?? 0)
    let shownTitleHeight = max(largeTitleHeight - (scroll.offset - lostOfSearch), 0)
    var under = scroll
    under.offset = max(scroll.offset - lostOfSearch - largeTitleHeight, 0)
    let appearance = appearance(under.offset == 0)
    return VStack(alignment: .leading, spacing: 0) {
      if showsRow { row(showingTitle: shownTitleHeight == 0, appearance) }
      if largeTitleHeight > 0 {
        largeTitle(appearance.largeTitle)
          .frame(height: shownTitleHeight, alignment: .bottom)
          .clipped()
      }
      search?.drawer(shortenedBy: lostOfSearch)
    }
    .lineLimit(1)
    .foregroundStyle(Color.primary)
    .dynamicTypeSize(...DynamicTypeSize.xxLarge)
    .padding(.horizontal, metrics.margin.length)
    .padding(.top, gaps.above)
    .looking(look, appearance, at: .top, over: under)
    .changingOutput { output, frame, context in
      let label = heading.title?.string(in: context.environment)
      var region = Region(.navigationBar, frame: frame, label: label, children: output.regions)
      region.sortPriority = .infinity
      output.regions = [region]
      if look.showsBackground == true, let scheme = look.colorScheme {
        output.preferences.add(StatusBarWish(colorScheme: scheme))
      }
    }
  }

  private func row(showingTitle: Bool, _ appearance: BarAppearance) -> some View {
    BarRow(gap: metrics.gapBesideTitle) {
      HStack(spacing: metrics.itemSpacing) {
        if let toggleColumns {
          button(Image(systemName: "sidebar.leading").imageScale(.large), "Sidebar", toggleColumns)
        }
        if let back { backButton(back, tint: appearance.tint) }
        if heading.isInlineLarge { title(in: .largeTitle.bold(), appearance.largeTitle) }
        BarItems(items: items(at: .leading))
      }
      VStack(spacing: 0) {
        if !items(at: .middle).isEmpty {
          HStack { Existing(items(at: .middle)) }
        } else if showingTitle, !heading.isInlineLarge {
          let font: Font =
            heading.subtitle == nil ? .headline : .system(size: metrics.titleSizeAboveSubtitle, weight: .semibold)
          title(in: font, appearance.title)
          subtitle
        }
      }
      HStack { BarItems(items: items(at: .trailing)) }
    }
    .dynamicTypeSize(DynamicTypeSize.large...)
    .frame(height: min(metrics.itemSize, rowHeight))
    .frame(height: rowHeight, alignment: .top)
  }

  private func title(in font: Font, _ appearance: BarAppearance.Title) -> Text? {
    heading.title?
      .font(appearance.font.map(Font.init) ?? font)
      .foregroundColor(appearance.color.map(Color.init(uiColor:)))
  }

  private var subtitle: Text? {
    heading.subtitle?.font(.system(size: metrics.subtitleSize)).foregroundColor(.secondary)
  }

  private func largeTitle(_ appearance: BarAppearance.Title) -> some View {
    VStack(alignment: .leading, spacing: 0) {
      title(in: .largeTitle.bold(), appearance)
      subtitle
    }
    .fixedSize(horizontal: false, vertical: true)
    .alignmentGuide(.top) { $0[.firstTextBaseline] - metrics.largeTitleBaseline }
    .frame(height: largeTitleHeight, alignment: .top)
  }

  @ViewBuilder private func backButton(_ back: BackLink, tint: UIColor?) -> some View {
    let chevron = ControlMark.back.drawn(lineWidth: ControlMark.metrics.backLineWidth)
    if Theme.current.hasGlass {
      button(chevron, "Back") { back.action() }
    } else {
      HStack(spacing: metrics.backGaps.after) {
        chevron
        ViewThatFits {
          back.title
          Text(.back)
        }
        .frame(maxWidth: Device.current.screen.size.width / 3, alignment: .leading)
        .fixedSize()
      }
      .font(.body)
      .foregroundStyle(tint.map { AnyShapeStyle(Color($0)) } ?? AnyShapeStyle(.tint))
      .button(labelled: "Back") { back.action() }
      .padding(.leading, metrics.backGaps.before - metrics.margin.length)
    }
  }

  @ViewBuilder private func button(_ icon: some View, _ label: String, _ action: @escaping () -> Void) -> some View {
    if Theme.current.hasGlass {
      icon.frame(width: metrics.itemSize, height: metrics.itemSize).onGlass().button(labelled: label, action: action)
    } else {
      icon.foregroundStyle(.tint).button(labelled: label, action: action)
    }
  }

  private func items(at side: ToolbarItemPlacement.Side) -> [Element] { items.filter { $0.toolbarSide == side } }
}
