import Testing
import UIKit

@MainActor struct LayerTests {
  @discardableResult private func tile(_ frame: CGRect, in parent: CALayer, color: UIColor = .red) -> CALayer {
    let layer = CALayer()
    layer.frame = frame
    layer.backgroundColor = color.cgColor
    parent.addSublayer(layer)
    return layer
  }

  @Test func aTurnedViewHasTheRecordedFrame() {
    let view = UIView(frame: CGRect(x: 0, y: 0, width: 80, height: 60))
    view.transform = CGAffineTransform(rotationAngle: .pi / 8)
    #expect(abs(view.frame.width - 96.87) < 0.01 && abs(view.frame.height - 86.05) < 0.01)
  }

  @Test func aFoldingMenuHasItsProjectedCorners() throws {
    let menu = Layers(width: 120, height: 667) { view in
      let layer = tile(.zero, in: view.layer)
      layer.anchorPoint.x = 1
      layer.frame = CGRect(x: -50, y: 0, width: 80, height: 667)
      var camera = CATransform3DIdentity
      camera.m34 = -1 / 1000
      layer.transform = CATransform3DConcat(
        CATransform3DRotate(camera, -.pi / 4, 0, 1, 0), CATransform3DMakeTranslation(40, 0, 0))
    }
    // The free edge lies 80 sin 45° behind the hinge.
    let shrinking = 1 / (1 + 80 * sin(Double.pi / 4) / 1000)
    #expect(abs(try Shot(menu).area / (80 * cos(.pi / 4) * shrinking * 667 * (1 + shrinking) / 2) - 1) < 0.001)
  }

  @Test func siblingsThatCrossCoverEachOtherByDepth() throws {
    let shot = try Shot(
      Layers { view in
        tile(view.bounds, in: view.layer, color: .blue)
        tile(view.bounds, in: view.layer).transform = CATransform3DMakeRotation(.pi / 3, 0, 1, 0)
      })
    #expect(shot.bounds(where: isRed) == [25, 0, 50, 100])
  }

  @Test func boundsMoveWhatIsInside() throws {
    let shot = try Shot(
      Layers { view in
        let window = tile(CGRect(x: 10, y: 10, width: 40, height: 40), in: view.layer, color: .blue)
        window.bounds.origin = CGPoint(x: 100, y: 0)
        window.masksToBounds = true
        tile(CGRect(x: 120, y: 0, width: 90, height: 10), in: window)
      })
    #expect(shot.bounds(where: isRed) == [30, 10, 50, 20])
  }

  @Test func aReplicatorMovesAndFadesItsCopies() throws {
    let shot = try Shot(
      Layers { view in
        let replicator = CAReplicatorLayer()
        replicator.instanceCount = 3
        replicator.instanceTransform = CATransform3DMakeTranslation(20, 0, 0)
        replicator.instanceAlphaOffset = -0.25
        tile(CGRect(x: 0, y: 0, width: 10, height: 10), in: replicator)
        view.layer.addSublayer(replicator)
      })
    expectNear([5, 25, 45, 65].map { shot[$0, 5][3] }, [255, 191, 128, 0])
  }

  @Test func aGradientRunsDownInEncodedValues() throws {
    let shot = try Shot(
      Layers(height: 101) { view in
        let gradient = CAGradientLayer()
        gradient.frame = view.bounds
        gradient.colors = [UIColor.red.cgColor, UIColor.blue.cgColor]
        view.layer.addSublayer(gradient)
      })
    expectNear(shot[3, 50], [128, 0, 128, 255])
  }

  private func left(at time: Double, _ animate: @escaping (CALayer) -> Void) throws -> Int? {
    try Shot(
      Layers(width: 200, height: 10) { animate(tile(CGRect(x: 0, y: 0, width: 10, height: 10), in: $0.layer)) },
      time: time
    ).bounds().first
  }

