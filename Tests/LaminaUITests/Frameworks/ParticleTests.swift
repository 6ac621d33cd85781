import SwiftUI
import Testing

@MainActor struct ParticleTests {
  @Test func aParticleFliesAsAThrownStoneDoes() throws {
    let views = Layers { parent in
      let cell = CAEmitterCell()
      cell.contents =
        UIGraphicsImageRenderer(size: CGSize(width: 4, height: 4)).image {
          $0.fill(CGRect(x: 0, y: 0, width: 4, height: 4))
        }.cgImage
      cell.birthRate = 0.1
      cell.lifetime = 3
      cell.velocity = 20
      cell.yAcceleration = 30
      let emitter = CAEmitterLayer()
      emitter.emitterPosition = CGPoint(x: 10, y: 10)
      emitter.emitterCells = [cell]
      parent.layer.addSublayer(emitter)
    }
    let box = try Shot(views, time: 2).bounds()
    // It has gone 20 t across and 15 t² down.
    expectNear(box, [48, 68, 52, 72])
    #expect(try Shot(views, time: 3.5).area == 0)
  }

  @MainActor private final class Counter: NSObject {
    var beats = 0

    func beat() { beats += 1 }
  }

  @Test func aDisplayLinkBeatsAtItsRateUntilItIsPaused() throws {
    let counter = Counter()
    let link = CADisplayLink(target: counter, selector: _selector("beat", Counter.beat))
    link.preferredFramesPerSecond = 30
    let phone = try Phone(Color.clear.onAppear { link.add(to: .main, forMode: .common) })
    try phone.wait(1.01)
    try phone.run { link.isPaused = true }
    try phone.wait(1)
    #expect(counter.beats == 30)
  }
}
