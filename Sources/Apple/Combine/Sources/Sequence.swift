extension Publishers {
  public struct Sequence<Elements: Swift.Sequence, Failure: Error>: Publisher {
    public typealias Output = Elements.Element

    public let sequence: Elements

    public init(sequence: Elements) { self.sequence = sequence }

    public func receive(subscriber: some Subscriber<Output, Failure>) {
      let conduit = Conduit(subscriber)
      var iterator = sequence.makeIterator()
      // It reads one ahead, so that the finish needs no demand.
      func enqueueNext() {
        guard conduit.isOpen, let next = iterator.next() else { return conduit.enqueue(completion: .finished) }
        conduit.enqueue(next, afterwards: enqueueNext)
      }
      enqueueNext()
      conduit.deliver()
    }
  }
}

extension Sequence {
  public var publisher: Publishers.Sequence<Self, Never> { Publishers.Sequence(sequence: self) }
}
