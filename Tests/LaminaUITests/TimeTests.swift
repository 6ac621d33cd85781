import SwiftUI
import Testing

@MainActor struct TimeTests {
  /// Where a dot that moves by 200 is, from 0 to 1.
  private func progress(_ animation: Animation, at time: Double) throws -> Double {
    let view = Switching(animation: animation) { Color.red.frame(width: 1, height: 1).offset(x: $0 ? 200 : 0) }
    let shot = try Shot(view.frame(width: 400, height: 1, alignment: .leading), time: time)
    return shot.pixels.enumerated().reduce(0) { $0 + Double($1.offset * $1.element[3]) } / 255 / 200
  }

  @Test func curvesDelaysAndRepeatsKeepTheirTimes() throws {
    let second = Animation.linear(duration: 1)
    let cases: [(Animation, Double, Double)] = [
      (second, 0.25, 0.25), (second, 2, 1), (second.delay(1), 0.5, 0), (second.delay(1), 1.5, 0.5),
      (second.speed(2), 0.25, 0.5),
      (second.repeatForever(), 7.25, 0.75), (second.repeatForever(autoreverses: false), 7.25, 0.25),
      (second.repeatCount(3), 9, 1),
      (.easeIn(duration: 1), 0.5, 0.3154),
    ]
    for (animation, time, wanted) in cases { #expect(abs(try progress(animation, at: time) - wanted) < 0.003) }
  }

  @Test(arguments: [0.3, 0.7, 1.0]) func aSpringFollowsItsEquation(damping: Double) throws {
    let frequency = 2 * Double.pi / 0.6
    let step = 1e-5
    var place = 0.0
    var speed = 0.0
    for tick in 1...50_000 {
      speed += step * (frequency * frequency * (1 - place) - 2 * damping * frequency * speed)
      place += step * speed
      guard tick.isMultiple(of: 10_000) else { continue }
      #expect(
        abs(try progress(.spring(response: 0.6, dampingFraction: damping), at: Double(tick) * step) - place) < 0.004)
    }
  }

  @Test func aViewThatComesOrGoesHasItsTransition() throws {
    let fading = Switching(animation: .linear(duration: 1)) { if !$0 { pureRed } }
    expectNear(try Shot(fading.frame(width: 4, height: 4), time: 0.25)[1, 1], [255, 0, 0, 191])
    let sliding = Switching(animation: .linear(duration: 1)) { if $0 { pureRed.transition(.move(edge: .leading)) } }
    #expect(try Shot(sliding.frame(width: 40, height: 4), time: 0.25).bounds() == [0, 0, 10, 4])
  }

  nonisolated private struct Bar: Shape {
    var animatableData: Double

    func path(in rect: CGRect) -> Path { Path(CGRect(x: 0, y: 0, width: animatableData * animatableData, height: 1)) }
  }

  @Test func aShapeIsMadeAnewFromItsData() throws {
    let view = Switching { Bar(animatableData: $0 ? 10 : 0).animation(.linear(duration: 1), value: $0) }
    #expect(abs(try Shot(view.frame(width: 100, height: 1), time: 0.5).area - 25) < 0.1)
  }

  @Test func animatorsGoThroughTheirSteps() throws {
    let phases = Color.red.phaseAnimator([0.0, 40, 80]) {
      $0.frame(width: $1, height: 1)
    } animation: { _ in
      .linear(duration: 1)
    }
    #expect(
      try [0.5, 1.5, 2.5].map { try Shot(phases.frame(width: 100, alignment: .leading), time: $0).area } == [
        20, 60, 40,
      ])
    let keyframes = KeyframeAnimator(initialValue: 0.0) {
      Color.red.frame(width: $0, height: 1)
    } keyframes: { _ in
      LinearKeyframe(40.0, duration: 1)
      LinearKeyframe(20.0, duration: 2)
    }
    #expect(
      try [0.5, 2].map { try Shot(keyframes.frame(width: 100, alignment: .leading), time: $0).area } == [20, 30])
  }
}
