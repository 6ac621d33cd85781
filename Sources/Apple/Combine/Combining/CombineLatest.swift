import Foundation

extension Publisher {
  public func combineLatest<B: Publisher>(_ b: B) -> Publishers.CombineLatest<Self, B> where B.Failure == Failure {
    Publishers.CombineLatest(self, b)
  }

  public func combineLatest<B: Publisher, T>(_ b: B, _ transform: @escaping (Output, B.Output) -> T)
    -> Publishers.Map<Publishers.CombineLatest<Self, B>, T> where B.Failure == Failure
  {
    Publishers.CombineLatest(self, b).map(transform)
  }

  public func combineLatest<B: Publisher, C: Publisher>(_ b: B, _ c: C) -> Publishers.CombineLatest3<Self, B, C>
  where B.Failure == Failure, C.Failure == Failure {
    Publishers.CombineLatest3(self, b, c)
  }

  public func combineLatest<B: Publisher, C: Publisher, T>(
    _ b: B, _ c: C, _ transform: @escaping (Output, B.Output, C.Output) -> T
  ) -> Publishers.Map<Publishers.CombineLatest3<Self, B, C>, T> where B.Failure == Failure, C.Failure == Failure {
    Publishers.CombineLatest3(self, b, c).map(transform)
  }

  public func combineLatest<B: Publisher, C: Publisher, D: Publisher>(_ b: B, _ c: C, _ d: D)
    -> Publishers.CombineLatest4<Self, B, C, D> where B.Failure == Failure, C.Failure == Failure, D.Failure == Failure
  {
    Publishers.CombineLatest4(self, b, c, d)
  }

  public func combineLatest<B: Publisher, C: Publisher, D: Publisher, T>(
    _ b: B, _ c: C, _ d: D, _ transform: @escaping (Output, B.Output, C.Output, D.Output) -> T
  ) -> Publishers.Map<Publishers.CombineLatest4<Self, B, C, D>, T>
  where B.Failure == Failure, C.Failure == Failure, D.Failure == Failure {
    Publishers.CombineLatest4(self, b, c, d).map(transform)
  }
}

extension Publishers {
  public struct CombineLatest<A: Publisher, B: Publisher>: Publisher where B.Failure == A.Failure {
    public typealias Output = (A.Output, B.Output)
    public typealias Failure = A.Failure

    public let a: A
    public let b: B

    public init(_ a: A, _ b: B) {
      self.a = a
      self.b = b
    }

    public func receive(subscriber: some Subscriber<Output, Failure>) {
      let latest = LatestPair(conduit: Conduit(subscriber))
      latest.listen(to: a, keepingIn: \.first)
      latest.listen(to: b, keepingIn: \.second)
    }
  }

  public struct CombineLatest3<A: Publisher, B: Publisher, C: Publisher>: Publisher
  where B.Failure == A.Failure, C.Failure == A.Failure {
    public typealias Output = (A.Output, B.Output, C.Output)
    public typealias Failure = A.Failure

    public let a: A
    public let b: B
    public let c: C

    public init(_ a: A, _ b: B, _ c: C) {
      self.a = a
      self.b = b
      self.c = c
    }

    public func receive(subscriber: some Subscriber<Output, Failure>) {
      CombineLatest(CombineLatest(a, b), c)
        .map { pair, third in (pair.0, pair.1, third) }
        .subscribe(subscriber)
    }
  }

  public struct CombineLatest4<A: Publisher, B: Publisher, C: Publisher, D: Publisher>: Publisher
  where B.Failure == A.Failure, C.Failure == A.Failure, D.Failure == A.Failure {
    public typealias Output = (A.Output, B.Output, C.Output, D.Output)
    public typealias Failure = A.Failure

    public let a: A
    public let b: B
    public let c: C
    public let d: D

    public init(_ a: A, _ b: B, _ c: C, _ d: D) {
      self.a = a
      self.b = b
      self.c = c
      self.d = d
    }

    public func receive(subscriber: some Subscriber<Output, Failure>) {
      CombineLatest(CombineLatest(a, b), CombineLatest(c, d))
        .map { front, back in (front.0, front.1, back.0, back.1) }
        .subscribe(subscriber)
    }
  }
}

private final class LatestPair<First, Second, Failure: Error> {
  private let conduit: Conduit<(First, Second), Failure>
  // A value that is replaced under it may run any code as it goes.
  private let lock = NSRecursiveLock()
  private var openSources = 2
  var first: First?
  var second: Second?

  init(conduit: Conduit<(First, Second), Failure>) { self.conduit = conduit }

  func listen<Value>(
    to publisher: some Publisher<Value, Failure>, keepingIn slot: ReferenceWritableKeyPath<LatestPair, Value?>
  ) {
    conduit.listen(to: publisher, through: conduit.makeLink(.demanded)) { [self] value in
      let former = lock.withLock {
        let former = exchange(&self[keyPath: slot], with: value)
        if let first, let second { conduit.enqueue((first, second), backlog: .keepNewest(1)) }
        return former
      }
      withExtendedLifetime(former) { conduit.deliver() }
    } onCompletion: { [self] completion in
      let wasLast = lock.withLock {
        openSources -= 1
        return openSources == 0
      }
      if wasLast || completion.failure != nil { conduit.send(completion: completion) }
    }
  }
}
