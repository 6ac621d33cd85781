import LaminaRuntime
import SwiftUI
import Testing

@MainActor struct BarTests {
  private var screen: some View {
    NavigationStack { List(0..<50) { Text("Row \($0)") }.navigationTitle("Title") }
  }

  /// Measured on pictures of an iPhone 16.
  @Test(arguments: [(SystemVersion.iOS26, 165.0), (.iOS18, 149.67)])
  func theFirstCardLiesUnderTheLargeTitle(system: SystemVersion, top: Double) throws {
    #expect(try abs(Phone(screen, as: Variant { $0.system = system }).region(.row).frame.minY - top) < 0.5)
  }

  @Test func aLargeTitleScrollsIntoTheBar() throws {
    let phone = try Phone(screen)
    func title() throws -> Double {
      try #require(phone.regions.last { $0.role == .text && $0.label == "Title" }).frame.midX
    }
    #expect(try title() < 80)
    try phone.scroll(y: 60)
    #expect(try abs(title() - 160) < 1)
  }

  @Test func aTitleGivesWayToItems() throws {
    let view = NavigationStack {
      Color.clear.navigationBarTitle("A rather long title for a bar", displayMode: .inline).toolbar {
        Button("Something") {}
      }
    }
    let phone = try Phone(view)
    let title = try #require(phone.regions.first { $0.role == .text && $0.label?.hasPrefix("A") == true })
    #expect(try title.frame.maxX < phone.frame("Something").minX)
  }

  @Test(arguments: [false, true]) func anIconThatConfirmsIsTinted(hasWords: Bool) throws {
    let view = NavigationStack {
      Color.clear.toolbar {
        ToolbarItem(placement: .confirmationAction) {
          if hasWords { Button("Save") {} } else { Button("Save", systemImage: "checkmark") {} }
        }
      }
    }
    let phone = try Phone(view)
    let frame = try phone.frame("Save")
    let pixel = try phone.picture()[Int(frame.midX), Int(frame.midY) - 17]
    #expect((pixel.red < 50 && pixel.blue > 200) == !hasWords)
  }

  private struct Styled: View {
    var body: some View {
      let appearance = UINavigationBarAppearance()
      appearance.backgroundColor = .red
      appearance.largeTitleTextAttributes = [.foregroundColor: UIColor.blue]
      UINavigationBar.appearance().scrollEdgeAppearance = appearance
      return NavigationStack { Color.white.navigationTitle("\u{2588}\u{2588}") }
    }
  }

  @Test(arguments: SystemVersion.allCases) func aBarFollowsUIKitsAppearance(system: SystemVersion) throws {
    let phone = try Phone(Styled(), as: .small(system))
    let picture = try phone.picture()
    #expect(picture[300, 5].red == 255 && picture[300, 5].green == 0 && phone.warnings.isEmpty)
    #expect(picture[26, 76].blue == 255 && picture[26, 76].red == 0)
  }

  @Test func aSearchTabHasAPlaceOfItsOwnOnGlass() throws {
    let view = TabView {
      Tab(role: .search) { Color.clear }
      Tab("One", systemImage: "star") { Color.clear }
    }
    func tabs(_ system: SystemVersion) throws -> [Double] {
      try Phone(view, as: Variant { $0.system = system }).regions.filter { $0.role == .tab }.map(\.frame.width)
    }
    #expect(try tabs(.iOS26).last == 62)
    expectNear(try tabs(.iOS18).map { Int($0) }, [196, 196])
  }

  @Test func labelledWordsThatDoNotFitAreStacked() throws {
    let view = List { LabeledContent("San Francisco", value: "20 °C, Sunny") }
    for (size, isStacked) in [(TextSize.large, false), (.accessibility3, true)] {
      let phone = try Phone(view, as: Variant { $0.textSize = size })
      #expect(try (phone.frame("20 °C, Sunny").minY >= phone.frame("San Francisco").maxY) == isStacked)
    }
  }

  @Test(arguments: [SearchFieldPlacement.NavigationBarDrawerDisplayMode.automatic, .always])
  func aSearchFieldScrollsAwayBeforeTheTitle(mode: SearchFieldPlacement.NavigationBarDrawerDisplayMode) throws {
    let screen = ScrollView { Color.red.frame(height: 2000) }
      .navigationTitle("Trails")
      .searchable(text: .constant(""), placement: .navigationBarDrawer(displayMode: mode))
    let phone = try Phone(NavigationStack { screen })
    let whole = try phone.region(.navigationBar).frame.height
    try phone.scroll(y: 30)
    #expect(try phone.region(.navigationBar).frame.height == whole - 30)
    try phone.scroll(y: 300)
    #expect(phone.regions.contains { $0.role == .textField } == (mode == .always))
  }

  @Test(arguments: [true, false]) func itemsTakeTheirOwnBarsColourScheme(isAskedFirst: Bool) throws {
    let swatch = Rectangle().fill(Color.primary).frame(width: 20, height: 20)
    let screen = Color.gray
      .toolbarColorScheme(isAskedFirst ? .dark : nil, for: isAskedFirst ? .navigationBar : .tabBar)
      .toolbar {
        ToolbarItem { swatch.named("top") }
        ToolbarItem(placement: .bottomBar) { swatch.named("bottom") }
      }
      .toolbarColorScheme(.dark, for: isAskedFirst ? .tabBar : .navigationBar)
    let phone = try Phone(NavigationStack { screen })
    let reds = try ["top", "bottom"].map {
      try phone.picture()[Int(phone.frame($0).midX), Int(phone.frame($0).midY)].red
    }
    #expect(reds == [255, 0])
  }
}
