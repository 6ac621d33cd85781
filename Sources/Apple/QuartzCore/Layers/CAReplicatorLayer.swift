internal import Lamina
import LaminaRuntime

open class CAReplicatorLayer: CALayer {
  open var instanceCount = 1
  open var instanceDelay: CFTimeInterval = 0
  open var instanceTransform = CATransform3DIdentity { didSet { changed("instanceTransform", from: oldValue) } }
  open var instanceColor: CGColor? = CGColor(.white) { didSet { changed("instanceColor", from: oldValue) } }
  open var instanceRedOffset: Float = 0
  open var instanceGreenOffset: Float = 0
  open var instanceBlueOffset: Float = 0
  open var instanceAlphaOffset: Float = 0
  open var preservesDepth = false

  private static let mostInstances = 10_000

  override class var properties: [String: LayerProperty] { table }

  nonisolated(unsafe) private static let table = LayerProperty.ofEveryLayer(and: [
    "instanceDelay": .number(\CAReplicatorLayer.instanceDelay),
    "instanceTransform": .transform(\CAReplicatorLayer.instanceTransform),
    "instanceColor": .color(\CAReplicatorLayer.instanceColor),
    "instanceRedOffset": .number(\CAReplicatorLayer.instanceRedOffset),
    "instanceGreenOffset": .number(\CAReplicatorLayer.instanceGreenOffset),
    "instanceBlueOffset": .number(\CAReplicatorLayer.instanceBlueOffset),
    "instanceAlphaOffset": .number(\CAReplicatorLayer.instanceAlphaOffset),
  ])

  override var keepsDepth: Bool { preservesDepth }

  override func presentedSublayers(at time: Double) -> [Layer] {
    if instanceCount > Self.mostInstances {
      Device.current.warn("a replicator makes at most \(Self.mostInstances) copies")
    }
    let step = instanceTransform.core.about(anchor, z: anchorPointZ)
    var placement = Transform3D.identity
    var copies: [Layer] = []
    for index in 0..<min(max(instanceCount, 1), Self.mostInstances) {
      let tint = tint(ofInstance: index)
      for var copy in super.presentedSublayers(at: time - Double(index) * instanceDelay) {
        copy.transform = copy.transform.concatenating(placement)
        if tint != .one {
          let tinted = Piece(Layer(sublayers: copy.sublayers)).recolored(by: ColorMatrix(slopes: tint))
          copy.sublayers = [tinted.finished]
        }
        copies.append(copy)
      }
      placement = placement.concatenating(step)
    }
    return copies
  }

  private func tint(ofInstance index: Int) -> Vector4 {
    let offsets = Vector4(SIMD4(instanceRedOffset, instanceGreenOffset, instanceBlueOffset, instanceAlphaOffset))
    let first = instanceColor?.core ?? .white
    let tint = first.channels + Double(index) * offsets
    return tint.clamped(lowerBound: .zero, upperBound: .one)
  }
}
