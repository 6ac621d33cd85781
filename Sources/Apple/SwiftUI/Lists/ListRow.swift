internal import Lamina
internal import LaminaLayout
import LaminaRuntime

extension Region.Role {
  package static let row = Self("row")
}

/// One row of a list, with its margins, its background, its badge and the line below it.
nonisolated struct ListRow: View {
  let content: Element
  let separator: Color?
  let isSelected: Bool
  let select: ((_ keepsOthers: Bool) -> Void)?

  var body: some View {
    Composed { context in
      let metrics = Theme.current.list
      let settings = content.traits[RowKey.self]
      let padding = padding
      let usualInsets = EdgeInsets(
        top: padding, leading: metrics.margin.length, bottom: padding, trailing: metrics.margin.length)
      let isEditing = context.environment.editMode?.wrappedValue.isEditing == true
      let swipe = context.stored(RowSwipe.init)
      let height = context.stored { Kept(1.0) }
      HStack {
        if isEditing { leadingControl(opening: swipe, in: context.environment) }
        Existing(content).frame(maxWidth: .infinity, alignment: .leading)
        content.traits[BadgeKey.self]?.foregroundStyle(.secondary)
        if isEditing, let move = edit.move { MoveHandle(move: move) { height.value } }
      }
      .padding(settings.insets ?? usualInsets)
      .frame(minHeight: context.environment.defaultMinListRowHeight)
      .background { settings.background ?? AnyView(usualBackground(in: context.environment)) }
      .refusingDrags(if: !isEditing && edit.move != nil)
      .changingOutput(addSeparator)
      .changingOutput { output, frame, _ in
        height.value = frame.height
        output.regions = [region(taking: &output, in: frame, isEditing: isEditing)]
      }
      .swiping(swipe, over: trays)
    }
  }

  private var edit: RowEdit {
    let settings = content.traits[RowKey.self]
    var edit = settings.edit
    if settings.forbidden.contains(.delete) { edit.delete = nil }
    if settings.forbidden.contains(.move) { edit.move = nil }
    return edit
  }

  private var trays: [HorizontalEdge: SwipeTray] {
    var trays = content.traits[RowKey.self].trays
    if let delete = edit.delete, trays[.trailing] == nil {
      trays[.trailing] = SwipeTray(buttons: [AnyView(Button(role: .destructive, action: delete) { Text(.delete) })])
    }
    return trays
  }

  @ViewBuilder private func leadingControl(opening swipe: RowSwipe, in environment: EnvironmentValues) -> some View {
    if select != nil {
      Image(systemName: isSelected ? "checkmark.circle.fill" : "circle")
        .imageScale(.large)
        .foregroundStyle(isSelected ? AnyShapeStyle(.tint) : AnyShapeStyle(.tertiary))
        .accessibilityHidden(true)
    } else if edit.delete != nil {
      Image(systemName: "minus.circle.fill")
        .imageScale(.large)
        .foregroundStyle(.red)
        .button(labelled: "Remove") { swipe.motion.open(toLeft: environment.layoutDirection == .leftToRight) }
    }
  }

  private var padding: CGFloat {
    let metrics = Theme.current.list
    guard metrics.tightRowPadding < metrics.rowPadding, case .plain = content.spacing.top else {
      return metrics.rowPadding
    }
    let room = Proposal(width: Device.current.screen.size.width - 4 * metrics.margin.length, height: nil)
    let fits = content.size(room).height + 2 * metrics.tightRowPadding <= metrics.leastRowHeight
    return fits ? metrics.tightRowPadding : metrics.rowPadding
  }

  @ViewBuilder private func usualBackground(in environment: EnvironmentValues) -> some View {
    let theme = Theme.current
    switch environment.listLook {
    case .sidebar:
      AnyShape(radius: theme.list.sidebarSelectionRadius).fill(isSelected ? Color(theme.colors.fill) : .clear)
    case _ where isSelected: Color(theme.colors.gray4)
    case .plain: Color(theme.colors.background)
    default: Color(theme.colors.secondaryGroupedBackground)
    }
  }

  /// It starts where the row's first text does.
  private func addSeparator(to output: inout Output, in frame: Rect, _ context: Context) {
    guard let separator else { return }
    let metrics = Theme.current.list
    let environment = context.environment
    var margins = EdgeInsets(
      top: frame.height - (metrics.separatorThickness ?? environment.pixelLength), leading: metrics.margin.length,
      bottom: 0,
      trailing: metrics.rulesReachEdges ? 0 : metrics.margin.length)
    if let text = Self.firstText(in: RegionMap(output.regions, within: frame).shownRegions()) {
      let isMirrored = environment.layoutDirection == .rightToLeft
      margins.leading = isMirrored ? frame.maxX - text.frame.maxX : text.frame.minX - frame.minX
    }
    let line = frame.inset(by: margins.onScreen(in: environment))
    output.pieces += context.ink(of: separator).pieces(CorePath(Rect(size: line.size)), in: line)
  }

  /// Segments and wheels are one control, whose words do not count.
  private static func firstText(in regions: [Region]) -> Region? {
    for region in regions where region.role != .picker {
      if let text = region.role == .text ? region : firstText(in: region.children) { return text }
    }
    return nil
  }

  /// All of a row is its button or its link.
  private func region(taking output: inout Output, in frame: Rect, isEditing: Bool) -> Region {
    let taps = output.preferences.take(RowTap.self)
    let tap = taps.first(where: \.isLink) ?? taps.first
    var region = Region(.row, frame: frame, body: .solid, children: output.regions)
    region.isSelected = isSelected
    if tap?.isLink == true { region.children.changeAll { if $0.role == .link { $0.actions.listener = nil } } }
    if select != nil || tap != nil {
      region.onPress {
        select?(isEditing)
        if !isEditing || select == nil { tap?.action() }
      }
    }
    guard let press = output.preferences.take(RowPress.self).last else { return region }
    var outer = Region(nil, frame: frame, children: [region])
    outer.actions.listener = { _ in [Recognizer(longPress: press.action)] }
    return outer
  }
}
