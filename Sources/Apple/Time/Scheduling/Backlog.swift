/// The work of all queues, in the order in which it came, and the rules by which it may start.
final class Backlog {
  private var waiting: [Work] = []
  private var running: [Work] = []

  func add(_ work: Work) { waiting.append(work) }

  func hasWork(at place: Work.Place) -> Bool { firstReady { $0.place == place } != nil }

  /// The earliest work that is wanted and that its queues let start. It holds them until it is finished.
  func start(where isWanted: (Work) -> Bool) -> Work? {
    guard let index = firstReady(where: isWanted) else { return nil }
    let work = waiting.remove(at: index)
    running.append(work)
    return work
  }

  /// Also withdraws work that has not started.
  func finish(_ work: Work) {
    if let index = running.lastIndex(where: { $0 === work }) {
      running.remove(at: index)
    } else {
      waiting.removeAll { $0 === work }
    }
  }

  private func firstReady(where isWanted: (Work) -> Bool) -> Int? {
    waiting.indices.first { index in
      let work = waiting[index]
      return isWanted(work) && !work.isSuspended && !running.contains(where: work.excludes)
        && !waiting[..<index].contains(where: work.staysBehind)
    }
  }
}
