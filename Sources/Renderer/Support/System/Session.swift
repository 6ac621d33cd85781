/// A program that leads a session, and all that it has started. Its process group would not do, since Swift's tools
/// give each of their children a group of its own.
struct Session {
  let leader: pid_t

  private static let microsecondsBetweenRounds: UInt32 = 2000
  /// A process that waits for a disk cannot be killed until that answers.
  private static let mostRounds = 2500

  /// Returns once all have ended. One may start another in the meantime, so it looks again after each round.
  func end() {
    for _ in 0..<Self.mostRounds {
      guard case let members = members, !members.isEmpty else { return }
      for member in members { kill(member, SIGKILL) }
      usleep(Self.microsecondsBetweenRounds)
    }
  }

  private var members: [pid_t] {
    ((try? Files.names(in: "/proc")) ?? []).compactMap { pid_t($0) }.filter {
      getsid($0) == leader && TaskStatus(process: $0)?.hasEnded == false
    }
  }
}
