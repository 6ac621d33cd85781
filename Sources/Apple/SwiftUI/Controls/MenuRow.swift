import LaminaRuntime

private var metrics: Theme.Menu { Theme.current.menu }

nonisolated struct MenuRow<Label: View>: View {
  /// Nil if it has no place for a tick.
  var isTicked: Bool?
  var isDestructive = false
  /// One that opens another menu leaves this one open.
  var opensMenu = false
  let label: Label
  let action: () -> Void

  var body: some View {
    Composed { context in
      HStack(spacing: 0) {
        if let isTicked {
          ControlMark.check.drawn().opacity(isTicked ? 1 : 0).frame(width: metrics.tickWidth).offset(
            x: -metrics.padding.width / 3)
        }
        context.given(label).frame(maxWidth: .infinity, alignment: .leading)
        if opensMenu { ControlMark.forward.drawn() }
      }
      .foregroundStyle(isDestructive ? Color.red : .primary)
      .dimmedIfDisabled()
      .padding(.horizontal, metrics.padding.width)
      .frame(minHeight: metrics.rowHeight)
      .region(.button) { region in
        region.isSelected = isTicked == true
        region.onTap {
          action()
          if !opensMenu { context.environment.closeMenus() }
        }
      }
    }
  }
}

/// Its icon leads on glass, and trails without.
nonisolated struct MenuLabel: View {
  let configuration: LabelStyleConfiguration

  var body: some View {
    HStack(spacing: 0) {
      if Theme.current.hasGlass { configuration.icon.frame(width: metrics.iconWidth, alignment: .leading) }
      VStack(alignment: .leading) { configuration.title }.frame(maxWidth: .infinity, alignment: .leading)
      if !Theme.current.hasGlass { configuration.icon }
    }
  }
}

/// A section's header or footer.
nonisolated struct MenuHeading<Content: View>: View {
  let content: Content

  var body: some View {
    content
      .font(.footnote.weight(.medium))
      .foregroundStyle(.secondary)
      .padding(.horizontal, metrics.padding.width)
      .frame(maxWidth: .infinity, minHeight: metrics.iconWidth, alignment: .leading)
  }
}
