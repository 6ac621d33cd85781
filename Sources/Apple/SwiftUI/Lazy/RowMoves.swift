import LaminaRuntime
import LaminaTime

/// How a lazy container's rows get to new places in an animated change.
///
/// A row that has been drawn moves by itself, as any view does. One that has not is moved from where it would have been.
final class RowMoves {
  private struct Move {
    /// From its new place to its old one.
    let distance: Double
    let animation: Animation
    let start: Double
    let isItsOwn: Bool
  }

  /// By the rows' identities.
  private var moves: [Int: Move] = [:]
  private var drawn: Set<Int> = []
  /// Those that this pass has made, and that were in the data before it.
  private var uncovered: Set<Int> = []
  private var linesBeforePass: [LazyLine] = []
  private var lastLines: [LazyLine] = []
  private var pass = 0

  func update(to lines: [LazyLine], in context: Context) {
    if pass != context.host.pass {
      pass = context.host.pass
      linesBeforePass = lastLines
      uncovered = []
    }
    lastLines = lines
    let now = context.device.clock.now
    moves = moves.filter { now - $0.value.start < $0.value.animation.duration - PictureClock.tolerance }
    if let animation = context.transaction.animation { startMoves(with: animation, at: now) }
    if !moves.isEmpty { context.noteUseOfTime() }
  }

  func isUncovered(_ row: Element) -> Bool { uncovered.contains(row.identity) }

  /// Whether a row is in a range at its place, or on its way there.
  func passes(_ row: Element, endingAt start: Double, length: Double, through range: ClosedRange<Double>) -> Bool {
    let distance = moves[row.identity]?.distance ?? 0
    return start + length + max(distance, 0) >= range.lowerBound && start + min(distance, 0) <= range.upperBound
  }

  /// How far from its place the container has to put a row that it has drawn.
  func lag(ofDrawn row: Element, in context: Context) -> Double {
    drawn.insert(row.identity)
    guard let move = moves[row.identity], !move.isItsOwn else { return 0 }
    return move.distance * (1 - move.animation.progress(at: context.device.clock.now - move.start))
  }

  private func startMoves(with animation: Animation, at now: Double) {
    let present = Set(lastLines.flatMap(\.cells).map(\.element.identity))
    var oldStarts: [Int: Double] = [:]
    // The rows that stay, and had unmade ones after them. Nil is the container's start.
    var beforeUnmade: Set<Int?> = []
    var lastStaying: Int?
    for line in linesBeforePass {
      if line.unmade != nil { beforeUnmade.insert(lastStaying) }
      for (row, _) in line.cells where present.contains(row.identity) {
        oldStarts[row.identity] = line.start
        lastStaying = row.identity
      }
    }

    lastStaying = nil
    var distance = 0.0
    for line in lastLines {
      for (row, _) in line.cells {
        let identity = row.identity
        if let oldStart = oldStarts[identity] {
          distance = oldStart - line.start
          lastStaying = identity
        } else if beforeUnmade.contains(lastStaying), !row.traits[NewItemKey.self] {
          uncovered.insert(identity)
        } else {
          continue
        }
        guard distance != 0, distance.isFinite else { continue }
        let isItsOwn = moves[identity]?.isItsOwn ?? drawn.contains(identity)
        moves[identity] = Move(distance: distance, animation: animation, start: now, isItsOwn: isItsOwn)
      }
    }
  }
}
