import SwiftUI
import Testing

@MainActor @Suite(.needsInter) struct TouchTests {
  let journal = Journal()

  @Test func aTapOnAButtonChangesState() throws {
    let phone = try Phone(Holding(0) { count in Button("Count \(count.wrappedValue)") { count.wrappedValue += 1 } })
    try phone.tap("Count 0")
    try phone.tap("Count 1")
    #expect(try phone.region(.button).label == "Count 2")
  }

  @Test func whatIsDisabledOrLetsTouchesThroughDoesNothing() throws {
    let phone = try Phone(
      VStack {
        Button("Disabled") { journal.note("disabled") }.disabled(true)
        Button("Hidden") {}.hidden()
        Text("Below").onTapGesture { journal.note("below") }
          .overlay { Color.red.onTapGesture { journal.note("above") }.allowsHitTesting(false) }
      })
    try phone.tap("Disabled")
    try phone.tap("Below")
    #expect(journal.entries == ["below"] && phone.texts == ["Disabled", "Below"])
  }

  @Test func aRegionMovesWithItsViewAndIsCutByItsClip() throws {
    let square = Color.red.frame(width: 40, height: 20).named("square")
    let turned = try Phone(square.rotationEffect(.degrees(90)).scaleEffect(2).offset(x: 30)).frame("square")
    #expect([turned.minX, turned.minY, turned.width, turned.height].map(round) == [170, 200, 40, 80])
    #expect(try Phone(square.offset(x: 30).clipped()).frame("square").width == 10)
  }

  @Test func controlsSetTheirValues() throws {
    let phone = try Phone(
      Form {
        Holding(false) { Toggle("Light", isOn: $0) }
        Holding(1) { count in Stepper("Count \(count.wrappedValue)", value: count, in: 0...4, step: 2) }
        Holding(0.0) { Slider(value: $0, in: 0...10, step: 2.5) }
        Holding("S") { size in
          Picker("Size", selection: size) { ForEach(["S", "L"], id: \.self) { Text($0) } }.pickerStyle(.segmented)
        }
        DisclosureGroup("More") { Text("Inside") }
      })
    try phone.take("tap Light")
    try phone.slide(to: 0.7)
    try phone.tap("L")
    try phone.tap("More")
    for _ in 0..<2 { try phone.tap("Increment") }
    #expect(try phone.region(.toggle).value == "On" && phone.region(.slider).value == "75%")
    #expect(try phone.region("L").isSelected && !phone.region("Increment").isEnabled)
    #expect(phone.texts.contains("Count 4") && phone.texts.contains("Inside"))
  }

  private struct Login: View {
    enum Field { case name, secret }

    @State private var name = ""
    @State private var secret = ""
    @FocusState private var field: Field?

    var body: some View {
      TextField("Name", text: $name).focused($field, equals: .name).onSubmit { field = .secret }
      SecureField("Secret", text: $secret).focused($field, equals: .secret)
      Text(verbatim: "\(field.map { "\($0)" } ?? "none") \(secret)")
    }
  }

  @Test func theFocusFollowsTapsAndTheProgram() throws {
    let phone = try Phone(Login())
    try phone.tap("Name")
    #expect(phone.texts.last == "name ")
    try phone.type("Ada\n12")
    #expect(phone.texts == ["Ada", "••", "secret 12"])
    try phone.type("\n")
    #expect(throws: (any Error).self) { try phone.type("lost") }
    #expect(phone.texts.last == "none 12")
  }

  @Test func aLinkAsksTheEnvironmentToOpenIt() throws {
    let open = OpenURLAction { url in
      journal.note(url.absoluteString)
      return .handled
    }
    let phone = try Phone(
      Link("Home", destination: try #require(URL(string: "app://home"))).environment(\.openURL, open))
    try phone.tap("Home")
    #expect(journal.entries == ["app://home"])
  }

  @Test func accessibilityModifiersChangeTheTree() throws {
    let phone = try Phone(
      VStack {
        Text("7").accessibilityLabel("Seven").accessibilityValue("odd").accessibilityIdentifier("number")
        Text("Unseen").accessibilityHidden(true)
        HStack {
          Text("One")
          Text("Two")
        }
        .accessibilityElement(children: .combine)
      })
    #expect(phone.regions.compactMap(\.label) == ["Seven", "One, Two"])
    #expect(try phone.region("number").value == "odd")
  }
}
