import Foundation

extension Publisher {
  public func zip<B: Publisher>(_ b: B) -> Publishers.Zip<Self, B> where B.Failure == Failure {
    Publishers.Zip(self, b)
  }

  public func zip<B: Publisher, T>(_ b: B, _ transform: @escaping (Output, B.Output) -> T)
    -> Publishers.Map<Publishers.Zip<Self, B>, T> where B.Failure == Failure
  {
    Publishers.Zip(self, b).map(transform)
  }

  public func zip<B: Publisher, C: Publisher>(_ b: B, _ c: C) -> Publishers.Zip3<Self, B, C>
  where B.Failure == Failure, C.Failure == Failure {
    Publishers.Zip3(self, b, c)
  }

  public func zip<B: Publisher, C: Publisher, T>(
    _ b: B, _ c: C, _ transform: @escaping (Output, B.Output, C.Output) -> T
  ) -> Publishers.Map<Publishers.Zip3<Self, B, C>, T> where B.Failure == Failure, C.Failure == Failure {
    Publishers.Zip3(self, b, c).map(transform)
  }

  public func zip<B: Publisher, C: Publisher, D: Publisher>(_ b: B, _ c: C, _ d: D) -> Publishers.Zip4<Self, B, C, D>
  where B.Failure == Failure, C.Failure == Failure, D.Failure == Failure {
    Publishers.Zip4(self, b, c, d)
  }

  public func zip<B: Publisher, C: Publisher, D: Publisher, T>(
    _ b: B, _ c: C, _ d: D, _ transform: @escaping (Output, B.Output, C.Output, D.Output) -> T
  ) -> Publishers.Map<Publishers.Zip4<Self, B, C, D>, T>
  where B.Failure == Failure, C.Failure == Failure, D.Failure == Failure {
    Publishers.Zip4(self, b, c, d).map(transform)
  }
}

extension Publishers {
  public struct Zip<A: Publisher, B: Publisher>: Publisher where B.Failure == A.Failure {
    public typealias Output = (A.Output, B.Output)
    public typealias Failure = A.Failure

    public let a: A
    public let b: B

    public init(_ a: A, _ b: B) {
      self.a = a
      self.b = b
    }

    public func receive(subscriber: some Subscriber<Output, Failure>) {
      let zipper = Zipper(conduit: Conduit(subscriber))
      zipper.listen(to: a, on: zipper.first)
      zipper.listen(to: b, on: zipper.second)
    }
  }

  public struct Zip3<A: Publisher, B: Publisher, C: Publisher>: Publisher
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
      Zip(Zip(a, b), c)
        .map { pair, third in (pair.0, pair.1, third) }
        .subscribe(subscriber)
    }
  }

  public struct Zip4<A: Publisher, B: Publisher, C: Publisher, D: Publisher>: Publisher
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
      Zip(Zip(a, b), Zip(c, d))
        .map { front, back in (front.0, front.1, back.0, back.1) }
        .subscribe(subscriber)
    }
  }
}

private final class Zipper<First, Second, Failure: Error> {
  final class Side<Value> {
    var unpaired = FIFO<Value>()
    var hasFinished = false

    var isSpent: Bool { hasFinished && unpaired.isEmpty }
  }

  let first = Side<First>()
  let second = Side<Second>()
  private let conduit: Conduit<(First, Second), Failure>
  private let lock = NSLock()

  init(conduit: Conduit<(First, Second), Failure>) { self.conduit = conduit }

  func listen<Value>(to publisher: some Publisher<Value, Failure>, on side: Side<Value>) {
    conduit.listen(to: publisher, through: conduit.makeLink(.demanded)) { [self] value in
      pairUp { side.unpaired.append(value) }
    } onCompletion: { [self] completion in
      guard case .finished = completion else { return conduit.send(completion: completion) }
      pairUp { side.hasFinished = true }
    }
  }

  private func pairUp(after change: () -> Void) {
    lock.withLock {
      change()
      if !second.unpaired.isEmpty, let front = first.unpaired.popFirst(), let back = second.unpaired.popFirst() {
        conduit.enqueue((front, back))
      }
      if first.isSpent || second.isSpent { conduit.enqueue(completion: .finished) }
    }
    conduit.deliver()
  }
}
