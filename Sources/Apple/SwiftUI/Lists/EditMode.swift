internal import Lamina
import LaminaRuntime

public enum EditMode: Sendable {
  case inactive, transient, active

  public var isEditing: Bool { self != .inactive }
}

extension EnvironmentValues {
  @Entry public var editMode: Binding<EditMode>? = nil
}

/// What a row has in edit mode, by which a finger moves it.
nonisolated struct MoveHandle: View {
  let move: (_ isDown: Bool) -> Bool
  let rowHeight: () -> Double
  /// By how many places it has been moved in this drag.
  let places = State(wrappedValue: 0)

  var body: some View {
    let drag = DragGesture(minimumDistance: 0, coordinateSpace: .global)
      .onChanged { drag in
        let ahead = drag.translation.height / rowHeight() - Double(places.wrappedValue)
        if abs(ahead) > 0.5, move(ahead > 0) { places.wrappedValue += ahead > 0 ? 1 : -1 }
      }
      .onEnded { _ in places.wrappedValue = 0 }
    Image(systemName: "line.3.horizontal")
      .imageScale(.large)
      .foregroundStyle(.tertiary)
      .region(.button) { $0.label = "Reorder" }
      .gesture(drag)
  }
}
