import SwiftUI
import Testing

@MainActor struct PositionTests {
  @Test func aScrollPositionMovesItsViewAndTheGeometryTellsOfIt() throws {
    let position = Setting(ScrollPosition())
    let journal = Journal()
    let list = Following(position) { position in
      ScrollView { VStack(spacing: 0) { ForEach(0..<50, id: \.self) { Text("\($0)").frame(height: 40) } } }
        .scrollPosition(.constant(position))
        .onScrollGeometryChange(for: CGFloat.self, of: \.contentOffset.y) { journal.note("\($1)") }
    }
    let phone = try Phone(list)
    try phone.run { position.value.scrollTo(id: 10, anchor: .top) }
    #expect(phone.texts.first == "10" && journal.entries.last == "400.0")
    try phone.run { position.value.scrollTo(edge: .bottom) }
    #expect(journal.entries.last == "1520.0")
  }

  private struct Squared: CustomAnimation {
    func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V? {
      time < 1 ? value.scaled(by: time * time) : nil
    }
  }

  @Test func aCustomAnimationSetsTheCourse() throws {
    let shift = Setting(0.0)
    let phone = try Phone(Following(shift) { Color.red.frame(width: 20).named("box").offset(x: $0) })
    try phone.run { withAnimation(Animation(Squared())) { shift.value = 100 } }
    try phone.wait(0.5)
    #expect(abs(try phone.frame("box").minX - 175) < 0.01)
  }
}
