/// First in, first out. Unlike a slice of an array, it lets go of each element as it is taken.
struct FIFO<Element> {
  private var slots: [Element?] = []
  private var head = 0

  var count: Int { slots.count - head }
  var isEmpty: Bool { count == 0 }

  mutating func append(_ element: Element) { slots.append(element) }

  mutating func popFirst() -> Element? {
    guard !isEmpty else { return nil }
    let first = slots[head].take()
    head += 1
    if head >= count {
      slots.removeFirst(head)
      head = 0
    }
    return first
  }

  mutating func popLast() -> Element? { isEmpty ? nil : slots.removeLast() }

  mutating func remove(at position: Int) -> Element? { position == 0 ? popFirst() : slots.remove(at: head + position) }
}
