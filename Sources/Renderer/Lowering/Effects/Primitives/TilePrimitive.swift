import LaminaGeometry
import LaminaLayers
import LaminaRaster

struct TilePrimitive: FilterPrimitive {
  let inputs: [FilterGraph.Input]
  let tile, region: Rect

  func box(around inputs: [Box]) -> Box { Box(region) }

  func inputBox(for output: Box) -> Box { Box(tile) }

  func traits(of inputs: [Drawing.Traits]) -> Drawing.Traits {
    Drawing.Traits(copies: 0, hasOneColor: inputs[0].hasOneColor)
  }

  func commands(_ inputs: [Drawing], at placement: Placement, context: BuildContext) throws -> [Command] {
    guard Box(tile).hasArea, let lookup = placement.flat.after(Transform2D(unitSquareTo: tile)).inverted() else {
      return []
    }
    let scale = placement.scale(over: Box(region))
    let snapshot = try SurfaceBuilder(context).snapshot(of: inputs[0], in: Box(tile), scale: scale, at: placement)
    var recipe = snapshot.surface.recipe
    recipe.wrap = .repeat
    let tiles = Source.picture(.surface(context.memory.surface(recipe)), lookup: lookup)
    return [.fill(placement.region(Path(region)), tiles, opacity: 1)]
  }
}
