import LaminaGeometry

extension [Command] {
  var bounds: Box { reduce(.empty) { $0.union($1.bounds) } }

  /// Around their geometry, with no margin.
  package var extent: Box { reduce(.empty) { $0.union($1.bounds(margin: 0)) } }

  /// Those of the commands that may change a pixel in a box.
  package func touching(_ box: Box) -> [Command] {
    spellingOutRuns(in: box).unbatched(in: box).compactMap { command in
      guard command.bounds.intersects(box) else { return nil }
      // So that a change elsewhere in a large group does not count as a change here.
      guard case .group(let commands, let effect, let opacity) = command else { return command }
      if case .shift = effect { return command }
      return .group(commands.touching(box), effect, opacity: opacity)
    }
  }
}

extension Command {
  /// Around every pixel that it may change, even one that an edge only touches.
  var bounds: Box { bounds(margin: 1) }
  package var extent: Box { bounds(margin: 0) }

  fileprivate func bounds(margin: Double) -> Box {
    func around(_ commands: [Command]) -> Box { commands.reduce(.empty) { $0.union($1.bounds(margin: margin)) } }
    return switch self {
    case .fill(let region, _, _): region?.bounds.outset(by: margin) ?? .everything
    case .group(let commands, let effect, _):
      switch effect {
      case .clip(let region): around(commands).intersection(region.bounds.outset(by: margin))
      case .mask(let mask): around(commands).intersection(around(mask))
      case .shift(let shift): around(commands).applying(Transform2D(translation: shift))
      case .mix(let mixing) where !mixing.isBounded: .everything
      case .none, .color, .mix: around(commands)
      }
    case .space(let faces): faces.reduce(Box.empty) { $0.union($1.bounds(isTight: margin == 0)) }.outset(by: margin)
    case .batch(let batch): margin > 0 ? batch.bounds : around(batch.commands)
    case .shapes(let run): Command.batch(run.batch).bounds(margin: margin)
    }
  }
}

extension FillRegion {
  fileprivate var bounds: Box { transform.bounds(of: box, in: Self.anyPicture) }

  /// Clipping a projection to an endless box would lose all its precision.
  private static let anyPicture = Box(min: .zero, max: .zero).outset(by: 1e9)
}

extension Face {
  func bounds(isTight: Bool) -> Box {
    switch self {
    case .plane(let plane):
      Box(around: plane.polygons.joined()).intersection(
        isTight && plane.mixing.isBounded ? plane.picture.extent : .everything)
    case .mesh(let mesh): mesh.geometry.bounds(under: mesh.transform)
    }
  }
}
