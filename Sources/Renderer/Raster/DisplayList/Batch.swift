import LaminaGeometry

/// A long list of commands that stays the same from frame to frame. It is compared by identity and knows where each
/// command lies, so a frame spends time on it only where it draws.
package final class Batch: Equatable, Sendable {
  let commands: [Command]
  let bounds: Box
  let mixings: Mixings
  let surfaceUses: [SurfaceUse]
  private let boxes: [Box]

  package init(_ commands: [Command]) {
    self.commands = commands.spellingOutRuns(in: .everything).unbatched(in: .everything)
    boxes = self.commands.map(\.bounds)
    bounds = boxes.reduce(.empty) { $0.union($1) }
    mixings = self.commands.mixings
    surfaceUses = self.commands.surfaceUses
  }

  package static func == (a: Batch, b: Batch) -> Bool { a === b }

  fileprivate func commands(touching box: Box) -> [Command] {
    box.contains(bounds) ? commands : boxes.indices.filter { boxes[$0].intersects(box) }.map { commands[$0] }
  }
}

extension [Command] {
  /// Makes a batch of the commands after the last one, if they are many, for a list that will be searched by place
  /// again and again.
  package mutating func batchLongTail() {
    let start = (lastIndex { if case .batch = $0 { true } else { false } } ?? -1) + 1
    let leastWorthwhile = 64
    if count - start >= leastWorthwhile { self[start...] = [.batch(Batch(Array(self[start...])))] }
  }

  /// The list with each run replaced by those of its commands that touch a box.
  func spellingOutRuns(in box: Box) -> [Command] {
    guard indices.contains(where: { self[$0].run != nil }) else { return self }
    return flatMap { $0.run?.batch.commands(touching: box) ?? [$0] }
  }

  /// The list with each batch replaced by those of its commands that touch a box.
  func unbatched(in box: Box) -> [Command] {
    guard indices.contains(where: { if case .batch = self[$0] { true } else { false } }) else { return self }
    return flatMap { command in
      if case .batch(let batch) = command { batch.commands(touching: box) } else { [command] }
    }
  }
}
