import LaminaPaint
import SwiftUI
import Testing

@MainActor @Suite(.needsInter) struct LazyTests {
  let journal = Journal()

  private func row(_ number: Int, height: CGFloat = 40) -> some View {
    journal.note("\(number)")
    return Text("Row \(number)").frame(height: height).named("\(number)")
  }

  @Test(arguments: 0..<5) func onlyTheRowsNearTheScreenAreMade(kind: Int) throws {
    let rows = ForEach(0..<100_000) { row($0) }
    let containers = [
      AnyView(List(0..<100_000) { row($0) }),
      AnyView(List { Section("All") { rows.listRowSeparator(.hidden) } }),
      AnyView(List { ForEach(0..<10_000) { _ in Section { rows } } }),
      AnyView(ScrollView { LazyVStack { rows } }),
      AnyView(ScrollView { LazyVGrid(columns: [GridItem(), GridItem()]) { rows } }),
    ]
    let phone = try Phone(containers[kind])
    #expect(phone.texts.contains("Row 3") && journal.news().count < 40)
    try phone.scroll(y: 1_000_000)
    #expect(phone.texts.count > 5 && !phone.texts.contains("Row 3") && journal.news().count < 40)
  }

  @Test(arguments: 1...4) func scrollingStepByStepShowsWhatAPlainStackDoes(seed: UInt64) throws {
    var dice = SeededDice(state: seed)
    let heights = (0..<120).map { _ in CGFloat(Int.random(in: 20...90, using: &dice)) }
    let rows = ForEach(heights.indices, id: \.self) { row($0, height: heights[$0]) }
    let lazy = try Phone(ScrollView { LazyVStack(spacing: 3) { rows } })
    let plain = try Phone(ScrollView { VStack(spacing: 3) { rows }.frame(maxWidth: .infinity) })
    for _ in 0..<60 {
      let shift = Double(Int.random(in: -200...450, using: &dice))
      try lazy.scroll(y: shift)
      try plain.scroll(y: shift)
      try #require(lazy.regions.map(\.frame) == plain.regions.map(\.frame))
    }
  }

  @Test(arguments: [Animation?.none, .easeInOut]) func scrollingToARowThatIsNotMadeEndsAtIt(animation: Animation?)
    throws
  {
    var proxy: ScrollViewProxy?
    let phone = try Phone(
      ScrollViewReader { reader in
        ScrollView { LazyVStack { ForEach(0..<5000) { row($0, height: CGFloat(20 + $0 * 7 % 50)) } } }
          .onAppear { proxy = reader }
      })
    try phone.run { withAnimation(animation) { proxy?.scrollTo(4321, anchor: .top) } }
    try phone.waitForRest()
    #expect(try phone.frame("4321").minY == 0)
    try phone.run { proxy?.scrollTo(4999) }
    #expect(try phone.frame("4999").maxY == 480 && journal.entries.count < 300)
  }

  @Test func scrollingFindsAnIDWithinAnItemThatIsNotMade() throws {
    var proxy: ScrollViewProxy?
    let phone = try Phone(
      ScrollViewReader { reader in
        List(0..<30) { section in
          Section { ForEach(100 * section + 100..<100 * section + 110, id: \.self) { row($0).id("row \($0)") } }
        }
        .onAppear { proxy = reader }
      })
    try phone.run { proxy?.scrollTo("row 2503") }
    #expect(phone.texts.contains("Row 2,503"))
    try phone.run { proxy?.scrollTo(1207) }
    #expect(phone.texts.contains("Row 1,207"))
  }

  @Test func eachScrollViewCarriesOutItsOwnRequestOnce() throws {
    var proxy: ScrollViewProxy?
    let generation = Setting(0)
    let phone = try Phone(
      ScrollViewReader { reader in
        HStack {
          Following(generation) { List(0..<200) { row($0) }.id($0) }
          List(1000..<1200) { row($0) }
        }
        .onAppear { proxy = reader }
      })
    try phone.run {
      proxy?.scrollTo(150)
      proxy?.scrollTo(1150)
    }
    #expect(phone.texts.contains("Row 150") && phone.texts.contains("Row 1,150"))
    try phone.run { generation.value = 1 }
    #expect(phone.texts.contains("Row 0") && phone.texts.contains("Row 1,150"))
  }

