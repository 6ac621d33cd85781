import LaminaKernelInterface

extension KernelSet {
  /// Of n bytes, the first sum is 1 + Σ xᵢ and the second n + Σ (n − i)·xᵢ. Each of 32 columns keeps sums of its own,
  /// and the columns' places are weighed in at the end of a stretch.
  package func adler32(_ bytes: UnsafePointer<UInt8>, count: Int) -> UInt32 {
    let modulus: UInt64 = 65521
    // The second sums of so many vectors fit in 16 bits, and those of so many groups in 31.
    let vectorsPerGroup = 16
    let groupsPerStretch = 128
    let groupSize = 32 &* vectorsPerGroup
    var first: UInt64 = 1
    var second: UInt64 = 0
    var done = 0
    while count &- done >= groupSize {
      let groups = min((count &- done) / groupSize, groupsPerStretch)
      var sums = (ColumnSums(), ColumnSums(), ColumnSums(), ColumnSums())
      for _ in span(0, groups) {
        var group = Channels(Pixels.zero)
        var running = group
        for vector in span(0, vectorsPerGroup) {
          group = group + Channels(load(Pixels.self, at: bytes + done + 32 &* vector))
          running = running + group
        }
        sums.0.add(group.redBlue, running: running.redBlue, half: 0, vectors: vectorsPerGroup)
        sums.1.add(group.greenAlpha, running: running.greenAlpha, half: 0, vectors: vectorsPerGroup)
        sums.2.add(group.redBlue, running: running.redBlue, half: 16, vectors: vectorsPerGroup)
        sums.3.add(group.greenAlpha, running: running.greenAlpha, half: 16, vectors: vectorsPerGroup)
        done &+= groupSize
      }
      second &+= first &* UInt64(groups &* groupSize)
      sums.0.add(asByte: 0, to: &first, &second)
      sums.1.add(asByte: 1, to: &first, &second)
      sums.2.add(asByte: 2, to: &first, &second)
      sums.3.add(asByte: 3, to: &first, &second)
      first %= modulus
      second %= modulus
    }
    for index in span(done, count) {
      first &+= UInt64(bytes[index])
      second &+= first
    }
    return UInt32(truncatingIfNeeded: (second % modulus) << 16 | first % modulus)
  }
}

/// The sums of one byte of each of a vector's 8 words.
private struct ColumnSums {
  private var first = Ints.zero
  private var second = Ints.zero

  @inline(__always) mutating func add(_ group: Shorts, running: Shorts, half: Int32, vectors: Int) {
    second &+= first &* Int32(truncatingIfNeeded: vectors) &+ (unsafeBitCast(running, to: Ints.self) >> half & 0xFFFF)
    first &+= unsafeBitCast(group, to: Ints.self) >> half & 0xFFFF
  }

  @inline(__always) func add(asByte byte: Int, to total: inout UInt64, _ weighted: inout UInt64) {
    for word in span(0, 8) {
      total &+= UInt64(first[word])
      weighted &+= 32 &* UInt64(second[word]) &- UInt64(4 &* word &+ byte) &* UInt64(first[word])
    }
  }
}
