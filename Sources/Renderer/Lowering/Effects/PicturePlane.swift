import LaminaGeometry
import LaminaRaster

/// The picture's own plane, in units about as large as a layer's points. A filter works in it when its input is not in
/// the layer's plane: a 3D space, or what lies behind a backdrop.
struct PicturePlane {
  /// From the screen's units to pixels.
  let transform: Transform2D
  /// Takes a step in the layer's plane to the screen's units, so that a shadow falls as it would from a flat layer.
  let turn: Transform2D
  private let original: Placement

  init(_ placement: Placement, widestSigma: Double) {
    let scale = placement.scale(over: placement.bounds.outset(by: 3 * widestSigma))
    let upright = placement.upright.flatMap { $0.inverted() == nil ? nil : $0 }
    transform = upright.map { Transform2D(scaleX: abs($0.a), y: abs($0.d)) } ?? Transform2D(scaleX: scale, y: scale)
    let step = placement.flat.derivative(at: placement.bounds.rect.center)
    turn = step.stretch.most.isFinite ? step.concatenating(transform.inverted() ?? .identity) : .identity
    original = placement
  }

  var placement: Placement { original.offscreen(transform, viewport: original.viewport) }

  func units(of pixels: Box) -> Box { pixels.intersection(.everything).applying(transform.inverted() ?? .identity) }

  /// A drawing that is placed by the layer's own transform, as one that lies flat on the screen. `pixels` are its bounds.
  func drawing(of deep: Drawing, in pixels: Box) -> Drawing {
    Drawing(box: units(of: pixels), traits: deep.traits) { asked in
      var real = original.cut(to: nil)
      real.behind = nil
      real.viewport = asked.viewport
      real.transform = original.transform.concatenating(Transform3D(move(to: asked)))
      return try deep.commands(real)
    }
  }

  /// How far the pixels of a placement on the screen lie from the screen's own. Filters only ever shift them.
  func move(to asked: Placement) -> Transform2D {
    Transform2D(translationX: asked.transform.m41, y: asked.transform.m42)
  }
}
