internal import Lamina
import LaminaRuntime

extension Region.Role {
  package static let sheet = Self("sheet")
}

extension EnvironmentValues {
  /// Whether the screen's top edge is a sheet's.
  @Entry var isInSheet: Bool = false
  /// Whether the screen has glass for its ground.
  @Entry var isOnGlass: Bool = false
}

/// A card that covers the lower part of the window, its middle, or all of it.
nonisolated struct SheetCard<Content: View>: View {
  /// What the program has asked for. In a compact width, its content may ask for another.
  let kind: PresentationAdaptation
  var popover = PopoverPlacement()
  let content: Content

  private struct Found: Equatable {
    var detent = PresentationDetent.large
    var adaptation = PresentationAdaptation.automatic
  }

  private var metrics: Theme.Sheet { Theme.current.sheet }

  var body: some View {
    Primitive { context in
      let found = context.stored { Cell(Found()) }
      let screen = context.device.screen
      let form = form(adapting: found.value.adaptation, on: screen)
      let floats = form == .sheet && !screen.isPad && found.value.detent != .large && metrics.floatingMargin > 0
      let inner = context.child("content").changingEnvironment(given: (form, floats)) {
        $0.isInSheet = form != .fullScreenCover
        $0.isElevated = form != .fullScreenCover
        $0.isOnGlass = floats || form == .popover
        if form != .fullScreenCover { $0.horizontalSizeClass = .compact }
      }
      let column = inner.column(of: content)
      let placer = Placer(in: context) { safe, site in
        var (output, look) =
          form == .popover
          ? popover(of: column, in: safe, at: site, inner)
          : card(of: column, at: form == .sheet ? found.value.detent : nil, floats: floats, in: safe, at: site, inner)
        found.updateInPass(to: Found(detent: look.detent, adaptation: look.adaptation))
        if form == .popover {
          output.regions.insert(Region(outside: site.extending(safe)) { context.environment.dismiss() }, at: 0)
        }
        return output
      }
      return [placer]
    }
  }

  /// A sheet, a popover or a cover.
  private func form(adapting adaptation: PresentationAdaptation, on screen: Screen) -> PresentationAdaptation {
    if screen.isPad || adaptation == .none { return kind }
    if adaptation != .automatic { return adaptation }
    return kind == .fullScreenCover || screen.isShort ? .fullScreenCover : .sheet
  }

  private func popover(of content: Element, in safe: Rect, at site: Site, _ context: Context) -> (Output, SheetLook) {
    var output = popover.output(of: content, in: safe, at: site, context)
    let look = SheetLook(taking: &output.preferences)
    return (output, look)
  }

  /// With no detent, it covers the screen.
  private func card(
    of content: Element, at detent: PresentationDetent?, floats: Bool, in safe: Rect, at site: Site, _ context: Context
  ) -> (Output, SheetLook) {
    let screen = site.extending(safe)
    let isPad = context.device.screen.isPad
    let drag = context.child("drag").stored(SheetDrag.init)
    let resting = detent.map { self.frame(at: $0, in: safe, on: screen, isPad: isPad) }
    let frame = resting.map { drag.frame(restingAt: context.shown($0)) } ?? screen
    var bars = Insets(from: screen, to: safe)
    if detent != nil { bars = isPad ? Insets() : Insets(right: bars.right, bottom: bars.bottom, left: bars.left) }
    var inner = site
    inner.safeArea = nil
    var drawn = content.draw(centredAt: inner.inset(frame, by: bars))
    var look = SheetLook(taking: &drawn.preferences)
    look.draggedTo = drag.detent.value
    var output = context.child("card").draw(in: frame, at: inner) { _ in
      drawn
    } dressed: {
      dressed($0, in: look, isCover: detent == nil, floats: floats, width: frame.width)
    }
    var card = Region(nil, frame: frame, body: .solid, children: output.regions)
    var outside = Region(nil, frame: screen)
    if let resting {
      let tops = look.allDetents.map { ($0, self.frame(at: $0, in: safe, on: screen, isPad: isPad).minY) }
      card.actions.scroller = drag.scroller(
        for: look, at: resting.minY, among: tops, bottom: screen.maxY, dismiss: context.environment.dismiss)
      let grows = look.growsBeforeScrolling && tops.contains { $0.1 < resting.minY - 1 }
      for region in card.all where region.role == .scrollView { region.actions.scroller?.yieldsToGrowth = grows }
      if look.dims, look.isDismissible { outside.onTap(context.environment.dismiss.callAsFunction) }
    }
    output.regions = [outside, card]
    var manner = Presentation.Manner(entrance: .slide(screen.maxY - frame.minY))
    manner.letsTouchesPass = !look.dims
    let recedes = detent == .large && !isPad && metrics.recess > 0
    if look.dims {
      manner.dimming = Color(recedes ? metrics.recessDimming : metrics.dimming).core(in: context.environment)
    }
    if recedes {
      let ground = Theme.current.colors.background
      manner.recedingGround = context.environment.colorScheme == .dark ? ground.dark : ground.light
      output.preferences.add(StatusBarWish(colorScheme: .dark))
    }
    output.preferences.add(manner)
    return (output, look)
  }

  private func frame(at detent: PresentationDetent, in safe: Rect, on screen: Rect, isPad: Bool) -> Rect {
    guard !isPad else {
      let size = Size(width: min(metrics.padSize.width, safe.width), height: min(metrics.padSize.height, safe.height))
      let height = detent.height(within: size.height)
      return Rect(
        x: safe.midX - size.width / 2, y: safe.midY + size.height / 2 - height, width: size.width, height: height)
    }
    let top = max(safe.minY + metrics.gapAbove, screen.minY + metrics.leastTop)
    return screen.inset(by: Insets(top: safe.maxY - detent.height(within: safe.maxY - top) - screen.minY))
  }

  private func dressed(_ content: AnyView, in look: SheetLook, isCover: Bool, floats: Bool, width: CGFloat) -> some View
  {
    let theme = Theme.current
    let screen = Device.current.screen
    let top = isCover ? 0 : look.cornerRadius ?? (screen.isPad ? metrics.padRadius : metrics.radius)
    // A sheet that floats follows the screen's corners.
    let bottom = floats ? max(screen.cornerRadius - metrics.floatingMargin, top) : screen.isPad ? top : 0
    let outline = UnevenRoundedRectangle(
      topLeadingRadius: top, bottomLeadingRadius: bottom, bottomTrailingRadius: bottom, topTrailingRadius: top)
    return
      content
      .background { look.background ?? AnyView(floats ? .clear : Color(theme.colors.background)) }
      .overlay(alignment: .top) {
        if look.showsHandle, !isCover {
          Capsule()
            .fill(Color(theme.colors.tertiaryLabel))
            .frame(size: metrics.handleSize)
            .padding(.top, metrics.gapAboveHandle)
        }
      }
      .clipShape(outline)
      .background {
        if floats, look.background == nil { Pane(shape: outline, material: Material(\.sheet.floatingFrosting)) }
      }
      .group(.sheet)
      .scaleEffect(floats ? 1 - 2 * metrics.floatingMargin / width : 1, anchor: .bottom)
      .offset(y: floats ? -metrics.floatingMargin : 0)
  }
}
