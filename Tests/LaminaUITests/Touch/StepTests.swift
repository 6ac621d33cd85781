import LaminaRuntime
import LaminaUITesting
import SwiftUI
import Testing

@MainActor @Suite(.needsInter) struct StepTests {
  private struct Settings: View {
    @State var isOn = false
    @State var count = 1
    @State var volume = 0.0
    @State var size = "S"
    @State var floor = 0
    @State var price = 0.0
    @State var day = Date.now

    var body: some View {
      Form {
        Toggle("Light", isOn: $isOn)
        Stepper("Count", value: $count, in: 0...9, step: 2)
        Slider(value: $volume, in: -40...40) { Text("Volume") }
        Picker("Size", selection: $size) { ForEach(["S", "L"], id: \.self) { Text($0) } }
        TextField("Price", value: $price, format: .number)
        DatePicker("Day", selection: $day, displayedComponents: .date)
        Picker("Floor", selection: $floor) { ForEach(0..<40) { Text("Floor \($0)") } }.pickerStyle(.wheel)
        Text(verbatim: "\(volume) \(price) \(floor)").accessibilityIdentifier("numbers")
      }
    }
  }

  @Test func setGivesEachControlItsValue() throws {
    let screen = try RunningView(Settings())
    try screen.perform(
      "tap Light", "set Count 7", "set Volume -12.5", "set Size L", "set Price 10.05", "set Day 2025-03-04",
      "set Floor \"Floor 23\"")
    let values = screen.tree.all.compactMap { node in node.value.map { "\(node.label ?? "") \($0)" } }
    #expect(
      values == ["Light On", "Count 7", "Volume 34%", "Size L", "Price 10.05", "Day Mar 4, 2025", "Floor Floor 23"])
    #expect(screen.tree["#numbers"]?.label == "-12.5 10.05 23")
  }

  @Test(arguments: [
    ("tap Sabe", #"there is no "Sabe" on the screen; the nearest are "Save""#),
    ("tap Twice", "is ambiguous: it could be the button at"),
    ("tap Below", "is out of view"), ("tap Under", "is covered"), ("tap 900,1", "is off the screen"),
    ("type a", "no field has the focus"), ("back", "no screen to go back to"), ("set Save 1", "has no value"),
    ("scroll to Nowhere", #"there is no "Nowhere""#),
  ])
  func aStepThatCannotBeTakenSaysWhy(step: String, reason: String) throws {
    let screen = try RunningView(
      ScrollView {
        ForEach(Array(["Save", "Twice", "Twice"].enumerated()), id: \.offset) { Button($0.element) {} }
        Text("Under").overlay { Color.red }
        Text("Below").padding(.top, 2000)
      })
    let error = #expect(throws: (any Error).self) { try screen.perform(step) }
    #expect(try "\(#require(error))".contains(reason))
  }

  @Test(arguments: [
    (#"tap "a \"b\"""#, UserStep.Action.tap(.label("a \"b\""), count: 1)), ("tap “Add”", .tap(.label("Add"), count: 1)),
    (#"tap "1,2""#, .tap(.label("1,2"), count: 1)), (" press #a 1.5 ", .press(.identifier("a"), seconds: 1.5)),
    ("drag 1, 2 by -3,4 hold", .drag(.point(.init(1, 2)), by: .init(-3, 4), .holds)), (#"type "a\n""#, .type("a\n")),
    (#"scroll to "in" in #list"#, .scrollTo(.label("in"), in: .identifier("list"))),
  ])
  func stepsAreRead(text: String, action: UserStep.Action) throws { #expect(try UserStep(text).action == action) }

  @Test(arguments: [
    "", "poke a", "tap", "tap a b", "tap \"a", "wait -1", "wait nan", "drag a by 1", "drag a by 1e99,0", "scroll",
  ])
  func aMalformedStepIsRefused(text: String) { #expect(throws: (any Error).self) { try UserStep(text) } }

  @Test func theTreeIsWhatVoiceOverMeets() throws {
    let screen = try RunningView(
      VStack {
        Text("Title").accessibilityAddTraits(.isHeader)
        Button("Add", systemImage: "plus") {}.background(.red).accessibilityHint("Adds one").disabled(true)
        Text("Unseen").accessibilityHidden(true)
        Text("See [the rules](app://rules)")
        Circle().accessibilityLabel("First").accessibilitySortPriority(1)
      })
    #expect(
      screen.tree.all.dropFirst().map { "\($0.role) \($0.label ?? "")" } == [
        "group First", "heading Title", "button Add", "text See the rules", "link the rules",
      ])
    #expect(screen.tree["Add"]?.hint == "Adds one" && screen.tree["Add"]?.isEnabled == false)
  }

  @Test func aSearchFieldFiltersAndSubmits() throws {
    let journal = Journal()
    let view = Holding("") { text in
      NavigationStack {
        Text("Found \(text.wrappedValue)").searchable(text: text).onSubmit(of: .search) { journal.note("submit") }
      }
    }
    let screen = try RunningView(view)
    try screen.perform("tap Search", #"type "abx\bc\n""#)
    #expect(screen.tree.labels.contains("Found abc") && journal.entries == ["submit"])
  }
}
