import SwiftUI
import Testing

@MainActor @Suite(.needsInter) struct ControlTests {
  let frames = Frames()

  @Test func aTabTakesItsValuesTypeFromTheSelection() throws {
    enum Page { case red, blue }
    let tabs = TabView(selection: .constant(Page.blue)) {
      Tab("a", systemImage: "", value: .red) { pureRed }
      Tab("b", systemImage: "", value: .blue) { pureBlue }.badge(1)
    }
    #expect(try Shot(tabs.frame(width: 200, height: 300))[100, 100] == [0, 0, 255, 255])
  }

  @Test func controlsShowTheirValues() throws {
    #expect(
      try Shot(ProgressView(value: 30, total: 120).tint(pureRed).frame(width: 200)).bounds(where: isRed) == [
        0, 0, 50, 4,
      ])
    let switches = try [false, true].map { try Shot(Toggle("Hidden", isOn: .constant($0)).labelsHidden()) }
    #expect(
      switches[1].size == [61, 28] && switches[1][8, 15] == [52, 199, 89, 255]
        && switches[0][8, 15] == [255, 255, 255, 255])
    let knob = try Shot(Slider(value: .constant(0.5)).frame(width: 237)).bounds { $0 == [255, 255, 255, 255] }
    expectNear([knob[0], knob[2]], [100, 137])
  }

  @Test func aPickerShowsItsSelection() throws {
    let picker = Picker("", selection: .constant(Int?.some(2))) {
      ForEach(0..<3) { ($0 == 2 ? pureRed : pureBlue).frame(width: 10, height: 10) }
    }
    #expect(try Shot(picker).bounds(where: isRed).count == 4)
    #expect(try Shot(picker.pickerStyle(.segmented).frame(width: 304)).bounds { $0 == [255, 255, 255, 255] }[0] >= 202)
  }

  private struct Framed: PrimitiveButtonStyle {
    func makeBody(configuration: Configuration) -> some View { Button(configuration).padding(5) }
  }

  @Test func aStyleMayUseTheStyleAroundIt() throws {
    let button = Button(action: {}, label: { Color.red.frame(width: 10, height: 10) })
    #expect(try Shot(button.buttonStyle(Framed()).buttonStyle(.bordered)).size == [10 + 24 + 10, 10 + 14 + 10])
  }

  @Test func aListLiesUnderItsTitleInCards() throws {
    let screen = NavigationStack {
      List(0..<100) { Color.red.frame(height: 22).noting("\($0)", in: frames) }.navigationTitle("Title")
    }
    let shot = try Shot(screen.frame(width: 393, height: 400))
    #expect(frames.all["1"] == CGRect(x: 32, y: 106 + 52 + 15, width: 329, height: 22))
    #expect(frames.all["50"] == nil && shot[2, 2] == [242, 242, 247, 255])
  }

  @Test func onlyTheChosenScreenShows() throws {
    let tabs = TabView(selection: .constant("b")) {
      pureBlue.tabItem { Text("A") }.tag("a")
      NavigationStack(path: .constant([7])) { pureBlue.navigationDestination(for: Int.self) { _ in pureRed } }.tabItem {
        Text("B")
      }.tag("b")
    }
    #expect(try Shot(tabs.frame(width: 300, height: 400)).bounds(where: isRed) == [0, 54, 300, 317])
  }

  @Test func aScrollViewShowsTheStartOfItsContent() throws {
    let row = ScrollView(.horizontal) {
      HStack(spacing: 0) { ForEach([pureRed, pureBlue], id: \.self) { $0.containerRelativeFrame(.horizontal) } }
    }
    let shot = try Shot(row.frame(width: 50, height: 10).padding(10))
    #expect(shot.bounds(where: isRed) == [10, 10, 60, 20] && shot.area == 500)
  }

  @Test func aFieldWithAPromptIsNamedByItsTitle() throws {
    let price = Binding<Double>.constant(1)
    let fields = VStack {
      SecureField("Password", text: .constant(""), prompt: Text("Required"))
      TextField("Price", value: price, format: .number, prompt: Text("Required"))
      TextField("Tax", value: price, formatter: NumberFormatter(), prompt: Text("Required"))
    }
    let labels = try Phone(fields).regions.compactMap(\.label)
    #expect(Set(labels).isSuperset(of: ["Password", "Price", "Tax"]))
  }

  @Test func aSpinnerStepsRoundOnceASecond() throws {
    let first = try Shot(ProgressView(), scale: 4)
    #expect(try Shot(ProgressView(), time: 0.1, scale: 4).pixels == first.pixels)
    #expect(try Shot(ProgressView(), time: 1, scale: 4).pixels == first.pixels)
    // The darkest spoke points left, and a quarter of a turn later up.
    let middle = first.size[0] / 2
    expectNear(try Shot(ProgressView(), time: 0.25, scale: 4)[middle, 10], first[10, middle])
    #expect(first[middle, 10] != first[10, middle])
  }
}
