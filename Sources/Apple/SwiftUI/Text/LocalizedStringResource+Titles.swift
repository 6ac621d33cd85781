// The views that take a resource for their title. A literal is a key, so these are all disfavoured.

nonisolated extension Label where Title == Text, Icon == Image {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, systemImage: String) {
    self.init(LocalizedStringKey(resource: title), systemImage: systemImage)
  }

  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, image: String) {
    self.init(LocalizedStringKey(resource: title), image: image)
  }

  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, image: ImageResource) {
    self.init(LocalizedStringKey(resource: title), image: image)
  }
}

nonisolated extension Button {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, role: ButtonRole? = nil, action: @escaping () -> Void)
  where Label == Text {
    self.init(LocalizedStringKey(resource: title), role: role, action: action)
  }

  @_disfavoredOverload
  public init(
    _ title: LocalizedStringResource, systemImage: String, role: ButtonRole? = nil, action: @escaping () -> Void
  ) where Label == SwiftUI.Label<Text, Image> {
    self.init(LocalizedStringKey(resource: title), systemImage: systemImage, role: role, action: action)
  }

  @_disfavoredOverload
  public init(
    _ title: LocalizedStringResource, image: ImageResource, role: ButtonRole? = nil, action: @escaping () -> Void
  ) where Label == SwiftUI.Label<Text, Image> {
    self.init(LocalizedStringKey(resource: title), image: image, role: role, action: action)
  }
}

nonisolated extension Link where Label == Text {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, destination: URL) {
    self.init(LocalizedStringKey(resource: title), destination: destination)
  }
}

nonisolated extension Menu {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, @ViewBuilder content: () -> Content) where Label == Text {
    self.init(LocalizedStringKey(resource: title), content: content)
  }

  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, systemImage: String, @ViewBuilder content: () -> Content)
  where Label == SwiftUI.Label<Text, Image> {
    self.init(LocalizedStringKey(resource: title), systemImage: systemImage, content: content)
  }
}

nonisolated extension Toggle {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, isOn: Binding<Bool>) where Label == Text {
    self.init(LocalizedStringKey(resource: title), isOn: isOn)
  }

  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, systemImage: String, isOn: Binding<Bool>)
  where Label == SwiftUI.Label<Text, Image> {
    self.init(LocalizedStringKey(resource: title), systemImage: systemImage, isOn: isOn)
  }
}

nonisolated extension Picker where Label == Text {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, selection: Binding<SelectionValue>, @ViewBuilder content: () -> Content)
  {
    self.init(LocalizedStringKey(resource: title), selection: selection, content: content)
  }
}

nonisolated extension ProgressView where Label == Text, CurrentValueLabel == EmptyView {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource) {
    self.init(LocalizedStringKey(resource: title))
  }

  @_disfavoredOverload
  public init<Value: BinaryFloatingPoint>(_ title: LocalizedStringResource, value: Value?, total: Value = 1) {
    self.init(LocalizedStringKey(resource: title), value: value, total: total)
  }
}

nonisolated extension Stepper where Label == Text {
  @_disfavoredOverload
  public init(
    _ title: LocalizedStringResource, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(
      LocalizedStringKey(resource: title), onIncrement: onIncrement, onDecrement: onDecrement,
      onEditingChanged: onEditingChanged)
  }

  @_disfavoredOverload
  public init<Value: Strideable>(
    _ title: LocalizedStringResource, value: Binding<Value>, step: Value.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(LocalizedStringKey(resource: title), value: value, step: step, onEditingChanged: onEditingChanged)
  }

  @_disfavoredOverload
  public init<Value: Strideable>(
    _ title: LocalizedStringResource, value: Binding<Value>, in bounds: ClosedRange<Value>, step: Value.Stride = 1,
    onEditingChanged: @escaping (Bool) -> Void = { _ in }
  ) {
    self.init(
      LocalizedStringKey(resource: title), value: value, in: bounds, step: step, onEditingChanged: onEditingChanged)
  }
}

nonisolated extension TextField where Label == Text {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, text: Binding<String>, prompt: Text? = nil, axis: Axis = .horizontal) {
    self.init(LocalizedStringKey(resource: title), text: text, prompt: prompt, axis: axis)
  }
}

nonisolated extension Section where Parent == Text, Footer == EmptyView {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, @ViewBuilder content: () -> Content) {
    self.init(LocalizedStringKey(resource: title), content: content)
  }
}

nonisolated extension NavigationLink where Label == Text {
  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, @ViewBuilder destination: () -> Destination) {
    self.init(LocalizedStringKey(resource: title), destination: destination)
  }

  @_disfavoredOverload
  public init(_ title: LocalizedStringResource, value: (some Hashable)?) where Destination == Never {
    self.init(LocalizedStringKey(resource: title), value: value)
  }
}

nonisolated extension View {
  @_disfavoredOverload
  public func navigationTitle(_ title: LocalizedStringResource) -> some View { navigationTitle(Text(title)) }
}