  @Test func basicAnimationsKeepTheirTimes() throws {
    let cases: [(Double, Int, (CABasicAnimation) -> Void)] = [
      (0.25, 25, { _ in }), (1.5, 0, { _ in }), (1.25, 75, { $0.autoreverses = true }),
      (2.25, 25, { $0.repeatCount = 3 }),
      (0.75, 25, { $0.beginTime = CACurrentMediaTime() + 0.5 }), (0.25, 50, { $0.speed = 2 }),
      (0.25, 75, { $0.timeOffset = 0.5 }),
      (5, 100, { ($0.fillMode, $0.isRemovedOnCompletion) = (.forwards, false) }),
      (1.25, 125, { ($0.repeatCount, $0.isCumulative) = (2, true) }),
    ]
    for (time, wanted, configure) in cases {
      let found = try left(at: time) { layer in
        let animation = CABasicAnimation(keyPath: "transform.translation.x")
        animation.toValue = 100
        animation.duration = 1
        configure(animation)
        layer.add(animation, forKey: nil)
        // The layer has a copy.
        animation.toValue = 0
      }
      #expect(found == wanted, "at \(time)")
    }
  }

  @Test func keyframesInAGroupFollowTheirKeyTimes() throws {
    let found = try [0.25, 1.25].map { time in
      try left(at: time) { layer in
        let animation = CAKeyframeAnimation(keyPath: "position")
        animation.values = [5, 105, 45].map { NSValue(cgPoint: CGPoint(x: $0, y: 5)) }
        animation.keyTimes = [0, 0.25, 1]
        let group = CAAnimationGroup()
        group.animations = [animation]
        group.duration = 2
        layer.add(group, forKey: "move")
      }
    }
    #expect(found == [50, 70])
  }

  @Test func halfwayRoundACircleIsOppositeItsStart() throws {
    let found = try left(at: 0.5) { layer in
      let animation = CAKeyframeAnimation(keyPath: "position")
      let circle = UIBezierPath(
        arcCenter: CGPoint(x: 65, y: 5), radius: 40, startAngle: 0, endAngle: 2 * .pi, clockwise: true)
      animation.path = circle.cgPath
      animation.duration = 1
      layer.add(animation, forKey: nil)
    }
    #expect(found == 20)
  }

  @Test func aViewAnimatesWithinItsBlockAndThenGoesOn() throws {
    let views = Layers(width: 200, height: 10) { view in
      let box = UIView(frame: CGRect(x: 0, y: 0, width: 10, height: 10))
      box.backgroundColor = .red
      view.addSubview(box)
      UIView.animate(withDuration: 1, delay: 0.5, options: .curveLinear) {
        box.center.x += 100
      } completion: { _ in
        box.center.x = 25
      }
    }
    #expect(try [0.25, 1, 2].map { try Shot(views, time: $0).bounds()[0] } == [0, 50, 20])
  }

  @Test(arguments: [(UIView.ContentMode.topRight, [20, 0, 30, 10]), (.bottomLeft, [0, 10, 10, 20])])
  func anImageViewPutsItsImageInACorner(mode: UIView.ContentMode, bounds: [Int]) throws {
    let views = Layers(width: 30, height: 20) { view in
      let square = CGRect(x: 0, y: 0, width: 10, height: 10)
      let imageView = UIImageView(image: UIGraphicsImageRenderer(size: square.size).image { $0.fill(square) })
      imageView.frame = view.bounds
      imageView.contentMode = mode
      view.addSubview(imageView)
    }
    #expect(try Shot(views).bounds() == bounds)
  }

  private final class Disc: UIView {
    override func draw(_ rect: CGRect) {
      UIColor.red.setFill()
      let path = UIBezierPath(
        arcCenter: CGPoint(x: 50, y: 50), radius: 40, startAngle: 0, endAngle: .pi, clockwise: true)
      path.fill()
    }
  }

  @Test func aViewDrawsItselfClockwiseOnTheScreen() throws {
    #expect(try Shot(Layers { $0.addSubview(Disc(frame: $0.bounds)) }).bounds() == [10, 50, 90, 90])
  }

  @Test func anUnknownKeyPathGetsAWarning() throws {
    #expect(
      try Shot(Layers { $0.layer.add(CABasicAnimation(keyPath: "filters.blur"), forKey: nil) }).warnings == [
        "a layer has no animatable property \"filters.blur\""
      ])
  }
}
