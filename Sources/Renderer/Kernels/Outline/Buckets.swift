import LaminaSupport

/// An order of items by a coordinate, which is only as fine as their number. It takes linear time.
struct Buckets {
  /// The items' indices, bucket by bucket.
  let order: UnsafeMutablePointer<Int32>
  private let starts: UnsafeMutablePointer<Int32>
  private let least, scale: Float
  private let last: Int

  @inline(never) init(of keys: UnsafePointer<Float>, count: Int, from least: Float, to most: Float, memory: inout Arena)
  {
    self.least = least
    scale = Float(count) / (most - least + 1)
    last = count - 1
    order = memory.allocate(count)
    starts = memory.allocate(count + 2)
    for bucket in span(0, count + 2) { starts[bucket] = 0 }
    for item in span(0, count) { starts[bucket(of: keys[item]) + 2] += 1 }
    for bucket in span(0, count) { starts[bucket + 2] += starts[bucket + 1] }
    for item in span(0, count) {
      let next = starts + bucket(of: keys[item]) + 1
      order[Int(next.pointee)] = Int32(truncatingIfNeeded: item)
      next.pointee += 1
    }
  }

  /// The items before this place in the order have lesser keys.
  @inline(__always) func start(of key: Float) -> Int { Int(starts[bucket(of: key)]) }

  /// The items from this place on have greater keys.
  @inline(__always) func end(of key: Float) -> Int { Int(starts[bucket(of: key) + 1]) }

  @inline(__always) private func bucket(of key: Float) -> Int { ((key - least) * scale).index(0, last) }

  /// The values in that order, and a vector of `filler` after them.
  @inline(never) func ordered(_ values: UnsafePointer<Float>, filler: Float, memory: inout Arena)
    -> UnsafeMutablePointer<Float>
  {
    let result = memory.allocate(last + 9, of: Float.self)
    for place in 0...last { result[place] = values[Int(order[place])] }
    store(Floats(repeating: filler), at: result + last + 1)
    return result
  }
}
