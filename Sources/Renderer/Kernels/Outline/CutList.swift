import LaminaSupport

/// Where an edge passes through another.
struct Cut: BitwiseCopyable {
  /// From the top: the edge's slot, how far along it, and to which side it goes. So they sort in the order of a walk.
  let key: UInt64
  let point: SIMD2<Float>

  @inline(__always) static var bitsBelowSlot: Int { 36 }

  @inline(__always) init(slot: Int, share: Double, goesLeft: Bool, point: SIMD2<Float>) {
    let along = Int(share * Double(1 << (Self.bitsBelowSlot - 1) - 1))
    key = UInt64(truncatingIfNeeded: slot << Self.bitsBelowSlot | along << 1 | (goesLeft ? 1 : 0))
    self.point = point
  }

  @inline(__always) var slot: Int { Int(truncatingIfNeeded: key >> UInt64(Self.bitsBelowSlot)) }
  /// Of the winding number.
  @inline(__always) var change: Int { 2 * Int(truncatingIfNeeded: key & 1) - 1 }
}

struct CutList {
  private(set) var all: UnsafeMutablePointer<Cut>
  private(set) var count = 0
  private var capacity = 1024

  @inline(__always) init(memory: inout Arena) { all = memory.allocate(capacity) }

  @inline(__always) mutating func reserve(_ more: Int, memory: inout Arena) {
    guard count + more > capacity else { return }
    capacity = max(count + more, 4 * capacity)
    let larger = memory.allocate(capacity, of: Cut.self)
    larger.update(from: all, count: count)
    all = larger
  }

  @inline(__always) mutating func append(_ cut: Cut) {
    all[count] = cut
    count += 1
  }

  /// Counting by the keys' top bits leaves only neighbours out of order, unless many cuts crowd together.
  @inline(never) mutating func sort(slotCount: Int, memory: inout Arena) {
    let mostKey = UInt64(truncatingIfNeeded: slotCount << Cut.bitsBelowSlot)
    let shift = UInt64(truncatingIfNeeded: count.leadingZeroBitCount - mostKey.leadingZeroBitCount - 1)
    let bucketCount = Int(truncatingIfNeeded: mostKey &>> shift) + 1
    let starts = memory.allocate(bucketCount, of: Int32.self)
    let (unsorted, count) = (all, count)
    let sorted = memory.allocate(count, of: Cut.self)
    @inline(__always) func start(of cut: Cut) -> UnsafeMutablePointer<Int32> {
      starts + Int(truncatingIfNeeded: cut.key &>> shift)
    }
    for bucket in span(0, bucketCount) { starts[bucket] = 0 }
    for index in span(0, count) { start(of: unsorted[index]).pointee += 1 }
    var total: Int32 = 0
    var fullest: Int32 = 0
    for bucket in span(0, bucketCount) {
      let own = starts[bucket]
      starts[bucket] = total
      total += own
      fullest = max(fullest, own)
    }
    for index in span(0, count) {
      let next = start(of: unsorted[index])
      sorted[Int(next.pointee)] = unsorted[index]
      next.pointee += 1
    }
    all = sorted
    var gap = Int(fullest)
    while gap > 1 {
      gap = gap < 24 ? 1 : gap / 3 | 1
      sort(everyNth: gap)
    }
  }

  /// One pass of Shell's sort.
  @inline(__always) private func sort(everyNth gap: Int) {
    for end in span(gap, count) where all[end - gap].key > all[end].key {
      let moving = all[end]
      var place = end
      repeat {
        all[place] = all[place - gap]
        place -= gap
      } while place >= gap && all[place - gap].key > moving.key
      all[place] = moving
    }
  }
}
