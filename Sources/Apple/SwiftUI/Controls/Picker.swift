import LaminaRuntime

extension Region.Role {
  package static let picker = Self("picker", isControl: true)
}

nonisolated public struct Picker<Label: View, SelectionValue: Hashable, Content: View>: View {
  private let selection: Binding<SelectionValue>
  private let content: Content
  private let label: Label

  public init(selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label)
  {
    self.selection = selection
    self.content = content()
    self.label = label()
  }

  public init(selection: Binding<SelectionValue>, label: Label, @ViewBuilder content: () -> Content) {
    self.init(selection: selection, content: content) { label }
  }

  public init(_ title: LocalizedStringKey, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content)
  where Label == Text {
    self.init(selection: selection, label: Text(title), content: content)
  }

  @_disfavoredOverload public init(
    _ title: some StringProtocol, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content
  ) where Label == Text {
    self.init(selection: selection, label: Text(title), content: content)
  }

  public var body: some View {
    Composed { context in
      let metrics = Theme.current.picker
      let content = context.given(content)
      let label = context.given(label)
      switch (context.environment.pickerLook, context.environment.place == .list) {
      case _ where context.environment.place == .menu:
        let isInline = [.automatic, .inline].contains(context.environment.pickerLook)
        options(content, \.menuRows).lacking(
          "a picker's style in a menu", instead: "its choices are rows", if: !isInline)
      case (.segmented, _):
        options(content.font(.system(size: metrics.segmentTextSize, weight: .medium)).lineLimit(1), \.segments).named(
          by: label)
      case (.inline, true):
        options(content, \.rows)
      case (.wheel, _), (.inline, false):
        options(content.font(.system(size: metrics.wheelTextSize)).lineLimit(1), \.wheel).named(by: label)
      case (.link, true):
        NavigationLink {
          Composed { screen in
            List { pickerStyle(.inline) }.onChange(of: selection.wrappedValue) { screen.environment.dismiss() }
          }
        } label: {
          LabelledControl(label) { options(content.foregroundStyle(.secondary), \.chosen) }
        }
        .describing { $0.role = .picker }
        .named(by: label)
      case (.automatic, true):
        LabelledControl(label) { menu(of: content, in: Color.secondary) }
      case (.menu, true):
        LabelledControl(label) { menu(of: content, in: .tint) }
      case (.automatic, false), (.menu, false), (.link, false):
        menu(of: content, in: .tint).padding(by: Theme.current.button.padding)
      }
    }
  }

  private func pickerStyle(_ look: _PickerLook) -> AnyView { AnyView(environment(\.pickerLook, look)) }

  private func menu(of content: AnyView, in style: some ShapeStyle) -> some View {
    HStack(spacing: Theme.current.picker.gapBeforeMark) {
      options(content.foregroundStyle(style), \.chosen)
      ControlMark.upAndDown.drawn(style)
    }
    .opening(as: .picker) { pickerStyle(.inline) }
    .named(by: label)
  }

  private func options(_ content: some View, _ look: KeyPath<PickerOptions, some View>) -> Primitive {
    Primitive { context in
      let all = context.child("options").elements(
        of: content.environment(\.place, context.environment.place == .menu ? .menu : .open)
      )
      .filter { $0.sectionPart.role == .row }
      let index = all.firstIndex { $0.tag(as: SelectionValue.self) == selection.wrappedValue }
      let options = PickerOptions(all: all, index: index) { option in
        if let value = option.tag(as: SelectionValue.self) { selection.wrappedValue = value }
      }
      return context.child("look").elements(given: all) { options[keyPath: look] }
    }
  }
}

nonisolated extension View {
  /// The words that it shows are then its value.
  fileprivate func named(by label: some View) -> some View {
    describing(by: label) { region, name in
      let shown = region.label.map { words in name.map { String(words.trimmingPrefix($0 + ", ")) } ?? words }
      region.value = shown ?? region.all.first(where: \.isSelected)?.label
      region.label = name ?? region.label
    }
  }
}
