/// Decides which of the recognizers under a finger get its touch.
package final class Contest {
  /// Those that have neither won nor lost, in the order of their precedence.
  private var open: [Recognizer]
  private var claims: Set<ObjectIdentifier> = []
  private var winners: [Recognizer] = []

  /// - Parameter recognizers: From the innermost view's out.
  package init(_ recognizers: [Recognizer]) {
    open =
      recognizers.filter { $0.rank == .high }.reversed() + recognizers.filter { $0.rank == .usual }
      + recognizers.filter { $0.rank == .passive }
  }

  /// Whether something waits for a further tap.
  package var isOpen: Bool { !open.isEmpty }
  package var deadlines: [Double] { (open + winners).flatMap { $0.deadlines() } }

  package func hear(_ touch: Touch) {
    for recognizer in open where !hasClaimed(recognizer) {
      switch recognizer.judge(touch) {
      case .claims: claims.insert(ObjectIdentifier(recognizer))
      case .undecided where touch.phase != .over: break
      default: drop { $0 === recognizer }
      }
    }
    while let winner = open.first(where: { hasClaimed($0) && !waits($0, in: touch) }) ?? deadlocked(in: touch) {
      open.removeAll { $0 === winner }
      winners.append(winner)
      if winner.rank != .passive { drop { !Self.goTogether(winner, $0) } }
    }
    for winner in winners { winner.follow(touch) }
    if !touch.isDown { winners = [] }
  }

  private func hasClaimed(_ recognizer: Recognizer) -> Bool { claims.contains(ObjectIdentifier(recognizer)) }

  private func waits(_ recognizer: Recognizer, in touch: Touch) -> Bool {
    let earlier = open.prefix { $0 !== recognizer }.filter { !$0.needsFailure(recognizer) }
    return open.contains { $0 !== recognizer && recognizer.needsFailure($0) }
      || recognizer.isPatient && earlier.contains { $0.isAwaited(touch) && !Self.goTogether(recognizer, $0) }
  }

  /// Two may each need the other to fail.
  private func deadlocked(in touch: Touch) -> Recognizer? { touch.phase == .over ? open.first : nil }

  private static func goTogether(_ first: Recognizer, _ second: Recognizer) -> Bool {
    first.goesWith(second) || second.goesWith(first)
  }

  private func drop(where loses: (Recognizer) -> Bool) {
    let losers = open.filter(loses)
    open.removeAll { recognizer in losers.contains { $0 === recognizer } }
    for loser in losers { loser.cancel() }
  }
}
