import Lamina
import SwiftUI
import Testing

@MainActor struct HitTests {
  private let journal = Journal()

  /// Which of the points reach the view's tap, on a screen of 320 by 480.
  private func hits(_ view: some SwiftUI.View, at points: [String]) throws -> [String] {
    let phone = try Phone(view.onTapGesture { journal.note("hit") })
    return try points.filter { point in
      try phone.take("tap \(point)")
      return !journal.news().isEmpty
    }
  }

  @Test func aShapeTakesTouchesWhereItHasInk() throws {
    let points = ["160,240", "207,240", "115,195"]
    #expect(try hits(SwiftUI.Circle().frame(width: 100), at: points) == ["160,240", "207,240"])
    #expect(try hits(SwiftUI.Circle().stroke(lineWidth: 8).frame(width: 100), at: points) == ["207,240"])
    #expect(try hits(SwiftUI.Color.clear, at: points) == [])
    #expect(try hits(SwiftUI.Color.clear.contentShape(.rect), at: points) == points)
    #expect(try hits(SwiftUI.Color.red.frame(width: 100, height: 100).contentShape(.circle), at: points).count == 2)
    #expect(try hits(SwiftUI.Color.red.frame(width: 100, height: 100).clipShape(.circle), at: points).count == 2)
  }

  @Test func aViewInFrontBlocksUnlessItLetsTouchesThrough() throws {
    let button = Button("Go") { journal.note("go") }
    try Phone(button.overlay { SwiftUI.Color.black.opacity(0.1) }).take("tap 160,240")
    try Phone(button.disabled(true)).take("tap Go")
    try Phone(button.opacity(0)).take("tap 160,240")
    #expect(journal.news() == [])
    try Phone(button.overlay { SwiftUI.Color.black.allowsHitTesting(false) }).take("tap 160,240")
    #expect(journal.news() == ["go"])
  }

  /// The picture is the independent witness: a touch lands wherever the view's colour shows, and nowhere else.
  @Test(arguments: 0..<8) func touchesLandWhereATransformedViewIsDrawn(seed: Int) throws {
    var dice = SeededDice(state: UInt64(seed))
    func number(_ range: ClosedRange<Double>) -> Double { .random(in: range, using: &dice) }
    let view = SwiftUI.Ellipse().fill(.black).frame(width: 200, height: 140)
      .onTapGesture { journal.note("hit") }
      .rotationEffect(.degrees(number(0...360)))
      .rotation3DEffect(.degrees(number(-60...60)), axis: (number(0...1), 1, 0))
      .scaleEffect(number(0.7...1.4))
      .offset(x: number(-30...30))
    let phone = try Phone(view)
    let picture = try phone.picture()
    var count = 0
    for _ in 0..<60 {
      let x = Int(number(40...280))
      let y = Int(number(120...360))
      guard [0, 255].contains(picture[x, y].alpha) else { continue }
      try phone.take("tap \(x).5,\(y).5")
      let isHit = !journal.news().isEmpty
      count += isHit ? 1 : 0
      #expect(isHit == (picture[x, y].alpha == 255))
    }
    #expect(count > 0)
  }
}
