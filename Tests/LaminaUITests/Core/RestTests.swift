import Combine
import SwiftUI
import Testing

@MainActor struct RestTests {
  private func timeOfRest(_ view: some View) throws -> Double {
    let phone = try Phone(view)
    try phone.waitForRest()
    return (phone.time * 1000).rounded() / 1000
  }

  private func fading(_ animation: Animation) -> some View {
    Switching(animation: animation) { Color.red.opacity($0 ? 1 : 0) }
  }

  @Test func aViewIsAtRestOnceWhatItStartsHasEnded() throws {
    #expect(try timeOfRest(Color.red) == 0)
    #expect(try timeOfRest(fading(.linear(duration: 0.4).delay(0.3))) == 0.7)
    #expect(try timeOfRest(fading(.linear(duration: 60))) == 3)
    let late = Holding(false) { isOn in
      Color.red.opacity(isOn.wrappedValue ? 1 : 0).task {
        try? await Task.sleep(for: .seconds(1))
        withAnimation(.linear(duration: 0.5)) { isOn.wrappedValue = true }
      }
    }
    #expect(try timeOfRest(late) == 1.5)
  }

  @Test func whatRepeatsForEverDoesNotCount() throws {
    #expect(try timeOfRest(fading(.linear(duration: 1).repeatForever())) == 0)
    #expect(try timeOfRest(TimelineView(.periodic(from: .distantPast, by: 0.5)) { _ in Color.red }) == 0)
    #expect(try timeOfRest(Color.red.phaseAnimator([0.0, 1]) { $0.opacity($1) }) == 0)
    #expect(
      try timeOfRest(Color.red.onReceive(Timer.publish(every: 1, on: .main, in: .common).autoconnect()) { _ in }) == 0)
  }
}
