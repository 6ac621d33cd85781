import Combine
import SwiftUI
import Testing

@MainActor @Suite(.needsInter) struct SourceOfTruthTests {
  let journal = Journal()

  private enum Mood: String { case calm, wild }

  private struct Stored: View {
    @AppStorage("mood") private var mood = Mood.calm
    @AppStorage("mood") private var raw: String?
    @AppStorage("count") private var count = 0.5
    @SceneStorage("mood") private var ofScene = "own"

    var body: some View { Button("\(mood.rawValue) \(raw ?? "nil") \(Int(count)) \(ofScene)") { mood = .wild } }
  }

  @Test func appStorageIsUserDefaults() throws {
    let store = try #require(UserDefaults(suiteName: "lamina-test-" + UUID().uuidString))
    store.set(3, forKey: "count")
    do {
      let phone = try Phone(Stored().defaultAppStorage(store))
      try phone.tap("calm nil 3 own")
      #expect(phone.texts == ["wild wild 3 own"] && store.string(forKey: "mood") == "wild")
      try phone.run { store.set(4.0, forKey: "count") }
      #expect(phone.texts == ["wild wild 4 own"])
    }
    #expect(store.string(forKey: "mood") == nil, "the next picture must start as this one did")
  }

  @Test func onReceiveFollowsANewPublisherAndNoOther() throws {
    let model = Setting(Setting(1))
    let phone = try Phone(
      Following(model) { inner in
        Following(inner) { value in
          Color.red
            .onReceive(inner.$value.map { $0 * 10 }) { journal.note("published \($0)") }
            .onReceive(Just(value)) { journal.note("just \($0)") }
        }
      })
    #expect(Set(journal.news()) == ["published 10", "just 1"])
    try phone.run { model.value.value = 2 }
    #expect(journal.news() == ["published 20", "just 2"])
    try phone.run { model.value = Setting(3) }
    #expect(Set(journal.news()) == ["published 30", "just 3"])
  }

  @Test func aTaskStartsAgainForANewIDAndEndsWithItsView() throws {
    let id = Setting<Int?>(1)
    let phone = try Phone(
      Following(id) { id in
        if let id {
          Color.red.task(id: id) {
            journal.note("start \(id)")
            try? await Task.sleep(for: .seconds(60))
            journal.note("end \(id)")
          }
        }
      })
    try phone.run { id.value = 2 }
    try phone.run { id.value = nil }
    #expect(journal.entries.sorted() == ["end 1", "end 2", "start 1", "start 2"] && phone.time == 0)
  }

  @Test func aTimelineFollowsANewSchedule() throws {
    let step = Setting(10.0)
    let phone = try Phone(
      Following(step) { step in
        TimelineView(.periodic(from: Date(timeIntervalSince1970: 0), by: step)) { moment in
          Color.red.onChange(of: moment.date) { journal.note("tick") }
        }
      })
    try phone.run { step.value = 0.25 }
    try phone.wait(1)
    #expect(journal.entries.count == 4)
  }

  @Test func aTextThatTellsTheTimeKeepsUp() throws {
    let phone = try Phone(
      Holding(Date?.none) { start in
        Text(start.wrappedValue ?? .distantPast, style: .timer).onAppear { start.wrappedValue = .now }
      })
    try phone.wait(65)
    #expect(phone.texts == ["1:05"])
  }
}
