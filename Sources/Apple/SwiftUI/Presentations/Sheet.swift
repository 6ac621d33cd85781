internal import Lamina
import LaminaRuntime

extension Region.Role {
  package static let sheet = Self("sheet")
}

/// A card that covers the lower part of the window, or all of it.
nonisolated private struct Sheet<Content: View>: View {
  let coversScreen: Bool
  let content: Content

  var body: some View {
    Primitive { context in
      let column = context.child("content").column(of: content)
      return [Placer(in: context) { output(of: column, in: $0, at: $1, context) }]
    }
  }

  private func output(of content: Element, in safe: Rect, at site: Site, _ context: Context) -> Output {
    let screen = site.extending(safe)
    var bars = Insets(from: screen, to: safe)
    var card = screen
    if !coversScreen {
      let detent = context.lastFound(or: PresentationDetent.large)
      let height = detent.height(within: safe.height - Theme.current.presentation.gapAboveSheet)
      card = context.shown(screen.inset(by: Insets(top: safe.maxY - height - screen.minY)))
      bars.top = 0
    }

    var output = content.draw(centredAt: site.inset(card, by: bars))
    let look = output.preferences.take(SheetWish.self).reduce(into: SheetLook()) { $1.apply(&$0) }
    context.found(look.detent)
    let sheet = context.child("card").draw(in: card, at: site) { _ in
      output
    } dressed: {
      dressed($0, in: look)
    }
    let dimming = Color(Theme.current.presentation.dimming).ink(in: context.environment)
    return Output(pieces: look.dims ? dimming.pieces(CorePath(Rect(size: screen.size)), in: screen) : []) + sheet
  }

  private func dressed(_ content: AnyView, in look: SheetLook) -> some View {
    let theme = Theme.current
    let metrics = theme.presentation
    let radius = coversScreen ? 0 : look.cornerRadius ?? metrics.sheetRadius
    let usualBackground = Color(coversScreen ? theme.colors.background : metrics.sheetBackground)
    return
      content
      .background { look.background ?? AnyView(usualBackground) }
      .overlay(alignment: .top) {
        if look.showsHandle, !coversScreen {
          Capsule()
            .fill(Color(theme.colors.tertiaryLabel))
            .frame(width: metrics.handleSize.width, height: metrics.handleSize.height)
            .padding(.top, metrics.gapAboveHandle)
        }
      }
      .clipShape(UnevenRoundedRectangle(topLeadingRadius: radius, topTrailingRadius: radius))
      .group(.sheet)
  }
}

public enum PopoverAttachmentAnchor {
  case rect(Anchor<CGRect>.Source)
  case point(UnitPoint)
}

nonisolated extension View {
  public func sheet<Item: Identifiable>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View {
    presenting(item, onDismiss: onDismiss) { Sheet(coversScreen: false, content: content($0)) }
  }

  public func sheet(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    sheet(item: isPresented.asItem, onDismiss: onDismiss) { _ in content() }
  }

  public func fullScreenCover<Item: Identifiable>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View {
    presenting(item, onDismiss: onDismiss) { Sheet(coversScreen: true, content: content($0)) }
  }

  public func fullScreenCover(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    fullScreenCover(item: isPresented.asItem, onDismiss: onDismiss) { _ in content() }
  }

  /// On a phone it is a sheet, which has no anchor and no arrow.
  public func popover<Item: Identifiable>(
    item: Binding<Item?>, attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds), arrowEdge: Edge? = nil,
    @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View {
    sheet(item: item, content: content)
  }

  public func popover(
    isPresented: Binding<Bool>, attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds), arrowEdge: Edge? = nil,
    @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    sheet(isPresented: isPresented, content: content)
  }
}
