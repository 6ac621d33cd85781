internal import Lamina
import LaminaRuntime

/// It travels up to a split view as a report.
struct ColumnWidth {
  let length: CGFloat
}

/// The button that shows and hides the sidebar. The first column that is shown has it.
final class ColumnToggle {
  let isShown = Cell(false)
  fileprivate var toggle: () -> Void = {}

  func action() { toggle() }
}

extension EnvironmentValues {
  @Entry var columnToggle: ColumnToggle? = nil
  @Entry var isInSidebar: Bool = false
}

/// A sidebar, perhaps a second column, and the detail, side by side. Those that do not fit are hidden from the first on.
nonisolated struct SplitColumns: View {
  private let columns: [AnyView]
  /// Nil if it keeps its own.
  private let visibility: Binding<NavigationSplitViewVisibility>?

  init(_ columns: [AnyView], visibility: Binding<NavigationSplitViewVisibility>?) {
    self.columns = columns
    self.visibility = visibility
  }

  private var metrics: Theme.SplitView { Theme.current.splitView }

  var body: some View {
    Primitive { context in
      let screens = columns.indices.map { screen(at: $0, in: context.child(.index($0))) }
      return [Placer(in: context) { output(of: screens, in: $0, at: $1, context) }]
    }
  }

  private func screen(at index: Int, in place: Context) -> NavigationScreen {
    let navigator = place.stored { Navigator() }
    let path = place.stored { Cell<[AnyHashable]>([]) }
    navigator.path = path.binding
    navigator.handsOn = index < columns.count - 1
    let toggle = place.stored { ColumnToggle() }
    let context = place.child("root").changingEnvironment(given: ()) {
      $0.columnToggle = toggle
      $0.enterScreen(of: navigator)
      $0.isInSidebar = index == 0
      $0.isOnGlass = index == 0
      if navigator.handsOn { $0.horizontalSizeClass = .compact }
    }
    let wishes = index == 0 ? place.environment.searchWishes : []
    return NavigationScreen(content: context.column(of: columns[index]), searchWishes: wishes, context: context)
  }

  private func output(of screens: [NavigationScreen], in frame: Rect, at site: Site, _ context: Context) -> Output {
    var widths = context.lastFound(or: Array([metrics.sidebarWidth, metrics.contentWidth].prefix(screens.count - 1)))
    let ownVisibility = context.stored { Cell(NavigationSplitViewVisibility.automatic) }
    let shown = visibility ?? ownVisibility.binding
    let first = firstShown(when: shown.wrappedValue, widths: widths, room: frame.width)
    var outputs: [Output] = []
    var handed: Page?
    var start: CGFloat = 0
    for (index, own) in screens.enumerated() {
      let place = context.keptChild(.name("column \(index)"))
      let environment = own.context.environment
      guard let navigator = environment.navigator, let toggle = environment.columnToggle else { continue }
      toggle.isShown.updateInPass(to: index == first)
      toggle.toggle = { shown.wrappedValue = first == 0 ? .detailOnly : .all }
      let inner = place.child("column").changingEnvironment(given: ()) { $0.columnToggle = toggle }
      let screen = handed.map { navigator.screen(for: $0, in: inner, dismiss: nil) } ?? own
      guard index < widths.count else {
        let before = EdgeInsets(.leading, start).onScreen(in: context.environment)
        outputs.append(
          navigator.output(from: screen, in: frame.inset(by: before), at: site.inset(frame, by: before), place))
        break
      }
      let sides = EdgeInsets(top: 0, leading: start, bottom: 0, trailing: frame.width - start - widths[index])
      var output = column(
        screen, isSidebar: index == 0, in: frame.inset(by: sides.onScreen(in: context.environment)), at: site, place)
      handed = navigator.takePage(from: &output.preferences, context)
      if index >= first { start += widths[index] }
      widths[index] = output.preferences.take(ColumnWidth.self).first?.length ?? widths[index]
      outputs.append(index >= first ? output : Output(preferences: output.preferences.only(Presentation.self)))
    }
    context.found(widths)
    // The detail's background reaches under the others.
    return outputs.reversed().reduce(Output(), +)
  }

  private func firstShown(when visibility: NavigationSplitViewVisibility, widths: [CGFloat], room: CGFloat) -> Int {
    switch visibility {
    case .all: 0
    case .doubleColumn: widths.count - 1
    case .detailOnly: widths.count
    case .automatic: widths.indices.first { widths[$0...].reduce(metrics.leastDetailWidth, +) <= room } ?? widths.count
    }
  }

  private func column(_ screen: NavigationScreen, isSidebar: Bool, in frame: Rect, at site: Site, _ context: Context)
    -> Output
  {
    var card = site.extending(frame)
    let floats = isSidebar && metrics.sidebarMargin > 0
    if floats {
      let margin = metrics.sidebarMargin
      card = Rect(
        x: frame.minX + margin, y: frame.minY, width: frame.width - 2 * margin, height: card.maxY - frame.minY - margin)
    }
    var inner = site.inset(frame, by: Insets())
    if floats { inner.safeArea = nil }
    let output = screen.output(in: floats ? card : frame, at: inner)
    return context.child("card").draw(in: card, at: site) { _ in
      output
    } dressed: { content in
      let shape = RoundedRectangle(cornerRadius: floats ? metrics.sidebarRadius : 0)
      return
        content
        .clipShape(shape)
        .background {
          if floats {
            Pane(shape: shape, material: .thick, tint: Color(metrics.sidebarColor))
          } else if isSidebar {
            shape.fill(Color(metrics.sidebarColor))
          }
        }
        .overlay(alignment: .trailing) { if !floats { Rule(axis: .vertical) } }
    }
  }
}
