/// Decides what a program does next: always the earliest work that can start. The main strand does the deciding, between
/// its own jobs and while it waits.
final class WorkScheduler {
  private static let mostTurnsAtOneTime = 100_000
  /// A program that waits in a loop is not helped by its waits being given up.
  private static let mostStandstills = 100

  let timeline = AlarmTimeline()
  let backlog = Backlog()
  let patience: Double
  private(set) lazy var main = Strand(of: self, isMain: true)
  var dice = Dice()
  var locality = Locality()
  var sources: [Address: EventSource] = [:]
  var timers: [Address: RunLoopTimer] = [:]
  var turns = Repetitions(limit: mostTurnsAtOneTime)
  var onStandstill: ((Standstill) -> Void)?

  private let pool = Pool()
  private var background: [Strand] = []
  /// Each looks out for something, and tells when it is done with that.
  private var watches: [() -> Bool] = []
  private var standstills: [Standstill] = []

  init(patience: Double) { self.patience = patience }

  func onMainStrand<Value>(_ body: () throws -> Value) rethrows -> Value {
    let outer = Strand.current
    if outer?.scheduler === self { return try body() }
    main.adoptThread()
    defer {
      pool.endIdleThreads()
      Strand.current = outer
    }
    return try body()
  }

  /// Tells whether there was anything to run.
  func runNext(includingMain: Bool) -> Bool {
    look()
    let next = backlog.start { work in
      switch work.place {
      case .main: includingMain
      case .pool: pool.hasRoom
      case .handover: true
      case .runLoop, .caller: false
      }
    }
    guard let next else { return false }
    if next.place == .pool {
      pool.run(next, for: self)
    } else {
      main.run(next)
    }
    if !turns.count(at: timeline.now) { report(.endlessWork) }
    return true
  }

  // MARK: Watching

  /// Asks `isDone` now, and then between jobs until it says so. It may add work, but runs none of the program's code.
  func watch(_ isDone: @escaping () -> Bool) {
    if !isDone() { watches.append(isDone) }
  }

  func look() {
    // Letting go of a watch may free objects whose `deinit` comes back here, so the old list outlasts the change.
    let all = watches
    watches = all.filter { !$0() }
    withExtendedLifetime(all) {}
  }

  // MARK: Strands

  func makeStrand() -> Strand {
    let strand = Strand(of: self, isMain: false)
    background.append(strand)
    return strand
  }

  func forget(_ strand: Strand) { background.removeAll { $0 === strand } }

  func hasStrand(withID threadID: Int32) -> Bool {
    threadID != 0 && (main.threadID == threadID || background.contains { $0.threadID == threadID })
  }

  /// Has a background strand go on when its turn comes.
  func wake(_ strand: Strand) {
    backlog.add(Work(at: .handover) { [unowned self] in switchTo(strand) })
  }

  /// Lets a background strand run until it hands the baton back.
  func switchTo(_ strand: Strand) {
    let own = main.baton
    strand.baton.give()
    own.take()
  }

  // MARK: Failing

  var isAtStandstill: Bool { !standstills.isEmpty }

  /// The program's code cannot be unwound, so the error is kept for `advance` to throw.
  func report(_ cause: Standstill.Cause) {
    standstills.append(Standstill(cause: cause, time: timeline.now))
    onStandstill?(standstills[0])
    if standstills.count > Self.mostStandstills { fatalError(standstills[0].description) }
  }

  func throwStandstill() throws {
    guard let first = standstills.first else { return }
    standstills = []
    throw first
  }
}
