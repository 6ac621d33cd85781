import SwiftUI
import Testing

/// Whatever a tree has been through, it must show what a new one does.
@MainActor @Suite(.needsInter, .needsIcons) struct FreshnessTests {
  @Observable final class Model {
    var items = [1, 2, 3, 4]
    var flags = [false, false, false, false, false, false]
    var number = 0
    var tab = 0
    var path: [Int] = []

    func change(using dice: inout SeededDice) {
      switch Int.random(in: 0..<8, using: &dice) {
      case 0: items = (0..<7).filter { _ in Bool.random(using: &dice) }.shuffled(using: &dice)
      case 1: number = Int.random(in: 0..<40, using: &dice)
      case 2: tab = Int.random(in: 0..<3, using: &dice)
      case 3: path = Bool.random(using: &dice) ? [] : [Int.random(in: 0..<9, using: &dice)]
      default: flags[Int.random(in: flags.indices, using: &dice)].toggle()
      }
    }
  }

  private struct Widest: PreferenceKey {
    static let defaultValue = 0

    static func reduce(value: inout Int, nextValue: () -> Int) { value = max(value, nextValue()) }
  }

  private struct Boxed: ViewModifier {
    let isOn: Bool

    func body(content: Content) -> some View { content.padding(isOn ? 6 : 2).border(.gray) }
  }

  private struct Loud: ButtonStyle {
    @Environment(\.isEnabled) private var isEnabled

    func makeBody(configuration: Configuration) -> some View { configuration.label.bold(isEnabled) }
  }

  private struct Item: View {
    let number: Int
    @Environment(Model.self) private var model

    var body: some View {
      Text("Item \(number)").padding(.leading, number == model.number % 7 ? 20 : 0).preference(
        key: Widest.self, value: number)
    }
  }

  private struct Listing: View {
    @Bindable var model: Model

    var body: some View {
      List {
        Section("Items") { ForEach(model.items, id: \.self) { Item(number: $0) } }
          .listRowBackground(model.flags[0] ? Color.yellow : nil)
        Toggle("Flag", isOn: $model.flags[1])
      }
      .navigationTitle("\(model.number)")
      .navigationBarTitleDisplayMode(model.flags[2] ? .inline : .large)
      .toolbar { if model.flags[3] { Item(number: 99) } }
      .navigationDestination(for: Int.self) {
        Item(number: $0).toolbar(model.flags[4] ? .hidden : .visible, for: .tabBar)
      }
    }
  }

  private struct Stacked: View {
    @Bindable var model: Model

    var body: some View {
      VStack {
        Group {
          ForEach(model.items.prefix(3), id: \.self) { Item(number: $0) }
          Button("Button") {}.buttonStyle(Loud()).disabled(model.flags[0])
        }
        .modifier(Boxed(isOn: model.flags[1]))
        Picker("Pick", selection: $model.tab) { ForEach(0..<3) { Item(number: $0) } }.pickerStyle(.segmented)
        GeometryReader { Text("\(Int($0.size.height)) \(model.number)") }
        Canvas { context, _ in context.fill(Path(CGRect(x: model.number, y: 0, width: 9, height: 9)), with: .foreground)
        }
      }
      .font(model.flags[2] ? .title3 : .caption)
      .overlayPreferenceValue(Widest.self) { Text("\($0)") }
    }
  }

  private struct Screens: View {
    @Bindable var model: Model

    var body: some View {
      TabView(selection: $model.tab) {
        NavigationStack(path: $model.path) { Listing(model: model) }.tabItem { Text("List") }.tag(0)
        Stacked(model: model).tabItem { Item(number: 1) }.tag(1)
        ScrollView {
          LazyVGrid(columns: [GridItem(), GridItem()]) { ForEach(model.items, id: \.self) { Item(number: $0) } }
        }
        .safeAreaInset(edge: .top) { if model.flags[3] { Item(number: 5) } }
        .tabItem { Text("Grid") }
        .tag(2)
      }
      .sheet(isPresented: $model.flags[5]) { Stacked(model: model).presentationDetents([.medium]) }
      .environment(model)
    }
  }

  @Test(arguments: 1...3) func aTreeThatHasChangedShowsWhatANewOneDoes(seed: UInt64) throws {
    var dice = SeededDice(state: seed)
    let model = Model()
    let phone = try Phone(Screens(model: model))
    for step in 0..<30 {
      try phone.run {
        for _ in 0..<Int.random(in: 1...3, using: &dice) {
          withAnimation(Bool.random(using: &dice) ? .linear(duration: 0.5) : nil) { model.change(using: &dice) }
        }
      }
      try phone.waitForRest()
      let fresh = try Phone(Screens(model: model))
      try #require(phone.texts == fresh.texts, "step \(step)")
      let isSamePicture = try phone.picture() == fresh.picture()
      try #require(isSamePicture, "step \(step): \(phone.texts)")
    }
  }
}
