import LaminaGeometry
import LaminaLayers
import LaminaRaster

struct FloodPrimitive: FilterPrimitive {
  let color: Color
  let rect: Rect

  var inputs: [FilterGraph.Input] { [] }

  func box(around inputs: [Box]) -> Box { Box(rect) }

  func traits(of inputs: [Drawing.Traits]) -> Drawing.Traits { Drawing.Traits(copies: 1, hasOneColor: true) }

  func commands(_ inputs: [Drawing], at placement: Placement, context: BuildContext) throws -> [Command] {
    [.fill(placement.region(Path(rect)), .color(color), opacity: 1)]
  }
}
