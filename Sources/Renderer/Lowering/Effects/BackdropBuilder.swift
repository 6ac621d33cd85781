import LaminaGeometry
import LaminaRaster

/// What lies behind a list of commands, as far back as a backdrop sees.
final class Behind {
  fileprivate let commands: [Command]
  /// Whether the list is the picture's own, and so blends with the background.
  private let isBackground: Bool
  private let earlier: [Command]
  private let outer: Behind?

  init(background: Color) {
    commands = [.fill(nil, .color(background), opacity: 1)]
    isBackground = true
    earlier = commands
    outer = nil
  }

  /// What lies behind a group that is put on a list which has `earlier` so far.
  init(_ earlier: [Command], over outer: Behind?) {
    commands = (outer?.commands ?? []) + (outer?.isBackground == true ? earlier.containingCuts : earlier.grouped())
    isBackground = false
    self.earlier = earlier
    self.outer = outer
  }

  /// The same, once that list has more commands.
  func followed(by more: [Command]) -> Behind { Behind(earlier + more, over: outer) }
}

/// Makes frosted glass. Bands are drawn independently, so nothing can be read back from the picture: the earlier commands
/// are drawn again, within the panel alone, into a surface. A later panel finds that surface among its own earlier
/// commands and shares it, so no panel is filtered twice.
struct BackdropBuilder {
  private let context: BuildContext

  init(_ context: BuildContext) { self.context = context }

  func commands(_ filter: FilterPlan, within outline: Path, at placement: Placement) throws -> [Command] {
    // As in browsers, a blur reads only what is behind the panel, and mirrors that at the panel's edges.
    let panel = placement.pixels(of: outline.controlBox).integral
    guard panel.hasArea, let earlier = placement.behind?.commands, case let behind = earlier.touching(panel) else {
      return []
    }
    let steps = earlier.count * Self.stepsToLookAt + behind.count * Self.stepsToKeep
    try context.budget.spend(steps, of: .work, on: "drawing again what lies behind backdrops")
    guard !behind.isEmpty else { return [] }
    let screen = PicturePlane(placement, widestSigma: filter.widestSigma)
    let source = Drawing(box: screen.units(of: panel)) { asked in
      let shift = screen.move(to: asked)
      return behind.grouped(shift == .identity ? .none : .shift(Point(shift.tx, shift.ty)))
    }
    var result = filter.drawing(of: source, on: screen, mirroredIn: panel, context: context)
    result.box = source.box
    if !filter.isMadeOfSurfaces { result = SurfaceBuilder(context).flattened(result) }
    return try placement.clip(result.commands(screen.placement), in: .everything, to: outline)
  }

  /// The work for each command behind a panel.
  private static let stepsToLookAt = 150
  private static let stepsToKeep = 400
}
