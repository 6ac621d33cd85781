import LaminaGeometry
import LaminaLayers
import LaminaRaster

struct ColorPrimitive: FilterPrimitive {
  let inputs: [FilterGraph.Input]
  let change: ColorChange
  let isLinear: Bool
  /// All of it is painted by a matrix that makes something of nothing.
  let region: Rect?

  private var matrices: [ColorMatrix] { if case .matrices(let matrices) = change { matrices } else { [] } }
  private var painted: Rect? { matrices.contains(where: \.paintsNothingness) ? region : nil }

  func box(around inputs: [Box]) -> Box { painted.map(Box.init) ?? inputs[0] }

  func traits(of inputs: [Drawing.Traits]) -> Drawing.Traits {
    let givesOneColor =
      switch change {
      case .tint, .luminanceToAlpha: true
      case .brightness: inputs[0].hasOneColor
      case .matrices(let matrices): matrices.last?.givesOneColor ?? false
      }
    return Drawing.Traits(copies: inputs[0].copies, hasOneColor: givesOneColor)
  }

  func commands(_ inputs: [Drawing], at placement: Placement, context: Context) throws -> [Command] {
    var commands = try inputs[0].commands(placement)
    guard case .matrices(var matrices) = change else { return commands.grouped(.color(change)) }
    if isLinear { matrices = matrices.map(\.inLinearLight) }
    // A group is drawn only where something in it is, so a clear fill makes it reach over the region.
    if let painted { commands.insert(.fill(placement.region(Path(painted)), .color(.clear), opacity: 1), at: 0) }
    return commands.grouped(.color(.matrices(matrices)))
  }
}
