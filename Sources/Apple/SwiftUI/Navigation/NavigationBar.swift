internal import Lamina
import LaminaRuntime

extension Region.Role {
  package static let navigationBar = Self("navigationBar")
  package static let toolbar = Self("toolbar")
}

/// The bars at the top and at the bottom of one screen, as its views have asked for them.
nonisolated struct NavigationBar: View {
  struct Room: Equatable {
    var insets = Insets()
    var endsInLargeTitle = false
  }

  private var heading = Heading()
  private let items: [Element]
  private let search: SearchField?
  private let back: DismissAction?
  private let topLook, bottomLook: BarLook

  init(taking preferences: inout Preferences, search outerSearch: SearchField?, back: DismissAction?) {
    // The innermost has the last word.
    for wish in preferences.take(HeadingWish.self).reversed() { wish.apply(&heading) }
    var seen: Set<Int> = []
    items = preferences.take(ToolbarItems.self).flatMap(\.elements).filter { seen.insert($0.identity).inserted }
    search = preferences.take(SearchField.self).first ?? outerSearch
    self.back = heading.hidesBackButton ? nil : back
    topLook = preferences.takeLook(of: .navigationBar)
    bottomLook = preferences.takeLook(of: .bottomBar)
  }

  private var metrics: Theme.NavigationBar { Theme.current.navigationBar }
  private var hasLargeTitle: Bool { heading.title != nil && heading.displayMode != .inline }
  private var showsBottom: Bool { !bottomLook.isHidden && !items(at: .bottom).isEmpty }

  private var showsTop: Bool {
    let hasItems = items.contains { $0.toolbarSide != .bottom }
    return !topLook.isHidden && (heading.title != nil || search != nil || back != nil || hasItems)
  }

  var room: Room {
    var room = Room(endsInLargeTitle: showsTop && hasLargeTitle)
    if showsTop {
      room.insets.top = metrics.inlineHeight
      if hasLargeTitle { room.insets.top += metrics.largeTitleHeight }
      if search != nil { room.insets.top += metrics.searchHeight }
    }
    if showsBottom { room.insets.bottom = metrics.bottomHeight }
    return room
  }

  var body: some View {
    VStack(spacing: 0) {
      if showsTop {
        top
          .looking(topLook)
          .region(.navigationBar) { $0.label = heading.title?.string(in: EnvironmentValues()) }
      }
      Spacer(minLength: 0)
      if showsBottom {
        group(at: .bottom)
          .padding(.horizontal, metrics.bottomMargin)
          .frame(maxWidth: .infinity)
          .frame(height: metrics.bottomHeight)
          .looking(bottomLook)
          .group(.toolbar)
      }
    }
  }

  private var top: some View {
    VStack(alignment: .leading, spacing: 0) {
      HStack {
        if let back { backButton(back) }
        group(at: .leading)
        Spacer()
        group(at: .trailing)
      }
      .frame(height: metrics.inlineHeight)
      .overlay { middle }

      if hasLargeTitle {
        heading.title?
          .font(.largeTitle.bold())
          .frame(height: metrics.largeTitleHeight)
      }
      search?.frame(height: metrics.searchHeight, alignment: .top)
    }
    .lineLimit(1)
    .foregroundStyle(Color.primary)
    .padding(.horizontal, metrics.margin)
  }

  @ViewBuilder private var middle: some View {
    if !items(at: .middle).isEmpty {
      HStack { Existing(items(at: .middle)) }
    } else if !hasLargeTitle {
      heading.title?
        .font(.headline)
        .padding(.horizontal, metrics.titleMargin)
    }
  }

  private func backButton(_ back: DismissAction) -> some View {
    Mark.back.drawn(Color.primary)
      .frame(width: metrics.itemSize, height: metrics.itemSize)
      .onGlass()
      .button(labelled: "Back") { back() }
  }

  private func items(at side: ToolbarItemPlacement.Side) -> [Element] { items.filter { $0.toolbarSide == side } }

  @ViewBuilder private func group(at side: ToolbarItemPlacement.Side) -> some View {
    let items = items(at: side)
    let row = HStack(spacing: metrics.itemSpacing) { Existing(items) }
      .padding(.horizontal, metrics.itemPadding)
      .frame(minWidth: metrics.itemSize)
      .frame(height: metrics.itemSize)
    if items.contains(where: \.isOnToolbarGlass) {
      row.onGlass()
    } else if !items.isEmpty {
      row
    }
  }
}
