/// What has been done to a preview. Its code does the same on every run, so this brings a new process to the same state.
struct History {
  private(set) var moves: [Move] = []
  /// The bodies that were deferred, and have been shown.
  var bodies: [(path: String, line: Int)] = []

  /// A longer pause is cut short, so that repeating it does not take long.
  private static let longestPause = 5.0
  /// Turns of a wheel that are as close together are one.
  private static let pauseWithinTurn = 0.1
  /// What comes after so many is not kept.
  private static let mostMoves = 50_000

  mutating func add(_ move: Move) {
    switch (moves.dropLast().last, moves.last, move) {
    case (_, .wait(let earlier), .wait(let seconds)):
      moves[moves.count - 1] = .wait(seconds: min(earlier + seconds, Self.longestPause))
    case (.wheel(let x, let y, let dx, let dy), .wait(let pause), .wheel(let newX, let newY, let moreX, let moreY))
    where pause < Self.pauseWithinTurn && (x, y) == (newX, newY) && dx * moreX >= 0 && dy * moreY >= 0:
      moves.removeLast(2)
      moves.append(.wheel(x: x, y: y, dx: dx + moreX, dy: dy + moreY))
    default:
      if moves.count < Self.mostMoves { moves.append(move) }
    }
  }

  mutating func forgetMoves() { moves = [] }
}
