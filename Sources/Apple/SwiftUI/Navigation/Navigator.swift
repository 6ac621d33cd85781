internal import Lamina

/// A screen that a stack may show.
struct Page {
  let id: AnyHashable
  fileprivate let revision: Int
  fileprivate let make: () -> AnyView

  init(id: some Hashable, in context: Context, @ViewBuilder make: @escaping () -> some View) {
    self.id = id
    self.make = { AnyView(make()) }
    revision = context.inputs.revision
  }
}

/// Gives the screen for a value of its own type. It travels up to the stack as a report.
struct NavigationDestination {
  let page: (AnyHashable) -> Page?
}

/// A screen that covers the one that reports it.
struct Push {
  let page: Page
  let dismiss: () -> Void
}

/// Works out which screen of a stack is on top. Those beneath it are placed too, since they name the next.
final class Navigator {
  var path = Binding<[AnyHashable]>.constant([])
  private var depth = 0

  /// A screen that pushes itself would otherwise never end.
  private static let deepest = 64

  func output(from root: NavigationScreen, in frame: Rect, at site: Site, _ context: Context) -> Output {
    let values = path.wrappedValue
    var output = root.output(in: frame, at: site)
    var destinations: [NavigationDestination] = []
    var presentations: [Presentation] = []
    var usedValues = 0
    var depth = 0

    while depth < Self.deepest {
      destinations += output.preferences.take(NavigationDestination.self)
      presentations += output.preferences.take(Presentation.self)
      let dropValues = { [path, usedValues] in path.wrappedValue = Array(path.wrappedValue.prefix(usedValues)) }
      let next: Push
      if let push = output.preferences.take(Push.self).first {
        next = Push(page: push.page) {
          push.dismiss()
          dropValues()
        }
      } else if usedValues < values.count,
        let page = destinations.lazy.compactMap({ $0.page(values[usedValues]) }).first
      {
        next = Push(page: page, dismiss: dropValues)
        usedValues += 1
      } else {
        break
      }
      depth += 1
      output = screen(for: next, in: context.keptChild(.index(depth))).output(in: frame, at: site)
    }

    for popped in stride(from: self.depth, to: depth, by: -1) { context.node.removeChild(.index(popped)) }
    self.depth = depth
    for presentation in presentations { output.preferences.add(presentation) }
    return output
  }

  private func screen(for push: Push, in place: Context) -> NavigationScreen {
    let dismiss = place.dismissAction(push.dismiss)
    var context = place.changingEnvironment(given: ()) {
      $0.enterScreen(of: self)
      $0.dismiss = dismiss
      $0.isPresented = true
    }
    context.inputs.revision = push.page.revision
    let content = context.along(.vertical).elements(given: push.page.id) { push.page.make().id(push.page.id) }
    return NavigationScreen(content: context.column(content), back: dismiss, context: context)
  }
}

extension EnvironmentValues {
  /// That of the nearest stack.
  @Entry var navigator: Navigator? = nil

  mutating func enterScreen(of navigator: Navigator) {
    self.navigator = navigator
    outerSearch = nil
    place = .open
  }
}
