import Combine
import LaminaRuntime

extension Timer {
  /// It ticks by the picture's clock.
  public final class TimerPublisher: ConnectablePublisher {
    public typealias Output = Date
    public typealias Failure = Never

    private struct Connection: Cancellable {
      let timer: TimerPublisher

      func cancel() { timer.isRunning = false }
    }

    public let interval: TimeInterval
    private let ticks = PassthroughSubject<Date, Never>()
    private var isRunning = false
    private var isScheduled = false

    private static let shortestInterval = 0.001

    public init(interval: TimeInterval, tolerance: TimeInterval? = nil, runLoop: RunLoop, mode: RunLoop.Mode) {
      self.interval = interval
    }

    public func connect() -> any Cancellable {
      isRunning = true
      schedule(on: .current)
      return Connection(timer: self)
    }

    public func receive(subscriber: some Subscriber<Date, Never>) {
      // The subscriber keeps it ticking, whether or not anything else holds it.
      ticks.map { date in withExtendedLifetime(self) { date } }.subscribe(subscriber)
    }

    private func schedule(on device: Device) {
      guard !isScheduled else { return }
      isScheduled = true
      device.clock.after(Swift.max(interval, Self.shortestInterval)) { [weak self, unowned device] in
        self?.isScheduled = false
        guard let self, isRunning else { return }
        schedule(on: device)
        ticks.send(device.clock.date)
      }
    }
  }

  public static func publish(
    every interval: TimeInterval, tolerance: TimeInterval? = nil, on runLoop: RunLoop, in mode: RunLoop.Mode
  ) -> TimerPublisher {
    TimerPublisher(interval: interval, runLoop: runLoop, mode: mode)
  }
}
