import Foundation

extension Timer {
  /// Sends the date at each tick, from when it is connected until any of its connections is cancelled.
  public final class TimerPublisher: ConnectablePublisher {
    public typealias Output = Date
    public typealias Failure = Never

    /// Unlike an `AnyCancellable`, it leaves the timer running when it is dropped.
    private struct Connection: Cancellable {
      let publisher: TimerPublisher

      func cancel() { publisher.disconnect() }
    }

    public let interval: TimeInterval
    public let tolerance: TimeInterval?
    public let runLoop: RunLoop
    public let mode: RunLoop.Mode
    public let options: RunLoop.SchedulerOptions?
    private let audience = Audience<Date, Never>()
    private let lock = NSLock()
    private var timer: Timer?

    public init(
      interval: TimeInterval, tolerance: TimeInterval? = nil, runLoop: RunLoop, mode: RunLoop.Mode,
      options: RunLoop.SchedulerOptions? = nil
    ) {
      self.interval = interval
      self.tolerance = tolerance
      self.runLoop = runLoop
      self.mode = mode
      self.options = options
    }

    public func receive(subscriber: some Subscriber<Date, Never>) { audience.add(subscriber) }

    public func connect() -> any Cancellable {
      lock.withLock { timer = timer ?? startTimer() }
      return Connection(publisher: self)
    }

    private func startTimer() -> Timer {
      // The publisher and its subscriptions hold the audience. With neither, nobody can ever hear a tick.
      nonisolated(unsafe) let findAudience = { [weak audience] in audience }
      let timer = Timer.repeating(every: interval, from: Date() + interval) { timer in
        guard let audience = findAudience() else { return timer.invalidate() }
        audience.send(Date())
      }
      timer.tolerance = tolerance ?? 0
      runLoop.add(timer, forMode: mode)
      return timer
    }

    private func disconnect() { lock.withLock { timer.take() }?.invalidate() }
  }

  public static func publish(
    every interval: TimeInterval, tolerance: TimeInterval? = nil, on runLoop: RunLoop, in mode: RunLoop.Mode,
    options: RunLoop.SchedulerOptions? = nil
  ) -> TimerPublisher {
    TimerPublisher(interval: interval, tolerance: tolerance, runLoop: runLoop, mode: mode, options: options)
  }

  /// What Foundation documents for a timer whose interval is not positive.
  private static let shortestInterval = 0.0001

  static func repeating(
    every interval: TimeInterval, from date: Date, block: @escaping @Sendable (Timer) -> Void
  ) -> Timer {
    Timer(fire: date, interval: interval > 0 ? interval : shortestInterval, repeats: true, block: block)
  }
}
