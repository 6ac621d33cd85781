import LaminaRuntime

public protocol ConnectablePublisher<Output, Failure>: Publisher {
  func connect() -> any Cancellable
}

public enum Publishers {
  public final class Autoconnect<Upstream: ConnectablePublisher>: Publisher {
    public let upstream: Upstream

    public init(upstream: Upstream) { self.upstream = upstream }

    public func sink(
      receiveCompletion: @escaping (Subscribers.Completion<Upstream.Failure>) -> Void,
      receiveValue: @escaping (Upstream.Output) -> Void
    ) -> AnyCancellable {
      defer { _ = upstream.connect() }
      return upstream.sink(receiveCompletion: receiveCompletion, receiveValue: receiveValue)
    }
  }
}

extension ConnectablePublisher {
  public func autoconnect() -> Publishers.Autoconnect<Self> { Publishers.Autoconnect(upstream: self) }
}

extension Timer {
  /// It ticks by the picture's clock.
  public final class TimerPublisher: ConnectablePublisher {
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

    public func sink(
      receiveCompletion: @escaping (Subscribers.Completion<Never>) -> Void, receiveValue: @escaping (Date) -> Void
    ) -> AnyCancellable {
      // The subscriber keeps it ticking, whether or not anything else holds it.
      let subscription = ticks.sink(receiveValue: receiveValue)
      return AnyCancellable { withExtendedLifetime(self) { subscription.cancel() } }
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

extension NotificationCenter {
  public func publisher(for name: Notification.Name, object: AnyObject? = nil) -> AnyPublisher<Notification, Never> {
    AnyPublisher { [self] _, send in
      nonisolated(unsafe) let send = send
      let observer = addObserver(forName: name, object: object, queue: nil) { send($0) }
      return AnyCancellable { self.removeObserver(observer) }
    }
  }
}