  @Test(arguments: [Array(10..<100), Array(200..<210) + Array(0..<100), [0, 1] + Array(7..<100), Array(200..<300)])
  func rowsMoveAsThoseOfAPlainStackDo(changed: [Int]) throws {
    func picture(of stack: (AnyView) -> some View) throws -> LaminaPaint.Image {
      let items = Setting(Array(0..<100))
      let rows = Following(items) { ForEach($0, id: \.self) { row($0) } }
      let phone = try Phone(ScrollView { stack(AnyView(rows)).frame(maxWidth: .infinity) })
      try phone.run { withAnimation(.linear(duration: 1)) { items.value = changed } }
      try phone.wait(0.25)
      return try phone.picture()
    }
    let lazy = try picture { rows in LazyVStack(spacing: 0) { rows } }
    let plain = try picture { rows in VStack(spacing: 0) { rows } }
    #expect(lazy == plain)
  }

  @Test(arguments: [CGFloat.nan, -40]) func linesThatDoNotAdvanceAreNotAllMade(spacing: CGFloat) throws {
    _ = try Phone(ScrollView { LazyVStack(spacing: spacing) { ForEach(0..<100_000) { row($0) } } })
    #expect(journal.entries.count < 2000)
  }

  @Test func aScrollPositionShowsItsView() throws {
    let list = ScrollView { VStack(spacing: 0) { ForEach(0..<50) { row($0) } } }
    #expect(try Phone(list.scrollPosition(id: .constant(20))).frame("20").minY == 0)
    #expect(try Phone(list.defaultScrollAnchor(.bottom)).frame("49").maxY == 480)
    let fixed = try Phone(list.scrollDisabled(true))
    try fixed.scroll(y: 100)
    #expect(try fixed.frame("0").minY == 0)
  }

  @Test func aRowKeepsItsStateOutOfSight() throws {
    let phone = try Phone(
      List(0..<200) { number in
        Holding(0) { taps in Button("\(number): \(taps.wrappedValue)") { taps.wrappedValue += 1 } }
          .noting(comingAndGoingOf: "\(number)", in: journal)
      })
    try phone.tap("1: 0")
    try phone.scroll(y: 5000)
    try phone.scroll(y: -9000)
    #expect(phone.texts.contains("1: 1"))
    #expect(journal.entries.filter { $0.dropFirst() == "1" } == ["+1", "-1", "+1"])
  }

  @Test func pinnedViewsStayInViewWithinTheirSection() throws {
    let phone = try Phone(
      ScrollView {
        LazyVStack(spacing: 0, pinnedViews: [.sectionHeaders, .sectionFooters]) {
          ForEach(0..<3) { section in
            Section {
              Color.red.frame(height: 600)
            } header: {
              Color.blue.frame(height: 30).named("header \(section)")
            } footer: {
              Color.green.frame(height: 20).named("footer \(section)")
            }
          }
        }
      })
    try phone.scroll(y: 100)
    #expect(try phone.frame("header 0").minY == 0 && phone.frame("footer 0").maxY == 480)
    try phone.scroll(y: 530)
    #expect(try phone.frame("header 1").minY == 20 && phone.frame("footer 0").minY == 0)
  }

  @Test func marginsAddUpAndNarrowTheContainer() throws {
    let page = Color.red.containerRelativeFrame([.horizontal, .vertical]).named("page")
    let scroller = ScrollView { page }.contentMargins(.horizontal, 20).contentMargins(.top, 30)
    #expect(try Phone(scroller).frame("page") == CGRect(x: 20, y: 30, width: 280, height: 450))
  }

  @Test func aScrollTransitionFollowsHowMuchShows() throws {
    func width(_ configuration: ScrollTransitionConfiguration) throws -> CGFloat {
      let tile = Color.red.frame(width: 100, height: 100).named("tile")
        .scrollTransition(configuration) { $0.scaleEffect(x: $1.isIdentity ? 1 : 0.2) }
      return try Phone(ScrollView { tile.padding(.top, 455) }).frame("tile").width
    }
    #expect(try abs(width(.interactive(timingCurve: .linear)) - 40) < 0.01)
    #expect(
      try [width(.animated), width(.animated.threshold(.visible(0.2))), width(.identity)].map(round) == [20, 100, 100])
  }
}
