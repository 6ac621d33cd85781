internal import Lamina
import LaminaRuntime

// swift-format-ignore: AlwaysUseLowerCamelCase
public let kCATransition = "transition"

public enum CATransitionType: String, Sendable { case fade, moveIn, push, reveal }
public enum CATransitionSubtype: String, Sendable { case fromRight, fromLeft, fromTop, fromBottom }

/// It leads from how a layer last showed to how it shows now.
open class CATransition: CAAnimation {
  open var type = CATransitionType.fade
  open var subtype: CATransitionSubtype?

  override func running(on layer: CALayer, usualDuration: Double) -> RunningAnimation {
    var running = super.running(on: layer, usualDuration: usualDuration)
    guard let old = layer.lastFace else { return running }
    // Its sides are named as if y pointed up.
    let way = [.fromRight: Point(1, 0), .fromTop: Point(0, 1), .fromBottom: Point(0, -1)][subtype] ?? Point(-1, 0)
    running.blend = { [type] new, size, share in
      func moved(_ face: Layer, by share: Double) -> Layer {
        face.applying(Transform2D(translation: Point(way.x * size.width, way.y * size.height) * share))
      }
      guard type != .fade else {
        return Layer(sublayers: [old.wrapped { $0.opacity = 1 - share * share }, new.wrapped { $0.opacity = share }])
      }
      let leaving = type == .moveIn ? old : moved(old, by: -share)
      let coming = type == .reveal ? new : moved(new, by: 1 - share)
      var both = Layer(sublayers: type == .reveal ? [coming, leaving] : [leaving, coming])
      both.clipPath = (CorePath(Rect(size: size)), .nonZero)
      return both
    }
    return running
  }
}
