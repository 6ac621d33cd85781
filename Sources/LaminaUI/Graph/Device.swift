package import Lamina

/// The phone that views believe they are on: its screen, and a clock that moves only when it is told to.
package final class Device {
  /// The one whose views are running. Only the main thread uses it.
  nonisolated(unsafe) package static var current = Device()
  package static let usualScreen = Size(width: 393, height: 852)
  /// When every view appears: 9:41 on 9 January 2024, in UTC.
  package static let startDate = Date(timeIntervalSince1970: 1_704_793_260)
  /// Sums of intervals are not exact, and a frame must not miss what is due at its very time.
  package static let timeTolerance = 1e-6

  package var screen = usualScreen
  /// Pixels a point.
  package var scale = 1.0
  package var isDark = false
  /// Seconds since the view appeared.
  package private(set) var now = 0.0
  /// Runs what the program has queued with the system, and tells when more is due.
  package var runSystemWork: (() -> Double?)?

  let onWarning: @Sendable (String) -> Void
  let limits: Limits
  let shaper: TextShaper
  package let assets = AssetCache()
  let symbols = SymbolLibrary()
  private var families: [String: Bool] = [:]
  /// What `@AppStorage` holds. It starts empty, so that pictures do not depend on earlier runs.
  var defaults: [String: Any] = [:]
  var transaction = Transaction()
  var hidesTabBars = false
  var layerTransactions: [LayerTransaction] = []
  var graphicsContexts: [CGContext] = []
  /// Those whose state has changed since their last pass.
  var changedHosts: [Host] = []
  /// In the order in which they are due.
  private var jobs: [(time: Double, work: () -> Void)] = []

  /// Jobs that queue each other with no delay would stop the clock.
  private static let mostJobsAtOneTime = 10_000

  package init(limits: Limits = Limits(), onWarning: @escaping @Sendable (String) -> Void = Warnings.print) {
    self.limits = limits
    self.onWarning = onWarning
    shaper = TextShaper(warnings: Warnings(onWarning))
  }

  var date: Date { Self.startDate + now }

  var readOptions: ReadOptions {
    var options = ReadOptions()
    options.limits = limits
    options.onWarning = onWarning
    return options
  }

  var renderOptions: RenderOptions {
    var options = RenderOptions()
    options.limits = limits
    options.onWarning = onWarning
    return options
  }

  func has(family: String) -> Bool {
    let isThere = families[family] ?? shaper.has(family: family, budget: Budget(limits))
    families[family] = isThere
    return isThere
  }

  package func warn(_ message: String) { shaper.warnings.add(message) }
  func warn(notDrawn what: String) { warn("\(what) is not drawn") }

  package func whileCurrent<Value>(_ body: () throws -> Value) rethrows -> Value {
    let outer = Self.current
    Self.current = self
    defer { Self.current = outer }
    return try body()
  }

  package func after(_ delay: Double, _ work: @escaping () -> Void) {
    guard delay < .infinity else { return }
    let time = now + max(delay, 0)
    jobs.insert((time, work), at: jobs.lastIndex { $0.time <= time }.map { $0 + 1 } ?? 0)
  }

  /// Moves the clock on, doing all that falls due on the way.
  func advance(to time: Double) throws {
    var jobsAtThisTime = 0
    while true {
      try LaminaSupport.Job.current.check()
      let dueInSystem = runSystemWork?()
      if !changedHosts.isEmpty {
        settleHosts()
      } else if let job = jobs.first, job.time <= now + Self.timeTolerance {
        jobs.removeFirst().work()
      } else if let next = [dueInSystem, jobs.first?.time].compactMap({ $0 }).min(), next <= time + Self.timeTolerance {
        if next > now + Self.timeTolerance { jobsAtThisTime = 0 }
        now = max(now, next)
      } else {
        break
      }
      jobsAtThisTime += 1
      guard jobsAtThisTime < Self.mostJobsAtOneTime else {
        throw LaminaError("at \(now.text) s the program keeps queueing work with no delay, so time cannot go on")
      }
    }
    now = max(now, time)
  }

  private func settleHosts() {
    while let host = changedHosts.popLast() { host.settle() }
  }

  /// Gives the changes so far a pass of their own, so that later ones can be animated differently.
  func flushChanges() {
    for host in changedHosts { host.updateIfChanged() }
  }

  /// The nearest pixel. A tie rounds up.
  func snapped(_ length: Double) -> Double { (length * scale + 0.5 + Self.pixelTolerance).rounded(.down) / scale }
  func roundedUp(_ length: Double) -> Double { (length * scale - Self.pixelTolerance).rounded(.up) / scale }

  private static let pixelTolerance = 1e-6
}
