// A program as a user of release 1.1 wrote it, for the modules of Apple's names. It gives each protocol the least that
// it asked for. Add to it at a release, and never change what is here.
import Combine
import SwiftUI
import Testing
import UIKit

private struct Bar: InsettableShape {
  var inset: CGFloat = 0

  func path(in rect: CGRect) -> Path { Path(rect.insetBy(dx: inset, dy: inset)) }
  func inset(by amount: CGFloat) -> Bar { Bar(inset: inset + amount) }
}

private struct Ink: ShapeStyle {
  func resolve(in environment: EnvironmentValues) -> Color { .blue }
}

private struct Pile: Layout {
  func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
    CGSize(width: subviews.count, height: 8)
  }

  func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
    for subview in subviews { subview.place(at: bounds.origin, proposal: ProposedViewSize(bounds.size)) }
  }
}

private struct Faded: ViewModifier {
  func body(content: Content) -> some View { content.opacity(0.5) }
}

private struct Still: GeometryEffect {
  func effectValue(size: CGSize) -> ProjectionTransform { ProjectionTransform() }
}

private struct Bare: ButtonStyle {
  func makeBody(configuration: Configuration) -> some View { configuration.label }
}

private struct Mute: ToggleStyle {
  func makeBody(configuration: Configuration) -> some View { configuration.label }
}

private struct Cut: Transition {
  func body(content: Content, phase: TransitionPhase) -> some View { content }
}

private struct Level: EnvironmentKey { static let defaultValue = 0 }

private struct Total: PreferenceKey {
  static let defaultValue = 0

  static func reduce(value: inout Int, nextValue: () -> Int) { value += nextValue() }
}

private struct Top: AlignmentID {
  static func defaultValue(in context: ViewDimensions) -> CGFloat { 0 }
}

private struct Plain: UIViewRepresentable {
  func makeUIView(context: Context) -> UIView { UIView() }
  func updateUIView(_ view: UIView, context: Context) {}
}

private final class Model: ObservableObject { @Published var level = 1 }

private struct Badge: View {
  @StateObject private var model = Model()

  var body: some View {
    Pile {
      Bar().strokeBorder(Ink(), lineWidth: 2).modifier(Faded()).modifier(Still()).transition(Cut())
      Button(action: {}, label: { Color.clear }).buttonStyle(Bare()).preference(key: Total.self, value: model.level)
      Toggle(isOn: .constant(true)) { Color.clear }.toggleStyle(Mute())
      HStack(alignment: VerticalAlignment(Top.self)) { Plain() }.transformEnvironment(\.self) { $0[Level.self] += 1 }
    }
  }
}

@MainActor @Test func aSwiftUIProgramOfRelease11StillWorks() throws {
  let image = try #require(ImageRenderer(content: Badge()).cgImage)
  #expect(image.width == 4 && image.height == 8)
}
