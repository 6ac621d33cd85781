nonisolated public struct ColorPicker<Label: View>: View {
  private let selection: Binding<Color>
  private let label: Label

  public init(selection: Binding<Color>, supportsOpacity: Bool = true, @ViewBuilder label: () -> Label) {
    self.selection = selection
    self.label = label()
  }

  public init(_ title: some StringProtocol, selection: Binding<Color>, supportsOpacity: Bool = true)
  where Label == Text {
    self.init(selection: selection) { Text(title) }
  }

  public var body: some View {
    labelled(label) {
      Circle().strokeBorder(
        AngularGradient(colors: [.red, .purple, .blue, .green, .yellow, .red], center: .center), lineWidth: 3
      )
      .overlay { Circle().fill(selection.wrappedValue).padding(5) }.frame(width: 28, height: 28)
    }
  }
}
