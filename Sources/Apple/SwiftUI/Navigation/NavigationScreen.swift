internal import Lamina
import LaminaRuntime

/// One screen of a stack, with its bars.
struct NavigationScreen {
  /// It travels up to the stack, for the next screen's back button. By it, a screen also knows of a stack within.
  struct Title {
    let text: Text?
  }

  private struct Room: Equatable {
    var insets = Insets()
    var endsInLargeTitle = false
  }

  let content: Element
  /// Those of the views around the stack.
  var searchWishes: [SearchWish] = []
  var back: BackLink?
  let context: Context

  func output(in frame: Rect, at site: Site) -> Output {
    // The content tells what the bars hold, and so how much room they leave it.
    let room = context.lastFound(or: Room())
    var inner = site.inset(frame, by: room.insets)
    inner.safeArea?.isUnderLargeTitle = room.endsInLargeTitle
    var output = content.draw(centredAt: inner)

    let whole = site.extending(frame)
    let search = SearchField(output.preferences.take(SearchWish.self) + searchWishes)
    let (top, bottom) = bars(taking: &output.preferences, search: search, in: frame, within: whole)
    context.found(Room(insets: Insets(top: top.height, bottom: bottom.height), endsInLargeTitle: top.endsInLargeTitle))
    output.preferences.add(Title(text: top.heading.title))
    if let suggestions = search?.shownSuggestions {
      let list = context.child("suggestions").element(given: context.host.pass) { suggestions }
      let covering = list.draw(centredAt: inner)
      output.pieces += covering.pieces
      if !covering.regions.isEmpty { output.regions = covering.regions }
    }
    if !context.environment.isOnGlass {
      let ground = Color(Theme.current.colors.background).ink(in: context.environment)
      output.pieces.insert(contentsOf: ground.pieces(CorePath(Rect(size: whole.size)), in: whole), at: 0)
    }
    let bars = context.child("bar").element(given: (top, bottom)) {
      VStack(spacing: 0) {
        if top.isShown { top }
        Spacer(minLength: 0)
        if bottom.isShown { bottom }
      }
    }
    output += bars.draw(at: site.filling(frame))
    var screen = Region(nil, frame: whole, body: .solid, children: output.regions)
    if let back {
      screen.onBack(back.action.callAsFunction, bySwipe: top.back != nil, in: context.environment.layoutDirection)
    }
    output.regions = [screen]
    return output
  }

  private func bars(taking preferences: inout Preferences, search: SearchField?, in frame: Rect, within whole: Rect)
    -> (
      NavigationBar, BottomBar
    )
  {
    // The innermost has the last word.
    let heading = preferences.take(HeadingWish.self).reversed().reduce(into: Heading()) { $1.apply(&$0) }
    var seen: Set<Int> = []
    let toolbars = preferences.take(ToolbarItems.self)
    let items = toolbars.flatMap(\.elements).filter { seen.insert($0.identity).inserted }
    let scroll = preferences.all(ScrollEdges.self).first ?? ScrollEdges()
    let screen = context.device.screen
    let inset = whole.maxY - frame.maxY
    let systemInset = inset <= screen.safeArea.bottom + context.environment.pixelLength ? inset : nil
    let topLook = preferences.takeLook(of: .navigationBar)
    let bottomLook = preferences.takeLook(of: .bottomBar)
    for toolbar in toolbars { toolbar.adopt(.init(top: topLook.colorScheme, bottom: bottomLook.colorScheme)) }
    let isSearchBelow =
      search?.prefersBottom == true && !bottomLook.isHidden && Theme.current.hasGlass && !screen.isPad
      && systemInset != nil
    let isInnermost = preferences.take(Title.self).isEmpty
    let toggle = context.environment.columnToggle.flatMap { isInnermost && back == nil && $0.isShown.value ? $0 : nil }
    let top = NavigationBar(
      heading: heading, items: items.filter { $0.toolbarSide != .bottom }, search: isSearchBelow ? nil : search,
      back: heading.hidesBackButton ? nil : back, toggleColumns: toggle?.action,
      look: topLook, scroll: scroll,
      gaps: NavigationBar.gaps(at: frame.minY, isInSheet: context.environment.isInSheet))
    let bottom = BottomBar(
      items: items.filter { $0.toolbarSide == .bottom }, search: isSearchBelow ? search : nil,
      look: bottomLook, scroll: scroll, systemInset: systemInset.map { CGFloat($0) })
    return (top, bottom)
  }
}
