internal import Lamina

public struct DismissAction: @unchecked Sendable {
  /// It keeps its identity, so that a view that holds it need not run again.
  fileprivate var action: Kept<() -> Void>?

  public func callAsFunction() { action?.value() }
}

extension DismissAction {
  init(_ dismiss: @escaping () -> Void) { action = Kept(dismiss) }
}

public struct PresentationMode {
  public let isPresented: Bool
  fileprivate let action: DismissAction

  public mutating func dismiss() { action() }
}

extension EnvironmentValues {
  @Entry public internal(set) var dismiss: DismissAction = DismissAction()
  @Entry public internal(set) var isPresented: Bool = false

  /// An alert or a menu takes no font or colour from the view that presents it.
  mutating func enterSystemView() {
    font = nil
    foreground = nil
    textLook = TextLook()
    textCase = nil
    lineSpacing = 0
    lineLimit = nil
    multilineTextAlignment = .leading
    imageScale = .medium
  }

  public var presentationMode: Binding<PresentationMode> {
    .constant(PresentationMode(isPresented: isPresented, action: dismiss))
  }
}

extension Context {
  func dismissAction(_ dismiss: @escaping () -> Void) -> DismissAction {
    let action = stored { Kept(dismiss) }
    action.value = dismiss
    return DismissAction(action: action)
  }
}

/// Stands for the item of something that is presented by a flag.
struct PresentedFlag: Identifiable {
  let id = 0
}

extension Binding<Bool> {
  var asItem: Binding<PresentedFlag?> {
    Binding<PresentedFlag?>(get: { wrappedValue ? PresentedFlag() : nil }, set: { wrappedValue = $0 != nil })
  }
}

nonisolated extension View {
  /// Lays a view over the whole window while there is an item. Its state and its environment are the presenter's own.
  func presenting<Item: Identifiable>(
    _ item: Binding<Item?>, kind: String = #function, onDismiss: (() -> Void)? = nil,
    @ViewBuilder _ content: @escaping (Item) -> some View
  ) -> some View {
    modified(kind: kind) { context in
      let elements = context.elements(forwarding: self)
      guard elements.isEmpty, item.wrappedValue != nil else { return elements }
      // Programs often hang a presentation on an empty view.
      return context.elements(of: Spacer(minLength: 0).frame(width: 0, height: 0))
    }
    .reporting { context -> Presentation? in
      let shown = item.wrappedValue
      context.watch(shown?.id, initial: false) { old, _ in
        if old != nil { onDismiss?() }
      }
      guard let shown else { return nil }
      let dismiss = context.dismissAction { item.wrappedValue = nil }
      let inner = context.child(.id(shown.id)).changingEnvironment(given: ()) {
        $0.dismiss = dismiss
        $0.isPresented = true
        $0.keyboardShortcut = nil
        $0.leaveBarScheme()
        $0.navigator = nil
        $0.searchWishes = []
        $0.isInSidebar = false
        $0.columnToggle = nil
        $0.isTintDimmed = false
        $0.place = .open
        $0.refresh = nil
        $0.editMode = context.child(.id(shown.id)).stored { Cell(EditMode.inactive) }.binding
      }
      return Presentation(element: inner.element(given: ()) { content(shown) }, dismiss: dismiss)
    }
    .drawing { content, site, _ in
      var output = content.draw(at: site)
      for var presentation in output.preferences.take(Presentation.self) {
        presentation.source = presentation.source ?? Box(content.frame(at: site)).applying(site.viewport.transform).rect
        output.preferences.add(presentation)
      }
      return output
    }
  }
}
