import LaminaRuntime
import LaminaTime
import SwiftUI
import Testing

@MainActor struct LayerAnimationTests {
  private final class Listener: CAAnimationDelegate {
    var stops: [(time: Double, finished: Bool)] = []

    func animationDidStop(_ animation: CAAnimation, finished: Bool) {
      stops.append((Device.current.clock.now, finished))
    }
  }

  private func spin(count: Float = 1, delegate: Listener? = nil) -> CABasicAnimation {
    let spin = CABasicAnimation(keyPath: "transform.rotation")
    spin.toValue = 1
    spin.duration = 1
    spin.repeatCount = count
    spin.delegate = delegate
    return spin
  }

  @Test(arguments: ["transform.translation.x", "transform.rotation.z", "transform.scale.z"])
  func aMirrorImageStaysOneWhileAPartOfItsTransformIsAnimated(keyPath: String) throws {
    for mirror in [CATransform3DMakeScale(-1, 1, 1), CATransform3DMakeScale(1, -0.5, 1)] {
      func views(isAnimated: Bool) -> Layers {
        Layers { view in
          let corner = UIView(frame: CGRect(x: 0, y: 0, width: 40, height: 20))
          corner.backgroundColor = .red
          view.addSubview(corner)
          view.layer.transform = mirror
          let still = CABasicAnimation(keyPath: keyPath)
          still.byValue = 0
          still.duration = 9
          if isAnimated { view.layer.add(still, forKey: nil) }
        }
      }
      try expectAlike(views(isAnimated: true), views(isAnimated: false), time: 1, within: 1)
    }
  }

  @Test func anAnimationWithNoValuesStartsFromWhatShowedLast() throws {
    let views = Layers { view in
      view.backgroundColor = .black
      Device.current.clock.after(0.5) {
        let fade = CABasicAnimation(keyPath: "opacity")
        fade.duration = 1
        view.layer.opacity = 0
        view.layer.add(fade, forKey: "opacity")
      }
    }
    expectNear(try Shot(views, time: 1)[5, 5], [0, 0, 0, 128])
  }

  @Test func aDelegateHearsOnceOfEachEnd() throws {
    let listener = Listener()
    let views = Layers { view in
      view.layer.add(spin(count: .infinity, delegate: listener), forKey: "endless")
      view.layer.add(spin(count: 2, delegate: listener), forKey: "cut short")
      view.layer.add(spin(delegate: listener), forKey: "whole")
      Device.current.clock.after(0.5) { view.layer.removeAnimation(forKey: "endless") }
      Device.current.clock.after(1.5) { view.layer.removeAllAnimations() }
    }
    _ = try Shot(views, time: 3)
    #expect(listener.stops.map(\.time) == [0.5, 1, 1.5])
    #expect(listener.stops.map(\.finished) == [false, true, false])
  }

  @Test func aCompletionTellsWhetherItsAnimationsRanToTheirEnd() throws {
    let listener = Listener()
    func note(_ finished: Bool) { listener.stops.append((Device.current.clock.now, finished)) }
    let views = Layers { view in
      let other = UIView()
      view.addSubview(other)
      UIView.animate(withDuration: 2, animations: { other.alpha = 0 }, completion: note)
      UIView.animate(withDuration: 1, animations: { view.center.x += 5 }, completion: note)
      Device.current.clock.after(0.5) {
        other.layer.removeAllAnimations()
        UIView.animate(withDuration: 1, animations: { view.center.x += 5 }, completion: note)
      }
    }
    _ = try Shot(views, time: 3)
    #expect(listener.stops.map(\.time) == [0.5, 1, 1.5])
    #expect(listener.stops.map(\.finished) == [false, true, true])
  }

  @Test(arguments: [(Float(2), Float(1), 2.0), (2, 4, 0.5), (2, 0, 0), (.infinity, 1, 0), (HUGE, 1, 0)])
  func aLayerIsAtRestOnceItsFiniteAnimationsEnd(count: Float, speed: Float, rest: Double) throws {
    let device = Device()
    try device.whileCurrent {
      let layer = CALayer()
      layer.speed = speed
      layer.add(spin(count: count), forKey: nil)
      try device.clock.waitForRest { try device.clock.advance(to: $0) { false } }
    }
    #expect(device.clock.now == rest)
  }

  @Test func aTextLayerTakesTheNameOfAFont() throws {
    func views(font: Any?) -> Layers {
      Layers { view in
        let text = CATextLayer()
        text.frame = view.bounds
        text.string = "iiii"
        text.font = font
        view.layer.addSublayer(text)
      }
    }
    try expectAlike(views(font: "DejaVu Sans Mono"), views(font: UIFont(name: "DejaVu Sans Mono", size: 1)))
    try expectUnlike(views(font: "DejaVu Sans Mono"), views(font: nil))
  }
}
