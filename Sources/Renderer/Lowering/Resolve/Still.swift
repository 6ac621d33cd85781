import LaminaGeometry
import LaminaRaster

/// The node of a shared layer, which remembers how it was last drawn.
final class Still {
  let node: Node
  private var last: (transform: Transform3D, viewport: Box, seam: Seam?, commands: [Command])?

  /// A few commands are as quick to compare as a batch, and can still be folded into their group.
  private static let mostUnbatched = 8

  init(_ node: Node) { self.node = node }

  /// The same commands as last time if the placement is the same.
  func commands(in parent: Placement, make: () throws -> [Command]) rethrows -> [Command] {
    if let last, last.transform == parent.transform, last.viewport == parent.viewport, last.seam == parent.seam {
      return last.commands
    }
    var commands = try make()
    if commands.count > Self.mostUnbatched || commands.contains(where: { $0.run != nil }) {
      commands = [.batch(Batch(commands))]
    }
    last = (parent.transform, parent.viewport, parent.seam, commands)
    return commands
  }
}
