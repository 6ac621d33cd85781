import LaminaRuntime

extension Region.Role {
  package static let menu = Self("menu")
}

extension EnvironmentValues {
  /// Closes the menu that a view is in, and those that it came from.
  @Entry var closeMenus: () -> Void = {}
  @Entry public var menuOrder: MenuOrder = .automatic
}

private var metrics: Theme.Menu { Theme.current.menu }

nonisolated extension View {
  /// Makes the view a control that opens a menu. With a width, the menu's content is a view of its own.
  func opening(as role: Region.Role, width: CGFloat? = nil, @ViewBuilder _ content: @escaping () -> some View)
    -> some View
  {
    MenuOpener(width: width, content: content) { open in
      region(role) { $0.onTap(open) }.fillingRow(with: RowTap(action: open))
    }
  }
}

/// A control, and the menu that it has while that is open.
nonisolated struct MenuOpener<Content: View, Control: View>: View {
  var width: CGFloat?
  let content: () -> Content
  @ViewBuilder let control: (_ open: @escaping () -> Void) -> Control
  let isOpen = State(wrappedValue: false)
  let closeOuter = Environment(\.closeMenus)

  var body: some View {
    control { isOpen.wrappedValue = true }
      .presenting(isOpen.projectedValue.asItem) { _ in card }
  }

  private var card: some View {
    Primitive { context in
      let close = { isOpen.wrappedValue = false }
      let closeOuter = closeOuter.wrappedValue
      let inner = context.child("rows").changingEnvironment(given: ()) {
        $0.enterSystemView()
        $0.place = .menu
        $0.closeMenus = {
          close()
          closeOuter()
        }
      }
      let rows = inner.element(given: ()) {
        MenuRows(content: content().labelStyle(.automatic)).padding(.vertical, metrics.padding.height).group(.menu)
      }
      let placement = PopoverPlacement(
        hasArrow: false, gap: metrics.gap, width: width ?? metrics.width, radius: metrics.radius,
        material: Material(\.menu.frosting))
      let placer = Placer(in: context) { safe, site in
        // Below its control, the order of priority is the written one.
        if context.environment.menuOrder == .priority, placement.liesAbove(in: safe, at: site, context) {
          unsupported("the order of priority in a menu that opens upward", instead: "its rows are as they are written")
        }
        return Output(regions: [Region(outside: site.extending(safe), close: close)])
          + placement.output(of: rows, in: safe, at: site, context)
      }
      return [placer]
    }
  }
}

/// Rows above each other. Dividers part them into groups.
nonisolated private struct MenuRows<Content: View>: View {
  let content: Content

  var body: some View {
    Primitive { context in
      let all = context.child("rows").children(of: content, along: .vertical)
      var groups: [[Element]] = [[]]
      for (row, previous) in zip(all, [nil] + all) {
        let isDivider = row.traits[IsDividerKey.self]
        if isDivider || row.sectionPart.section != previous?.sectionPart.section { groups.append([]) }
        if !isDivider { groups[groups.count - 1].append(row) }
      }
      return context.child("arranged").elements(given: all) { arranged(groups.filter { !$0.isEmpty }) }
    }
  }

  private func arranged(_ groups: [[Element]]) -> some View {
    let hasGlass = Theme.current.hasGlass
    return VStack(spacing: 0) {
      ForEach(groups.indices) { group in
        if group > 0 {
          (hasGlass
            ? AnyView(Divider().padding(.horizontal, metrics.separatorMargin))
            : AnyView(Color(Theme.current.colors.quaternaryFill)))
            .frame(height: metrics.separatorHeight)
        }
        ForEach(groups[group].indices) { row in
          Existing(groups[group][row]).overlay(alignment: .top) { if row > 0, !hasGlass { Rule() } }
        }
      }
    }
  }
}
