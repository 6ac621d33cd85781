/// Hands out plain values that stay in place until `reset()`, which keeps the memory for the next frame.
@usableFromInline package struct Arena: ~Copyable {
  private static var chunkSize: Int { 1 << 18 }
  private var chunks: [UnsafeMutableRawBufferPointer] = []
  private var chunksInUse: Int = 0
  @usableFromInline var next: Int = 0
  @usableFromInline var end: Int = 0

  package init() {}

  deinit {
    for chunk in chunks { chunk.deallocate() }
  }

  package var capacity: Int { chunks.reduce(0) { $0 + $1.count } }

  @inlinable @inline(__always) package mutating func allocate<Value: BitwiseCopyable>(
    _ count: Int, of type: Value.Type = Value.self
  ) -> UnsafeMutablePointer<Value> {
    // Long lists start on a cache line, so that their vectors never straddle two.
    if count >= 32 { next = min((next &+ 63) & ~63, end) }
    let size = (count * MemoryLayout<Value>.stride + 16) & ~15
    if size > end &- next { openChunk(holding: size) }
    defer { next &+= size }
    return UnsafeMutableRawPointer(bitPattern: next).unsafelyUnwrapped.bindMemory(to: Value.self, capacity: count)
  }

  @inlinable package mutating func store<Value: BitwiseCopyable>(_ value: Value) -> UnsafeMutablePointer<Value> {
    let place = allocate(1, of: Value.self)
    place.initialize(to: value)
    return place
  }

  @inlinable package mutating func copy<Value>(_ buffer: borrowing Buffer<Value>) -> UnsafeMutablePointer<Value> {
    let place = allocate(buffer.count, of: Value.self)
    place.initialize(from: buffer.start, count: buffer.count)
    return place
  }

  @inlinable package mutating func copy<Value: BitwiseCopyable>(_ array: [Value]) -> UnsafeMutablePointer<Value> {
    let place = allocate(array.count, of: Value.self)
    place.initialize(from: array, count: array.count)
    return place
  }

  package mutating func reset() {
    chunksInUse = 0
    next = 0
    end = 0
  }

  @usableFromInline mutating func openChunk(holding size: Int) {
    if let fitting = chunks[chunksInUse...].firstIndex(where: { $0.count >= size }) {
      chunks.swapAt(chunksInUse, fitting)
    } else {
      chunks.insert(.allocate(byteCount: max(size, Self.chunkSize), alignment: 64), at: chunksInUse)
    }
    next = Int(bitPattern: chunks[chunksInUse].baseAddress)
    end = next + chunks[chunksInUse].count
    chunksInUse += 1
  }
}
