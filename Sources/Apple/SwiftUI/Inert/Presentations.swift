// What is presented over a screen is accepted and not drawn. One that would show gets a warning.

public struct Alert {
  public struct Button {
    public static func `default`(_ label: Text, action: (() -> Void)? = {}) -> Button { Button() }
    public static func cancel(_ label: Text, action: (() -> Void)? = {}) -> Button { Button() }
    public static func cancel(_ action: (() -> Void)? = {}) -> Button { Button() }
    public static func destructive(_ label: Text, action: (() -> Void)? = {}) -> Button { Button() }
  }

  public init(title: Text, message: Text? = nil, dismissButton: Button? = nil) {}
  public init(title: Text, message: Text? = nil, primaryButton: Button, secondaryButton: Button) {}
}

public struct ActionSheet {
  public typealias Button = Alert.Button

  public init(title: Text, message: Text? = nil, buttons: [Button] = [.cancel()]) {}
}

public enum PresentationDetent: Hashable, Sendable {
  case medium, large
  case fraction(CGFloat)
  case height(CGFloat)
}

public enum PresentationAdaptation: Sendable { case automatic, none, popover, sheet, fullScreenCover }

public enum MenuOrder: Sendable { case automatic, priority, fixed }

public struct PresentationBackgroundInteraction: Sendable {
  public static let automatic = Self(), enabled = Self(), disabled = Self()

  public static func enabled(upThrough detent: PresentationDetent) -> Self { Self() }
}

public enum NavigationTransition {
  case automatic
  case zoom(sourceID: AnyHashable, in: Namespace.ID)
}

public enum PopoverAttachmentAnchor {
  case rect(Anchor<CGRect>.Source)
  case point(UnitPoint)
}

public struct DismissAction: Sendable {
  public func callAsFunction() {}
}

public struct OpenURLAction: Sendable {
  public func callAsFunction(_ url: URL) {}
}

public struct PresentationMode: Sendable {
  public let isPresented = false

  public mutating func dismiss() {}
}

nonisolated extension View {
  private func presenting(_ what: String, if isPresented: @escaping @autoclosure () -> Bool) -> Modified {
    inContext { if isPresented() { $0.device.warn(notDrawn: what + " that is presented") } }
  }

  public func sheet(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    presenting("a sheet", if: isPresented.wrappedValue)
  }

  public func sheet<Item: Identifiable>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View {
    presenting("a sheet", if: item.wrappedValue != nil)
  }

  public func fullScreenCover(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    presenting("a cover", if: isPresented.wrappedValue)
  }

  public func fullScreenCover<Item: Identifiable>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View {
    presenting("a cover", if: item.wrappedValue != nil)
  }

  public func popover(
    isPresented: Binding<Bool>, attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds), arrowEdge: Edge? = nil,
    @ViewBuilder content: @escaping () -> some View
  ) -> some View { presenting("a popover", if: isPresented.wrappedValue) }

  public func popover<Item: Identifiable>(
    item: Binding<Item?>, attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds), arrowEdge: Edge? = nil,
    @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View { presenting("a popover", if: item.wrappedValue != nil) }

  public func alert(isPresented: Binding<Bool>, content: () -> Alert) -> some View {
    presenting("an alert", if: isPresented.wrappedValue)
  }
  public func alert<Item: Identifiable>(item: Binding<Item?>, content: (Item) -> Alert) -> some View {
    presenting("an alert", if: item.wrappedValue != nil)
  }
  public func actionSheet(isPresented: Binding<Bool>, content: () -> ActionSheet) -> some View {
    presenting("a dialog", if: isPresented.wrappedValue)
  }
  public func actionSheet<Item: Identifiable>(item: Binding<Item?>, content: (Item) -> ActionSheet) -> some View {
    presenting("a dialog", if: item.wrappedValue != nil)
  }

  public func alert(
    _ title: some _Words, isPresented: Binding<Bool>, @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> some View = { EmptyView() }
  ) -> some View {
    presenting("an alert", if: isPresented.wrappedValue)
  }

  public func alert<Value>(
    _ title: some _Words, isPresented: Binding<Bool>, presenting data: Value?,
    @ViewBuilder actions: (Value) -> some View,
    @ViewBuilder message: (Value) -> some View
  ) -> some View { presenting("an alert", if: isPresented.wrappedValue) }

  public func alert<Value>(
    _ title: some _Words, isPresented: Binding<Bool>, presenting data: Value?,
    @ViewBuilder actions: (Value) -> some View
  ) -> some View {
    presenting("an alert", if: isPresented.wrappedValue)
  }

  public func confirmationDialog(
    _ title: some _Words, isPresented: Binding<Bool>, titleVisibility: Visibility = .automatic,
    @ViewBuilder actions: () -> some View,
    @ViewBuilder message: () -> some View = { EmptyView() }
  ) -> some View { presenting("a dialog", if: isPresented.wrappedValue) }

  public func presentationDetents(_ detents: Set<PresentationDetent>, selection: Binding<PresentationDetent>? = nil)
    -> some View
  { self }
  public func presentationDragIndicator(_ visibility: Visibility) -> some View { self }
  public func presentationCornerRadius(_ radius: CGFloat?) -> some View { self }
  public func presentationBackground(_ style: some ShapeStyle) -> some View { self }
  public func presentationCompactAdaptation(_ adaptation: PresentationAdaptation) -> some View { self }
  public func presentationBackgroundInteraction(_ interaction: PresentationBackgroundInteraction) -> some View { self }
  public func navigationTransition(_ transition: NavigationTransition) -> some View { self }
  public func matchedTransitionSource(id: some Hashable, in namespace: Namespace.ID) -> some View { self }
  public func menuOrder(_ order: MenuOrder) -> some View { self }
  public func interactiveDismissDisabled(_ isDisabled: Bool = true) -> some View { self }
  public func contextMenu(
    @ViewBuilder menuItems: () -> some View, @ViewBuilder preview: () -> some View = { EmptyView() }
  ) -> some View { self }
  public func toolbarTitleMenu(@ViewBuilder content: () -> some View) -> some View { self }
  public func swipeActions(
    edge: HorizontalEdge = .trailing, allowsFullSwipe: Bool = true, @ViewBuilder content: () -> some View
  ) -> some View { self }
  public func searchSuggestions(@ViewBuilder _ suggestions: () -> some View) -> some View { self }
  public func searchCompletion(_ completion: String) -> some View { self }
  public func searchScopes(_ scope: Binding<some Hashable>, @ViewBuilder scopes: () -> some View) -> some View { self }
}
