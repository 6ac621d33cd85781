import SwiftUI
import Testing

@MainActor struct ScrollingTests {
  private let journal = Journal()

  private func rows(_ count: Int) -> some View {
    ScrollView {
      LazyVStack(spacing: 0) {
        ForEach(0..<count, id: \.self) { row in Button("Row \(row)") { journal.note("\(row)") }.frame(height: 40) }
      }
    }
  }

  private func cards(width: CGFloat) -> some View {
    HStack(spacing: 0) { ForEach(0..<9, id: \.self) { Text("Card \($0)").frame(width: width).named("card \($0)") } }
  }

  @Test func aDragScrollsAndPressesNoButton() throws {
    let phone = try Phone(rows(100))
    try phone.take("drag \"Row 8\" by 0,-200", "wait 0")
    #expect(phone.texts.first == "Row 5" && journal.entries == [])
    try phone.take("drag \"Row 6\" by 0,400", "wait 0")
    #expect(phone.texts.first == "Row 0")
  }

  /// At UIKit's rate of 0.998 a millisecond, 1,000 points a second carry 499 points further.
  @Test func aFlingGlidesAsFarAsUIKitsDoes() throws {
    let phone = try Phone(
      ScrollView {
        Color.red.frame(height: 5000).overlay(alignment: .top) { Text("a").frame(height: 900).named("top") }
      })
    try phone.take("swipe 160,400 by 0,-150", "wait 0")
    #expect(try abs(phone.frame("top").maxY - (900 - 150 - 499)) <= 1)
  }

  @Test func aSearchFindsARowThatIsNotMadeInEitherDirection() throws {
    let phone = try Phone(rows(400))
    try phone.take("scroll to \"Row 250\"", "tap \"Row 250\"", "scroll to \"Row 3\"", "tap \"Row 3\"")
    #expect(journal.entries == ["250", "3"])
  }

  @Test func pagesSnapByHalvesOrByAFling() throws {
    let phone = try Phone(ScrollView(.horizontal) { cards(width: 320) }.scrollTargetBehavior(.paging))
    try phone.take("drag 200,240 by -100,0", "wait 0")
    #expect(try phone.frame("card 0").minX == 0)
    try phone.take("drag 300,240 by -200,0", "swipe 200,240 by -100,0", "wait 0")
    #expect(try phone.frame("card 2").minX == 0)
  }

  @Test func viewsAlignAndThePositionFollows() throws {
    let place = Setting<Int?>(nil)
    let view = Following(place) { _ in
      ScrollView(.horizontal) { cards(width: 100).scrollTargetLayout() }
        .scrollTargetBehavior(.viewAligned)
        .scrollPosition(id: Binding(get: { place.value }, set: { place.value = $0 }))
    }
    let phone = try Phone(view)
    try phone.take("scroll by 280,0")
    #expect(try phone.frame("card 3").minX == 0 && place.value == 3)
  }

  @Test func aTabViewTurnsItsPages() throws {
    let view = Holding(0) { page in
      TabView(selection: page) { ForEach(0..<3, id: \.self) { Text("Page \($0) of \(page.wrappedValue)") } }
        .tabViewStyle(.page)
    }
    let phone = try Phone(view)
    try phone.take("swipe 250,100 by -120,0", "wait 0")
    #expect(phone.texts == ["Page 1 of 1"])
  }

  @Test func aPullRefreshes() throws {
    let phone = try Phone(rows(3).refreshable { journal.note("refresh") })
    try phone.take("drag 160,100 by 0,40", "drag 160,100 by 0,250", "wait 0")
    #expect(journal.entries == ["refresh"])
  }

  @Test(arguments: [ScrollBounceBehavior.automatic, .basedOnSize], [3, 100])
  func onlyContentThatFitsCanBeKeptFromBouncing(behavior: ScrollBounceBehavior, count: Int) throws {
    let phone = try Phone(rows(count).scrollBounceBehavior(behavior))
    let resting = try phone.frame("Row 1").minY
    try phone.take("drag 160,200 by 0,100 hold")
    let hasMoved = try phone.frame("Row 1").minY > resting
    #expect(hasMoved == (behavior == .automatic || count == 100))
  }

  @Test func aFlingAmongAlignedViewsGoesAsFarAsItsLimitAllows() throws {
    func flung(_ limit: ScrollTargetBehavior.LimitBehavior) throws -> Phone {
      let row = ScrollView(.horizontal) { cards(width: 100).scrollTargetLayout() }
      let phone = try Phone(row.scrollTargetBehavior(.viewAligned(limitBehavior: limit)))
      try phone.take("swipe 250,240 by -150,0", "wait 0")
      return phone
    }
    #expect(try flung(.always).texts.contains("Card 3"))
    #expect(try flung(.never).texts.last == "Card 8")
  }

  @Test(arguments: [PresentationContentInteraction.automatic, .resizes, .scrolls])
  func aSheetGrowsBeforeItsContentScrollsUnlessItIsToldNotTo(behavior: PresentationContentInteraction) throws {
    let content = rows(100).presentationDetents([.medium, .large]).presentationContentInteraction(behavior)
    let phone = try Phone(Color.clear.sheet(isPresented: .constant(true)) { content })
    try phone.waitForRest()
    let low = try phone.region(.sheet).frame.minY
    try phone.take("drag 160,420 by 0,-200", "wait 0")
    let hasGrown = try phone.region(.sheet).frame.minY < low - 100
    #expect(hasGrown == (behavior != .scrolls))
    #expect(phone.texts.contains("Row 0") == hasGrown)
  }

  @Test func scrollViewsFollowUIKitsProxy() throws {
    let content = ScrollView {
      VStack(spacing: 0) { ForEach(0..<20) { Color.red.frame(height: 100).named("row \($0)") } }
    }
    let phone = try Phone(
      content.onAppear {
        UIScrollView.appearance().bounces = false
        UIScrollView.appearance().isPagingEnabled = true
      })
    try phone.scroll(y: 1)
    try phone.take("drag 160,100 by 0,100 hold")
    #expect(try phone.frame("row 0").minY == 0)
    try phone.take("lift", "drag 160,400 by 0,-300", "wait 0")
    #expect(try phone.frame("row 5").minY == 20)
  }
}
