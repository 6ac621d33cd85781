import LaminaGeometry
import LaminaRaster

/// A drawing that several nodes of a filter read. It is lowered once for all the placements that differ only by a shift.
final class SharedDrawing {
  private let original: Drawing
  /// What the readers need of it between them, in points.
  private let needed: Box
  /// Where the filter's result goes. The drawing most likely shows there unshifted, so that is the place to lower it.
  private let home: Placement
  private var made: [(placement: Placement, commands: [Command])] = []

  /// Blurs and spreads reach a pixel or two further than their lengths say.
  private static let margin = 8.0

  init(_ original: Drawing, needed: Box, home: Placement) {
    self.original = original
    self.needed = needed
    self.home = home
  }

  var drawing: Drawing { Drawing(box: original.box, traits: original.traits, commands: commands) }

  private func commands(at asked: Placement) throws -> [Command] {
    for (placement, commands) in made {
      if let shift = Self.shift(from: placement, to: asked) { return Self.moved(commands, by: shift) }
    }
    var placement = asked
    if asked.flat.affine != nil {
      if Self.shift(from: home.cut(to: nil), to: asked) != nil { placement.transform = home.transform }
      placement.viewport = placement.flat.reach(of: needed).outset(by: Self.margin)
    }
    let commands = try original.commands(placement)
    made.append((placement, commands))
    return Self.moved(commands, by: Self.shift(from: placement, to: asked) ?? .zero)
  }

  private static func moved(_ commands: [Command], by shift: Point) -> [Command] {
    shift == .zero ? commands : commands.grouped(.shift(shift))
  }

  /// The pixels by which the one's picture must be moved to be the other's, if that is all.
  private static func shift(from made: Placement, to asked: Placement) -> Point? {
    guard made.seam == asked.seam else { return nil }
    guard let start = made.flat.affine, var end = asked.flat.affine else {
      return made.transform == asked.transform && made.viewport == asked.viewport ? .zero : nil
    }
    let shift = Point(end.tx - start.tx, end.ty - start.ty)
    end.tx = start.tx
    end.ty = start.ty
    return end == start && (made.seam == nil || shift == .zero) ? shift : nil
  }
}
