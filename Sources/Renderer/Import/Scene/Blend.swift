import LaminaGeometry
import LaminaLayers

/// Keyframes that become paths only once the layer's size is known, and how they are mixed.
indirect enum Blend<Keyframe: Sendable>: Interpolatable, Sendable {
  case one(Keyframe)
  case two(Blend, Blend, fraction: Double)

  func interpolated(to other: Blend, fraction: Double) -> Blend { .two(self, other, fraction: fraction) }

  func figure(_ make: (Keyframe) -> Figure) -> Figure {
    switch self {
    case .one(let keyframe): make(keyframe)
    case .two(let source, let target, let fraction):
      .morph(source.figure(make), target.figure(make), fraction: fraction)
    }
  }
}
