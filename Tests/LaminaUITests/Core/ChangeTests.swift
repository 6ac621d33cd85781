import Combine
import SwiftUI
import Testing

/// What an action changes reaches every view that shows it, and no other.
@MainActor @Suite(.needsInter) struct ChangeTests {
  let journal = Journal()

  @Observable final class Counter { var count = 0 }

  private struct Item: Identifiable {
    let id: Int
    var name = ""
  }

  private struct CounterText: View {
    let counter: Counter

    var body: some View { Text("\(counter.count)") }
  }

  @Test func aViewThatComesInDuringAnActionSeesItsLaterChanges() throws {
    let counter = Counter()
    let setting = Setting(0)
    let pair = Group {
      CounterText(counter: counter)
      Following(setting) { Text("\($0)") }
    }
    for settingIsFirst in [false, true] {
      let next = counter.count + 1
      let phone = try Phone(
        Holding(false) { showsMore in
          Button("More") {
            withAnimation { showsMore.wrappedValue = true }
            if settingIsFirst { setting.value = next }
            counter.count = next
            if !settingIsFirst { setting.value = next }
          }
          pair
          if showsMore.wrappedValue { pair }
        })
      try phone.tap("More")
      #expect(phone.texts.suffix(4) == Array(repeating: "\(next)", count: 4))
    }
  }

  @Test func aSubscriberThatAnimatesDoesNotHideThePublishedValue() throws {
    let setting = Setting(0)
    let phone = try Phone(
      VStack {
        Following(setting) { Text("Published \($0)") }
        Holding(0) { copy in
          Text("Copy \(copy.wrappedValue)")
            .onReceive(setting.$value) { value in withAnimation { copy.wrappedValue = value } }
        }
      })
    try phone.run { setting.value = 5 }
    #expect(phone.texts == ["Published 5", "Copy 5"])
  }

  @Test func anObservedObjectRefreshesABodyThatReachesItAnotherWay() throws {
    struct Greeting: View {
      @ObservedObject var language: Setting<String>
      let word: () -> String

      var body: some View { Text(word()) }
    }
    let language = Setting("Hello")
    let phone = try Phone(Greeting(language: language) { language.value })
    try phone.run { language.value = "Hallo" }
    #expect(phone.texts == ["Hallo"])
  }

  @Test func propertyWrappersDoNotMakeABodyRunWithItsParentOrItsChildren() throws {
    struct Child: View {
      let journal: Journal
      let inner: Setting<Int>
      @Binding var item: Item
      @StateObject private var own = Setting(0)
      @Environment(Counter.self) private var counter
      @Environment(\.openURL) private var openURL

      var body: some View {
        journal.note("body")
        _ = openURL
        return VStack {
          Text(item.name + "\(own.value + counter.count)")
          Following(inner) { Text("\($0)") }
        }
      }
    }
    struct Parent: View {
      let journal: Journal
      let inner: Setting<Int>
      @State private var item = Item(id: 0)
      @State private var taps = 0

      var body: some View {
        Button("Count") { taps += 1 }.badge(taps)
        Button("Name") { item.name = "A" }
        Child(journal: journal, inner: inner, item: $item)
      }
    }
    let inner = Setting(0)
    let phone = try Phone(Parent(journal: journal, inner: inner).environment(Counter()))
    try phone.tap("Count")
    try phone.run { inner.value = 1 }
    #expect(journal.news() == ["body"])
    try phone.tap("Name")
    #expect(phone.texts.suffix(2) == ["A0", "1"])
  }

  @Test func aBindingToAnItemOutlivesIt() {
    var items = (0..<3).map { Item(id: $0) }
    let bindings = Array(Binding(get: { items }, set: { items = $0 }))
    items.removeLast()
    for binding in bindings { binding.wrappedValue.name = "written" }
    #expect(items.map(\.name) == ["written", "written"] && bindings[2].wrappedValue.id == 2)
  }

  @Test func anEnvironmentValueFollowsTheObjectThatItReads() throws {
    struct Count: View {
      @Environment(\.counter.count) private var count

      var body: some View { Text("\(count)") }
    }
    let counter = Counter()
    let phone = try Phone(Count().environment(\.counter, counter))
    try phone.run { counter.count = 5 }
    #expect(phone.texts == ["5"])
  }

  @Test func anAnimationLeavesAloneWhatFollowsTheClock() throws {
    let isShown = Setting(false)
    let phone = try Phone(
      VStack(alignment: .leading) {
        KeyframeAnimator(initialValue: 0.0) { width in
          Color.red.frame(width: width, height: 10).named("bar")
        } keyframes: { _ in
          LinearKeyframe(200.0, duration: 2)
        }
        Following(isShown) { isOn in
          Color.blue.opacity(isOn ? 1 : 0).task {
            try? await Task.sleep(for: .seconds(0.9))
            withAnimation(.linear(duration: 10)) { isShown.value = true }
          }
        }
      })
    try phone.wait(1)
    #expect(try phone.frame("bar").width == 100)
  }

  @Test func aViewDisappearsWhenItsTransitionEnds() throws {
    let isShown = Setting(true)
    var moments: [Date] = []
    let phone = try Phone(Following(isShown) { if $0 { Color.red.onDisappear { moments.append(.now) } } })
    try phone.run {
      moments.append(.now)
      withAnimation(.linear(duration: 0.25)) { isShown.value = false }
    }
    try phone.wait(3)
    try #require(moments.count == 2)
    #expect(abs(moments[1].timeIntervalSince(moments[0]) - 0.25) < 0.001)
  }

  @Test func aTabComesToLifeWhenItIsFirstChosen() throws {
    let phone = try Phone(
      Holding(0) { selection in
        TabView(selection: selection) {
          Text("First").tabItem { Text("One") }
          VStack {
            Holding(0) { _ in
              let _ = journal.note("body")
              Text("Second")
            }
          }
          .onReceive(Just(1)) { _ in journal.note("received") }
          .tabItem { Text("Two") }
        }
      })
    #expect(journal.news().isEmpty && phone.texts.contains("First"))
    try phone.tap("Two")
    #expect(Set(journal.news()) == ["body", "received"] && phone.texts.contains("Second"))
  }
}

extension EnvironmentValues {
  @Entry fileprivate var counter: ChangeTests.Counter = ChangeTests.Counter()
}
