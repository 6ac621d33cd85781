import Combine
import SwiftUI
import Testing

@MainActor @Suite(.needsInter) struct RetentionTests {
  let journal = Journal()

  /// It tells of each time that it is measured or drawn.
  nonisolated private struct Spy: Shape, @unchecked Sendable {
    let name: String
    let journal: Journal

    func path(in rect: CGRect) -> Path {
      journal.note("draw " + name)
      return Path(rect)
    }

    func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize {
      journal.note("measure " + name)
      return CGSize(width: 10, height: 10)
    }
  }

  @Test func aChangeLeavesOtherViewsAlone() throws {
    let shade = Setting(0.5)
    let phone = try Phone(
      VStack {
        Spy(name: "still", journal: journal)
        Following(shade) { Spy(name: "changing \($0)", journal: journal) }
      })
    _ = journal.news()
    try phone.run { shade.value = 0.7 }
    #expect(journal.entries.contains("draw changing 0.7"))
    #expect(!journal.entries.contains { $0.hasSuffix("still") })
  }

  private struct Row: View, Equatable {
    let spy: Spy

    nonisolated static func == (a: Row, b: Row) -> Bool { true }

    var body: some View { spy }
  }

  @Test func aBodyThatRunsAgainKeepsTheViewsThatAreTheSame() throws {
    let count = Setting(0)
    let phone = try Phone(
      Following(count) { count in
        VStack {
          Row(spy: Spy(name: "row", journal: journal))
          Text("\(count)").frame(width: 50, height: 20)
        }
        .font(.title)
        .foregroundStyle(.red)
        .buttonStyle(.bordered)
      })
    _ = journal.news()
    try phone.run { count.value = 1 }
    #expect(phone.texts == ["1"] && journal.news() == [])
  }

  @Test func whatMovesAsAWholeIsNotDrawnAgain() throws {
    let phone = try Phone(
      Switching(animation: .linear(duration: 1)) { isOn in
        Row(spy: Spy(name: "row", journal: journal)).named("row").offset(x: isOn ? 100 : 0)
      })
    let start = try phone.frame("row")
    _ = journal.news()
    try phone.wait(0.5)
    #expect(try phone.frame("row") == start.offsetBy(dx: 50, dy: 0) && journal.news() == [])
  }

  @Test func eachChangeHasItsOwnAnimation() throws {
    let shifts = [Setting(0.0), Setting(0.0), Setting(0.0)]
    let phone = try Phone(
      VStack {
        ForEach(shifts.indices, id: \.self) { index in
          Following(shifts[index]) { Color.red.frame(width: 10, height: 10).named("\(index)").offset(x: $0) }
        }
      })
    try phone.run {
      withAnimation(.linear(duration: 1)) { shifts[0].value = 100 }
      withAnimation(.linear(duration: 2)) { shifts[1].value = 100 }
      shifts[2].value = 100
    }
    try phone.wait(0.5)
    #expect(try ["0", "1", "2"].map { try phone.frame($0).midX - 160 } == [50, 25, 100])
  }

  @Observable final class Place {
    var x = 0.0
    var y = 0.0
  }

  private struct Dot: View {
    let place: Place

    var body: some View { Color.red.frame(width: 10, height: 10).named("dot").offset(x: place.x).offset(y: place.y) }
  }

  @Test func changesThatOneBodyReadsAreShownInTheirOrder() throws {
    let place = Place()
    let phone = try Phone(Dot(place: place))
    try phone.run {
      place.x = -100
      withAnimation(.linear(duration: 1)) { place.x = 100 }
      withAnimation(.linear(duration: 2)) { place.y = 100 }
    }
    try phone.wait(0.25)
    let frame = try phone.frame("dot")
    #expect(frame.midX == 160 - 50 && frame.midY == 240 + 12.5)
  }

  @Test func aNeighbourMovesWithTheChangeThatPushesIt() throws {
    let height = Setting(20.0)
    let phone = try Phone(
      VStack(spacing: 0) {
        Following(height) { Color.red.frame(height: $0) }
        Color.blue.frame(height: 10).named("below")
        Color.blue.frame(height: 10).named("opted out").transaction { $0.animation = nil }
        Spacer()
      })
    try phone.run { withAnimation(.linear(duration: 1)) { height.value = 120 } }
    try phone.wait(0.5)
    #expect(try phone.frame("below").minY == 70 && phone.frame("opted out").minY == 130)
  }

  private struct First: View { var body: some View { Text("First") } }
  private struct Second: View { var body: some View { Text("Second") } }

  @Test func viewsUnderAnyViewAreToldApartByTypeAndModifier() throws {
    let step = Setting(0)
    let screens = [
      AnyView(First().onAppear { journal.note("first") }),
      AnyView(Second().onAppear { journal.note("second") }),
      AnyView(Second().task { journal.note("task") }),
    ]
    let phone = try Phone(Following(step) { screens[$0] })
    try phone.run { step.value = 1 }
    try phone.run { step.value = 2 }
    #expect(journal.entries == ["first", "second", "task"])
  }

  @Test func aViewDisappearsOnceItsTransitionHasEnded() throws {
    let isShown = Setting(true)
    let phone = try Phone(
      ZStack { Following(isShown) { if $0 { Color.red.noting(comingAndGoingOf: "red", in: journal) } } })
    try phone.run { withAnimation(.linear(duration: 1)) { isShown.value = false } }
    try phone.wait(0.9)
    #expect(journal.news() == ["+red"])
    try phone.wait(0.2)
    #expect(journal.news() == ["-red"])
  }

  @Test func stateEndsWithItsViewAndItsWindow() throws {
    struct Owner: View {
      @StateObject var object: Setting<Int>

      var body: some View { List(0..<3) { Text("\($0 + object.value)") } }
    }
    weak var object: Setting<Int>?
    func make() -> Setting<Int> {
      let made = Setting(0)
      object = made
      return made
    }
    let isShown = Setting(true)
    do {
      let phone = try Phone(Following(isShown) { if $0 { Owner(object: make()) } })
      #expect(object != nil)
      try phone.run { isShown.value = false }
      #expect(object == nil)
      try phone.run { isShown.value = true }
      #expect(object != nil)
    }
    #expect(object == nil)
  }
}
