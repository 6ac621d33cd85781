import LaminaGeometry
import LaminaLayers
import LaminaRaster

struct ColorPrimitive: FilterPrimitive {
  let inputs: [FilterGraph.Input]
  let change: ColorChange
  let isLinear: Bool
  /// All of it is painted by a change that makes something of nothing.
  let region: Rect?

  private var painted: Rect? { change.paintsNothingness ? region : nil }

  func box(around inputs: [Box]) -> Box { painted.map(Box.init) ?? inputs[0] }

  func traits(of inputs: [Drawing.Traits]) -> Drawing.Traits {
    let givesOneColor =
      switch change {
      case .tint, .luminanceMask: true
      case .tables, .light: false
      case .brightness: inputs[0].hasOneColor
      case .matrices(let matrices): matrices.last?.givesOneColor ?? false
      }
    return Drawing.Traits(copies: inputs[0].copies, hasOneColor: givesOneColor)
  }

  func commands(_ inputs: [Drawing], at placement: Placement, context: BuildContext) throws -> [Command] {
    let commands = try inputs[0].commands(placement)
    guard let painted else { return changed(commands) }
    // A group is drawn in the blocks where something in it is, so a clear fill makes it reach over the region.
    let filler = Command.fill(placement.region(Path(painted)), .color(.clear), opacity: 1)
    return placement.clip(changed([filler] + commands), in: .everything, to: Path(painted))
  }

  private func changed(_ commands: [Command]) -> [Command] {
    guard isLinear, case .matrices(let matrices) = change else { return commands.grouped(.color(change)) }
    return commands.grouped(.color(.matrices(matrices.map(\.inLinearLight))))
  }
}
