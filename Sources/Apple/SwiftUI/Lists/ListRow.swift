internal import Lamina
import LaminaRuntime

extension Region.Role {
  package static let row = Self("row")
}

/// One row of a list, with its margins, its background, its badge and the line below it.
nonisolated struct ListRow: View {
  let content: Element
  let separator: Color?
  let isSelected: Bool
  let select: (() -> Void)?

  var body: some View {
    Composed { context in
      let metrics = Theme.current.list
      let settings = content.traits[RowKey.self]
      let usualInsets = EdgeInsets(
        top: metrics.rowPadding, leading: metrics.margin, bottom: metrics.rowPadding, trailing: metrics.margin)
      HStack {
        Existing(content).frame(maxWidth: .infinity, alignment: .leading)
        content.traits[BadgeKey.self]?.foregroundStyle(.secondary)
      }
      .padding(settings.insets ?? usualInsets)
      .frame(minHeight: context.environment.defaultMinListRowHeight)
      .background { settings.background ?? AnyView(usualBackground(in: context.environment)) }
      .changingOutput(addSeparator)
      .region(.row, takeTaps)
    }
  }

  private func usualBackground(in environment: EnvironmentValues) -> Color {
    let colors = Theme.current.colors
    if isSelected { return Color(colors.gray4) }
    return Color(environment.listLook == .plain ? colors.background : colors.secondaryGroupedBackground)
  }

  /// It starts where the row's first text does.
  private func addSeparator(to output: inout Output, in frame: Rect, _ context: Context) {
    guard let separator else { return }
    let metrics = Theme.current.list
    var margins = Insets(top: frame.height - metrics.separatorThickness, right: metrics.margin, left: metrics.margin)
    if let text = output.regions.placed(within: frame).flatMap(\.all).first(where: { $0.role == .text }) {
      if context.environment.layoutDirection == .rightToLeft {
        margins.right = frame.maxX - text.frame.maxX
      } else {
        margins.left = text.frame.minX - frame.minX
      }
    }
    let line = frame.inset(by: margins)
    output.pieces += context.ink(of: separator).pieces(CorePath(Rect(size: line.size)), in: line)
  }

  /// All of a row is its button or its link.
  private func takeTaps(_ region: inout Region) {
    let control = region.children.flatMap(\.all).first { $0.role == .button || $0.role == .link }
    region.label = nil
    region.isSelected = isSelected
    guard select != nil || control?.isEnabled == true else { return }
    region.actions.tap = {
      select?()
      if control?.isEnabled == true { control?.actions.tap?() }
    }
  }
}
