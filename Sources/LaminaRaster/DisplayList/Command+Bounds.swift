import LaminaGeometry

extension [Command] {
  var bounds: Box { reduce(.empty) { $0.union($1.bounds) } }

  /// Those of the commands that may change a pixel in a box.
  package func touching(_ box: Box) -> [Command] {
    unbatched(in: box).compactMap { command in
      guard command.bounds.intersects(box) else { return nil }
      // So that a change elsewhere in a large group does not count as a change here.
      guard case .group(let commands, let effect, let opacity) = command else { return command }
      if case .shift = effect { return command }
      return .group(commands.touching(box), effect, opacity: opacity)
    }
  }
}

extension Command {
  /// Around every pixel that it may change.
  var bounds: Box {
    switch self {
    case .fill(let region, _, _): region?.bounds ?? .everything
    case .group(let commands, let effect, _):
      switch effect {
      case .clip(let region): commands.bounds.intersection(region.bounds)
      case .mask(let mask): commands.bounds.intersection(mask.bounds)
      case .shift(let shift): commands.bounds.applying(Transform2D(translation: shift))
      case .mix(let mixing) where !mixing.isBounded: .everything
      case .none, .color, .mix: commands.bounds
      }
    case .space(let faces): faces.reduce(.empty) { $0.union($1.bounds) }
    case .batch(let batch): batch.bounds
    }
  }
}

extension Region {
  /// A pixel that an edge only touches is within them too.
  fileprivate var bounds: Box { transform.bounds(of: box, in: Self.anyPicture).outset(by: 1) }

  /// Clipping a projection to an endless box would lose all its precision.
  private static let anyPicture = Box(min: .zero, max: .zero).outset(by: 1e9)
}

extension Face {
  fileprivate var bounds: Box {
    switch self {
    case .plane(let plane): Box(around: plane.polygons.joined()).outset(by: 1)
    case .mesh(let mesh): mesh.geometry.bounds(under: mesh.transform).outset(by: 1)
    }
  }
}
