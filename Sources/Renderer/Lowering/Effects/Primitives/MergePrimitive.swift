import LaminaGeometry
import LaminaLayers
import LaminaRaster

struct MergePrimitive: FilterPrimitive {
  let inputs: [FilterGraph.Input]
  let isLinear: Bool

  func commands(_ inputs: [Drawing], at placement: Placement, context: BuildContext) throws -> [Command] {
    var over = Mixing.normal
    over.isLinear = isLinear
    var commands: [Command] = []
    for input in inputs {
      let picture = try input.commands(placement)
      commands += isLinear && !commands.isEmpty ? picture.grouped(.mix(over)) : picture
    }
    return isLinear ? commands.grouped() : commands
  }
}
