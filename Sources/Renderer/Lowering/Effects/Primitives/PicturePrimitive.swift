import LaminaGeometry
import LaminaLayers
import LaminaRaster

struct PicturePrimitive: FilterPrimitive {
  let layer: SharedLayer

  var inputs: [FilterGraph.Input] { [] }

  /// The layer is not resolved until it is drawn, so only the node's region bounds it.
  func box(around inputs: [Box]) -> Box { .everything }

  func traits(of inputs: [Drawing.Traits]) -> Drawing.Traits { Drawing.Traits() }

  func commands(_ inputs: [Drawing], at placement: Placement, context: BuildContext) throws -> [Command] {
    guard let node = try context.resolver.resolve(layer, in: placement.size)?.node else { return [] }
    var alone = placement.cut(to: nil)
    alone.behind = nil
    var commands: [Command] = []
    try FlatBuilder(context).draw(node, in: alone, into: &commands)
    return commands.grouped()
  }
}
