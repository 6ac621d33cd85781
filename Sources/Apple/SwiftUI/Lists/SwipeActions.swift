internal import Lamina
internal import LaminaLayout
import LaminaRuntime

/// The buttons behind one edge of a row, from the outermost in.
struct SwipeTray {
  var buttons: [AnyView] = []
  var allowsFullSwipe = true
}

nonisolated extension View {
  public func swipeActions(
    edge: HorizontalEdge = .trailing, allowsFullSwipe: Bool = true, @ViewBuilder content: () -> some View
  ) -> some View {
    asRow { [buttons = AnyView(content())] row in
      row.trays[edge, default: SwipeTray(allowsFullSwipe: allowsFullSwipe)].buttons.append(buttons)
    }
  }

  /// Lets a finger move a row aside, off its trays.
  func swiping(_ swipe: RowSwipe, over trays: [HorizontalEdge: SwipeTray]) -> some View {
    drawing { content, site, context in
      guard !trays.isEmpty, context.environment.isEnabled else { return content.draw(at: site) }
      let frame = content.shownFrame(at: site)
      let isMirrored = context.environment.layoutDirection == .rightToLeft
      let left = trays[isMirrored ? .trailing : .leading]
      let right = trays[isMirrored ? .leading : .trailing]
      let offset = context.device.snapped(swipe.offset.value)
      swipe.motion.prepare(width: frame.width, hasLeft: left != nil, hasRight: right != nil)

      var output = content.draw(at: site)
      if offset != 0, let tray = offset > 0 ? right : left {
        var cover = Region(nil, frame: frame)
        cover.onTap(swipe.motion.close)
        output.regions.append(cover)
        let gap = Rect(
          x: offset > 0 ? frame.maxX - offset : frame.minX, y: frame.minY, width: abs(offset), height: frame.height)
        let buttons = swipe.output(of: tray, in: gap, isAtRight: offset > 0, at: site, context.child("tray"))
        output = (buttons + output.moved(by: Point(-offset, 0))).clipped(to: frame)
      }
      output.regions = output.regions.carried(in: frame) { $0.actions.scroller = swipe.motion.scroller }
      return output
    }
  }
}

/// How far a row has been moved to the left.
final class RowSwipe {
  let offset = Cell(0.0)
  let motion = SwipeMotion()

  init() { motion.scroller.show = { [offset] in offset.value = $0.x } }

  fileprivate func output(of tray: SwipeTray, in gap: Rect, isAtRight: Bool, at site: Site, _ context: Context)
    -> Output
  {
    let row = context.element(given: (context.host.pass, isAtRight)) {
      HStack(spacing: 0) { ForEach(tray.buttons.indices) { tray.buttons[$0] } }
        .buttonStyle(SwipeButtonStyle(close: motion.close))
        .environment(\.layoutDirection, isAtRight ? .rightToLeft : .leftToRight)
    }
    motion.trayWidth = row.size(Proposal(width: nil, height: gap.height)).width
    let width = max(gap.width, motion.trayWidth)
    var output = row.draw(
      at: site.filling(Rect(x: isAtRight ? gap.minX : gap.maxX - width, y: gap.minY, width: width, height: gap.height)))
    motion.onFullSwipe = output.preferences.take(RowTap.self).first.flatMap { tray.allowsFullSwipe ? $0.action : nil }
    return output
  }
}

nonisolated private struct SwipeButtonStyle: PrimitiveButtonStyle {
  let close: () -> Void

  func makeBody(configuration: Configuration) -> some View {
    Composed { context in
      let usual: Color = configuration.role == .destructive ? .red : .gray
      let margin = Theme.current.hasGlass ? SwipeMotion.gapOnGlass : 0
      let act = {
        close()
        configuration.trigger()
      }
      configuration.label
        .labelStyle(.iconOnly)
        .font(.subheadline.weight(.medium))
        .foregroundStyle(.white)
        .environment(\.layoutDirection, .leftToRight)
        .fixedSize()
        .padding(.horizontal, SwipeMotion.buttonPadding)
        .frame(minWidth: SwipeMotion.leastButtonWidth - 2 * margin, maxWidth: .infinity, maxHeight: .infinity)
        .background(
          AnyShapeStyle(erasing: context.environment.tint ?? usual), in: AnyShape(radius: margin > 0 ? nil : 0)
        )
        .padding(margin)
        .button(action: act)
        .reporting { _ in RowTap(action: act) }
    }
  }
}
