import SwiftUI
import Testing

@MainActor struct GestureTests {
  private let journal = Journal()
  private var square: some View { Color.red.frame(width: 100, height: 100) }

  private func tap(_ name: String, count: Int = 1) -> some Gesture {
    TapGesture(count: count).onEnded { journal.note(name) }
  }

  @Test func theInnerGestureWinsUnlessTheOuterAsksOtherwise() throws {
    let inner = square.gesture(tap("inner"))
    try Phone(inner.gesture(tap("outer"))).take("tap 160,240")
    try Phone(inner.highPriorityGesture(tap("high"))).take("tap 160,240")
    try Phone(inner.gesture(tap("masked"), including: .gesture)).take("tap 160,240")
    #expect(journal.news() == ["inner", "high", "masked"])
    try Phone(inner.simultaneousGesture(tap("outer"))).take("tap 160,240")
    #expect(journal.news() == ["inner", "outer"])
  }

  @Test func aSingleTapWaitsForADoubleOneToFail() throws {
    let phone = try Phone(square.gesture(tap("double", count: 2)).gesture(tap("single")))
    try phone.take("tap 160,240")
    #expect(journal.entries == [])
    try phone.take("double-tap 160,240", "wait 1")
    #expect(journal.news() == ["single", "double"])
  }

  @Test func aLongPressEndsWhileTheFingerIsDown() throws {
    let view = square.onLongPressGesture {
      journal.note("long")
    } onPressingChanged: {
      journal.note("\($0)")
    }
    let phone = try Phone(view)
    try phone.take("press 160,240 0.3")
    #expect(journal.news() == ["true", "false"])
    try phone.take("drag 160,240 by 0,0 hold", "wait 0.1")
    #expect(journal.news() == ["true", "long", "false"])
  }

  private struct Card: View {
    @GestureState private var shift = CGSize.zero
    var waitsForPress = false

    var body: some View {
      let afterPress = LongPressGesture().sequenced(before: DragGesture()).updating($shift) { value, shift, _ in
        if case .second(true, let drag?) = value { shift = drag.translation }
      }
      Color.red.frame(width: 40, height: 40).named("card").offset(shift)
        .gesture(waitsForPress ? nil : DragGesture().updating($shift) { drag, shift, _ in shift = drag.translation })
        .gesture(waitsForPress ? afterPress : nil)
    }
  }

  @Test func aGestureStateFollowsTheFingerAndGoesBack() throws {
    let phone = try Phone(Card())
    try phone.take("drag #card by 50,-20 hold")
    #expect(try phone.frame("card").origin == CGPoint(x: 190, y: 200))
    try phone.take("lift")
    #expect(try phone.frame("card").origin == CGPoint(x: 140, y: 220))
  }

  @Test func aSequenceNeedsItsFirstGesture() throws {
    let phone = try Phone(Card(waitsForPress: true))
    try phone.take("drag #card by 50,0 hold")
    #expect(try phone.frame("card").minX == 140)
    try phone.take("drag #card by 0,0 hold", "drag by 50,0 hold")
    #expect(try phone.frame("card").minX == 190)
  }

  @Test(arguments: [(CoordinateSpace.local, 10.0), (.global, 80), (.named("board"), 20)])
  func aDragIsMeasuredInItsSpace(space: CoordinateSpace, start: CGFloat) throws {
    var last: DragGesture.Value?
    let view = square.gesture(DragGesture(coordinateSpace: space).onEnded { last = $0 })
      .padding(10)
      .coordinateSpace(name: "board")
      .scaleEffect(2)
    try Phone(view).take("drag 80,240 by 60,0")
    #expect(
      last?.startLocation.x == start && last?.translation.width == (space == .global ? 60 : 30)
        && last?.velocity == .zero)
  }

  @Test func aSwipeHasASpeed() throws {
    var speed = 0.0
    try Phone(square.gesture(DragGesture().onEnded { speed = $0.velocity.width })).take("swipe 160,240 by 150,0")
    #expect(abs(speed - 1000) < 1)
  }

  @Test func twoFingersMagnifyAndTurn() throws {
    let both = MagnifyGesture().simultaneously(with: RotateGesture()).onEnded {
      journal.note("\($0.first?.magnification ?? 1) \(($0.second?.rotation.degrees ?? 0).rounded())")
    }
    try Phone(square.gesture(both)).take("pinch 160,240 by 2", "rotate 160,240 by 90")
    #expect(journal.news() == ["2.0 0.0", "1.0 90.0"])
  }

  private struct Telling: ButtonStyle {
    func makeBody(configuration: Configuration) -> some View { Text(verbatim: "\(configuration.isPressed)") }
  }

  @Test func aButtonIsPressedUntilTheFingerLeavesIt() throws {
    let phone = try Phone(Button("") { journal.note("go") }.buttonStyle(Telling()))
    try phone.take("drag false by 0,20 hold")
    #expect(phone.texts == ["true"])
    try phone.take("drag by 0,150")
    #expect(phone.texts == ["false"] && journal.entries == [])
  }
}
