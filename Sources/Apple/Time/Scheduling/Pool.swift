import Glibc

/// The background threads that run the work of queues. There is more than one only while some work is blocked.
final class Pool {
  /// As in libdispatch.
  private static let mostThreads = 64
  private static let stackSize = 8 << 20

  private var idle: [Strand] = []
  private var threadCount = 0
  /// What the strand that gets the baton next is to do. With none, it ends.
  private var assignment: Work?

  var hasRoom: Bool { !idle.isEmpty || threadCount < Self.mostThreads }

  /// Returns when the work has ended or is blocked.
  func run(_ work: Work, for scheduler: WorkScheduler) {
    assignment = work
    scheduler.switchTo(idle.popLast() ?? launch(for: scheduler))
  }

  func endIdleThreads() {
    while let strand = idle.popLast() {
      threadCount -= 1
      strand.scheduler.switchTo(strand)
    }
  }

  private func launch(for scheduler: WorkScheduler) -> Strand {
    var attributes = pthread_attr_t()
    pthread_attr_init(&attributes)
    defer { pthread_attr_destroy(&attributes) }
    pthread_attr_setdetachstate(&attributes, Int32(PTHREAD_CREATE_DETACHED))
    pthread_attr_setstacksize(&attributes, Self.stackSize)

    let strand = scheduler.makeStrand()
    var thread = pthread_t()
    let error = strand.launch(as: &thread, attributes: &attributes) { [unowned strand] in self.serve(on: strand) }
    precondition(error == 0, "no thread can be started for the program's background work")
    threadCount += 1
    return strand
  }

  private func serve(on strand: Strand) {
    while runAssignment(on: strand) {
      idle.append(strand)
      strand.park()
    }
  }

  /// The work is let go of on return, while this strand still has the baton.
  private func runAssignment(on strand: Strand) -> Bool {
    guard let work = assignment else { return false }
    assignment = nil
    strand.run(work)
    return true
  }
}
