internal import Lamina
import LaminaRuntime

nonisolated public struct ColorPicker<Label: View>: View {
  private let selection: Binding<Color>
  private let label: Label

  /// `supportsOpacity` only shows in the system's picker.
  public init(selection: Binding<Color>, supportsOpacity: Bool = true, @ViewBuilder label: () -> Label) {
    self.selection = selection
    self.label = label()
  }

  public init(_ title: LocalizedStringKey, selection: Binding<Color>, supportsOpacity: Bool = true)
  where Label == Text {
    self.init(selection: selection, supportsOpacity: supportsOpacity) { Text(title) }
  }

  @_disfavoredOverload public init(
    _ title: some StringProtocol, selection: Binding<Color>, supportsOpacity: Bool = true
  )
  where Label == Text {
    self.init(selection: selection, supportsOpacity: supportsOpacity) { Text(title) }
  }

  public var body: some View {
    let metrics = Theme.current.picker
    let rainbow = AngularGradient(colors: [.red, .purple, .blue, .green, .yellow, .red], center: .center)
    LabelledControl(label) {
      Circle()
        .strokeBorder(rainbow, lineWidth: metrics.colorWellRim)
        .overlay { Circle().fill(selection.wrappedValue).padding(metrics.colorWellInset) }
        .frame(width: metrics.colorWellSize, height: metrics.colorWellSize)
    }
    .opening(as: .button) { palette.lacking("the system's colour picker", instead: "a menu of colours opens") }
    .describing { $0.actions.set = { selection.wrappedValue = try Self.color(named: $0) } }
  }

  private var palette: some View {
    ForEach(
      [Color.red, .orange, .yellow, .green, .teal, .blue, .indigo, .purple, .pink, .brown, .gray, .black, .white],
      id: \.self
    ) { color in
      let row = SwiftUI.Label(
        title: { Text(color.description.capitalized) },
        icon: { Image(systemName: "circle.fill").foregroundStyle(color) })
      MenuRow(isTicked: color == selection.wrappedValue, label: row) { selection.wrappedValue = color }
    }
  }

  private static func color(named text: String) throws -> Color {
    guard let color = try? CoreColor(css: text) else {
      throw LaminaError("expected a colour, such as #ff9500, found \(text.quoted)")
    }
    return Color(red: color.red, green: color.green, blue: color.blue, opacity: color.opacity)
  }
}
