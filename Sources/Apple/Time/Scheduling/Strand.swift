import CTime
import Glibc

/// A thread that a clock is in charge of. A clock's strands pass one baton, so only one of them runs at a time.
final class Strand {
  static var current: Strand? {
    get {
      guard let address = lamina_strand() else { return nil }
      return Unmanaged.fromOpaque(address).takeUnretainedValue()
    }
    set { lamina_set_strand(newValue.map { Unmanaged.passUnretained($0).toOpaque() }) }
  }

  unowned let scheduler: WorkScheduler
  let isMain: Bool
  let baton = Baton()
  /// The kernel's number for the thread, by which a lock names its owner.
  private(set) var threadID: Int32 = 0
  /// What it is in the middle of, with the innermost last.
  private(set) var nestedWork: [Work] = []
  private var body: () -> Void = {}

  init(of scheduler: WorkScheduler, isMain: Bool) {
    self.scheduler = scheduler
    self.isMain = isMain
  }

  /// The queue of the innermost work, and those that it hands its work to.
  var queues: [SystemQueue] {
    let innermost = nestedWork.last?.queues ?? []
    return innermost.isEmpty && isMain ? [.main] : innermost
  }

  func isOn(_ queue: SystemQueue) -> Bool {
    isMain && queue == .main || nestedWork.contains { $0.queues.contains(queue) }
  }

  /// Makes the calling thread this strand.
  func adoptThread() {
    threadID = lamina_thread_id()
    Strand.current = self
  }

  /// Runs work that has been started.
  func run(_ work: Work) {
    nestedWork.append(work)
    work.body()
    nestedWork.removeLast()
    scheduler.backlog.finish(work)
  }

  /// Hands the baton to the main strand, and returns when it is given back.
  func park() {
    scheduler.main.baton.give()
    baton.take()
  }

  /// Starts a thread that runs `body` once it is given the baton. Returns an error's number, or 0.
  func launch(
    as thread: UnsafeMutablePointer<pthread_t>, attributes: UnsafePointer<pthread_attr_t>?, _ body: @escaping () -> Void
  ) -> Int32 {
    self.body = body
    let reference = Unmanaged.passRetained(self)
    let error = FoundationThreads.create.real(thread, attributes, { Strand.live($0) }, reference.toOpaque())
    if error != 0 { reference.release() }
    return error
  }

  /// Hands the baton back for good.
  func end() {
    let next = scheduler.main.baton
    body = {}
    scheduler.forget(self)
    Strand.current = nil
    next.give()
  }

  private static func live(_ reference: Address?) -> Address? {
    guard let reference else { return nil }
    let strand = Unmanaged<Strand>.fromOpaque(reference).takeRetainedValue()
    strand.baton.take()
    strand.adoptThread()
    strand.body()
    strand.end()
    return nil
  }
}
