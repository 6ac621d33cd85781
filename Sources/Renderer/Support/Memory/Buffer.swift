/// A growable list of plain values for hot loops, where `Array`'s uniqueness checks cost more than the work.
@usableFromInline package struct Buffer<Element: BitwiseCopyable>: ~Copyable {
  /// The first element. Growing the buffer moves it.
  @usableFromInline package var start: UnsafeMutablePointer<Element>
  @usableFromInline package var count: Int = 0
  @usableFromInline package var capacity: Int

  @inlinable package init(capacity: Int = 64) {
    self.capacity = max(capacity, 1)
    start = .allocate(capacity: self.capacity)
  }

  @inlinable package init(repeating element: Element, count: Int) {
    self.init(capacity: count)
    reset(to: element, count: count)
  }

  deinit { start.deallocate() }

  @inlinable package var indices: Range<Int> { Range(uncheckedBounds: (0, count)) }

  @inlinable package subscript(index: Int) -> Element {
    get {
      assert(index >= 0 && index < count)
      return start[index]
    }
    nonmutating _modify {
      assert(index >= 0 && index < count)
      yield &start[index]
    }
  }

  @inlinable @inline(__always) package mutating func append(_ element: Element) {
    if count == capacity { grow(to: count &+ 1) }
    (start + count).initialize(to: element)
    count &+= 1
  }

  @inlinable package mutating func removeAll() { count = 0 }

  /// Changes the count. New elements hold anything until they are written.
  @inlinable package mutating func resize(to newCount: Int) {
    if newCount > capacity { grow(to: newCount) }
    count = newCount
  }

  @inlinable package mutating func reset(to element: Element, count newCount: Int) {
    count = 0
    resize(to: newCount)
    start.initialize(repeating: element, count: newCount)
  }

  @inlinable @inline(never) mutating func grow(to needed: Int) {
    capacity = max(needed, capacity * 2)
    let larger = UnsafeMutablePointer<Element>.allocate(capacity: capacity)
    larger.moveInitialize(from: start, count: count)
    start.deallocate()
    start = larger
  }
}
