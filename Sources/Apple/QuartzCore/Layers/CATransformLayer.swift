/// It draws nothing, and keeps its sublayers in its parent's 3D space.
open class CATransformLayer: CALayer {
  override var keepsDepth: Bool { true }
}
