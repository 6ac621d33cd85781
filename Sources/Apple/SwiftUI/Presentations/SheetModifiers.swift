import LaminaRuntime

public enum PopoverAttachmentAnchor {
  case rect(Anchor<CGRect>.Source)
  case point(UnitPoint)
}

nonisolated extension View {
  /// Where there is little width it is a sheet.
  public func inspector(isPresented: Binding<Bool>, @ViewBuilder content: @escaping () -> some View) -> some View {
    Composed { context in
      let isWide = context.environment.horizontalSizeClass == .regular
      HStack(spacing: 0) {
        context.given(self).frame(maxWidth: isWide && isPresented.wrappedValue ? .infinity : nil)
        if isWide, isPresented.wrappedValue {
          Divider()
          content().frame(width: Theme.current.splitView.sidebarWidth)
        }
      }
      .sheet(isPresented: isWide ? .constant(false) : isPresented, content: content)
    }
  }

  public func sheet<Item: Identifiable>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View {
    presenting(item, onDismiss: onDismiss) { SheetCard(kind: .sheet, content: content($0)) }
  }

  public func sheet(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    sheet(item: isPresented.asItem, onDismiss: onDismiss) { _ in content() }
  }

  public func fullScreenCover<Item: Identifiable>(
    item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View {
    presenting(item, onDismiss: onDismiss) { SheetCard(kind: .fullScreenCover, content: content($0)) }
  }

  public func fullScreenCover(
    isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    fullScreenCover(item: isPresented.asItem, onDismiss: onDismiss) { _ in content() }
  }

  public func popover<Item: Identifiable>(
    item: Binding<Item?>, attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds), arrowEdge: Edge? = nil,
    @ViewBuilder content: @escaping (Item) -> some View
  ) -> some View {
    let placement = PopoverPlacement(anchor: attachmentAnchor, arrowEdge: arrowEdge)
    return presenting(item) { SheetCard(kind: .popover, popover: placement, content: content($0)) }
  }

  public func popover(
    isPresented: Binding<Bool>, attachmentAnchor: PopoverAttachmentAnchor = .rect(.bounds), arrowEdge: Edge? = nil,
    @ViewBuilder content: @escaping () -> some View
  ) -> some View {
    popover(item: isPresented.asItem, attachmentAnchor: attachmentAnchor, arrowEdge: arrowEdge) { _ in content() }
  }
}
