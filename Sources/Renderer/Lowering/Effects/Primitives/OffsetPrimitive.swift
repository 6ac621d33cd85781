import LaminaGeometry
import LaminaLayers
import LaminaRaster

/// It moves the place where its input is drawn, not pixels, so it is exact at any fraction and in perspective.
struct OffsetPrimitive: FilterPrimitive {
  let inputs: [FilterGraph.Input]
  let step: Point

  func box(around inputs: [Box]) -> Box { inputs[0].applying(Transform2D(translation: step)) }

  func inputBox(for output: Box) -> Box { output.applying(Transform2D(translation: -step)) }

  func commands(_ inputs: [Drawing], at placement: Placement, context: BuildContext) throws -> [Command] {
    var moved = placement.cut(to: nil)
    moved.transform = placement.transform.translatedBy(x: step.x, y: step.y, z: 0)
    return step.length.isFinite ? try inputs[0].commands(moved) : []
  }
}
