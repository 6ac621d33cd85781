import LaminaGeometry
import LaminaLayers

/// Keyframes that become paths only once the layer's size is known, and how they are mixed.
indirect enum PendingMorph<Keyframe: Sendable>: Interpolatable, Sendable {
  case one(Keyframe)
  case two(PendingMorph, PendingMorph, fraction: Double)

  func interpolated(to other: PendingMorph, fraction: Double) -> PendingMorph { .two(self, other, fraction: fraction) }

  func figure(_ make: (Keyframe) -> Figure) -> Figure {
    switch self {
    case .one(let keyframe): make(keyframe)
    case .two(let source, let target, let fraction):
      .morph(source.figure(make), target.figure(make), fraction: fraction)
    }
  }
}
