import LaminaGeometry
import SwiftUI
import Testing

@MainActor struct SafeAreaTests {
  private let insets = Insets(top: 10, right: 40, bottom: 30, left: 20)
  private var fill: some View { Color.red.named("fill") }

  private func sides(of view: some View) throws -> [CGFloat] {
    let frame = try Phone(view, safeArea: insets).frame("fill")
    return [frame.minY, frame.minX, 480 - frame.maxY, 320 - frame.maxX]
  }

  @Test func aViewKeepsToTheSafeAreaOnTheEdgesThatItDoesNotIgnore() throws {
    #expect(try sides(of: fill) == [10, 20, 30, 40])
    #expect(try sides(of: fill.ignoresSafeArea()) == [0, 0, 0, 0])
    #expect(try sides(of: fill.ignoresSafeArea(.keyboard)) == [10, 20, 30, 40])
    #expect(try sides(of: fill.edgesIgnoringSafeArea([.top, .leading])) == [0, 0, 30, 40])
    let mirrored = fill.ignoresSafeArea(edges: .leading).environment(\.layoutDirection, .rightToLeft)
    #expect(try sides(of: mirrored) == [10, 20, 30, 0])
  }

  @Test func onlyAViewThatTouchesAnEdgeReachesBeyondIt() throws {
    #expect(try sides(of: fill.ignoresSafeArea().padding(.top, 5)) == [15, 0, 0, 0])
  }

  @Test func anInsetAddsToTheSafeArea() throws {
    func inset(_ view: some View) -> some View {
      view.safeAreaInset(edge: .trailing, spacing: 2) { Color.blue.frame(width: 8) }.safeAreaPadding(.bottom, 5)
    }
    #expect(try sides(of: inset(fill)) == [10, 20, 35, 50])
    #expect(try sides(of: inset(fill.ignoresSafeArea())) == [0, 0, 0, 0])
  }

  @Test func aReaderIsToldOfAllFourSides() throws {
    var found: EdgeInsets?
    _ = try Phone(
      Color.red.onGeometryChange(for: EdgeInsets.self, of: \.safeAreaInsets) { found = $0 }, safeArea: insets)
    #expect(found == EdgeInsets(top: 10, leading: 20, bottom: 30, trailing: 40))
  }

  @Test func scrolledContentStartsWithinTheBarsAndShowsBeneathThem() throws {
    let phone = try Phone(ScrollView { fill.frame(height: 2000) }, safeArea: insets)
    #expect(try phone.frame("fill").minY == 10 && phone.frame("fill").maxY == 480)
    try phone.scroll(y: 5000)
    #expect(try phone.frame("fill").minY == 0 && phone.frame("fill").maxY == 450)
  }
}
