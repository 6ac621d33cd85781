import Foundation

/// Sends nothing until it is connected.
public protocol ConnectablePublisher<Output, Failure>: Publisher {
  func connect() -> any Cancellable
}

extension ConnectablePublisher {
  public func autoconnect() -> Publishers.Autoconnect<Self> { Publishers.Autoconnect(upstream: self) }
}

extension Publisher {
  public func share() -> Publishers.Share<Self> { Publishers.Share(upstream: self) }

  public func multicast<S: Subject<Output, Failure>>(
    _ createSubject: @escaping () -> S
  ) -> Publishers.Multicast<Self, S> {
    Publishers.Multicast(upstream: self, createSubject: createSubject)
  }

  public func multicast<S: Subject<Output, Failure>>(subject: S) -> Publishers.Multicast<Self, S> {
    multicast { subject }
  }

  public func makeConnectable() -> Publishers.MakeConnectable<Self> where Failure == Never {
    Publishers.MakeConnectable(upstream: self)
  }
}

extension Publishers {
  /// Connects for its first subscriber, and disconnects when the last one cancels.
  public class Autoconnect<Upstream: ConnectablePublisher>: Publisher {
    public typealias Output = Upstream.Output
    public typealias Failure = Upstream.Failure

    public final let upstream: Upstream
    private let lock = NSLock()
    private var subscribers = 0
    /// It is there before the connection is, as connecting may send values and a subscriber may cancel on one.
    private var connection: Uplink?

    public init(upstream: Upstream) { self.upstream = upstream }

    public func receive(subscriber: some Subscriber<Output, Failure>) {
      let fresh: Uplink? = lock.withLock {
        subscribers += 1
        guard connection == nil else { return nil }
        connection = Uplink()
        return connection
      }
      upstream
        .handleEvents(receiveCancel: loseSubscriber)
        .subscribe(subscriber)
      if let fresh, fresh.isOpen { fresh.attach(Connection(upstream.connect())) }
    }

    private func loseSubscriber() {
      let unwanted = lock.withLock {
        subscribers -= 1
        return subscribers == 0 ? connection.take() : nil
      }
      unwanted?.cancel()
    }
  }

  public final class Multicast<Upstream: Publisher, SubjectType: Subject>: ConnectablePublisher
  where Upstream.Output == SubjectType.Output, Upstream.Failure == SubjectType.Failure {
    public typealias Output = Upstream.Output
    public typealias Failure = Upstream.Failure

    public let upstream: Upstream
    public let createSubject: () -> SubjectType
    private let lock = NSRecursiveLock()
    private lazy var subject = createSubject()

    public init(upstream: Upstream, createSubject: @escaping () -> SubjectType) {
      self.upstream = upstream
      self.createSubject = createSubject
    }

    public func receive(subscriber: some Subscriber<Output, Failure>) {
      lock.withLock { subject }.subscribe(subscriber)
    }
    public func connect() -> any Cancellable { upstream.subscribe(lock.withLock { subject }) }
  }

  public struct MakeConnectable<Upstream: Publisher>: ConnectablePublisher {
    public typealias Output = Upstream.Output
    public typealias Failure = Upstream.Failure

    private let multicast: Multicast<Upstream, PassthroughSubject<Output, Failure>>

    public init(upstream: Upstream) { multicast = upstream.multicast(subject: PassthroughSubject()) }

    public func receive(subscriber: some Subscriber<Output, Failure>) { multicast.subscribe(subscriber) }
    public func connect() -> any Cancellable { multicast.connect() }
  }

  public final class Share<Upstream: Publisher>: Publisher, Equatable {
    public typealias Output = Upstream.Output
    public typealias Failure = Upstream.Failure

    public let upstream: Upstream
    private let shared: Autoconnect<MakeConnectable<Upstream>>

    public init(upstream: Upstream) {
      self.upstream = upstream
      shared = MakeConnectable(upstream: upstream).autoconnect()
    }

    public func receive(subscriber: some Subscriber<Output, Failure>) { shared.subscribe(subscriber) }
    public static func == (a: Share, b: Share) -> Bool { a === b }
  }
}

/// A connection in the form that a link can hold.
private final class Connection: Subscription {
  private let base: any Cancellable

  init(_ base: any Cancellable) { self.base = base }

  func request(_ demand: Subscribers.Demand) {}
  func cancel() { base.cancel() }
}
