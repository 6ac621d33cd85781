import LaminaKernelInterface
import LaminaSupport

/// Gathers the answers of tests of eight things at once, and then lists the pairs that passed.
///
/// A branch on each answer would be mispredicted, and storing each pair at once would make every test wait for the one
/// before to tell where.
struct Sieve {
  struct Pairs {
    fileprivate let firsts, seconds: UnsafeMutablePointer<Int32>
    fileprivate(set) var count = 0

    @inline(__always) subscript(index: Int) -> (first: Int, second: Int) { (Int(firsts[index]), Int(seconds[index])) }
  }

  private(set) var count = 0
  private let answers: UnsafeMutablePointer<UInt8>
  private let tests: UnsafeMutablePointer<SIMD2<Int32>>
  private let passed: UnsafeMutablePointer<Int32>
  private let pairs: Pairs

  @inline(__always) static var capacity: Int { 256 }

  @inline(__always) init(memory: inout Arena) {
    let words = memory.allocate(20 * (Self.capacity + 8), of: Int32.self)
    answers = UnsafeMutableRawPointer(words).assumingMemoryBound(to: UInt8.self)
    tests = UnsafeMutableRawPointer(words + (Self.capacity + 8)).assumingMemoryBound(to: SIMD2<Int32>.self)
    passed = words + 3 * (Self.capacity + 8)
    pairs = Pairs(firsts: words + 4 * (Self.capacity + 8), seconds: words + 12 * (Self.capacity + 8))
  }

  /// Each of the lanes pairs `base` plus its number with `second`.
  @inline(__always) mutating func add(_ lanes: UInt8, from base: Int, with second: Int) {
    answers[count] = lanes
    tests[count] = SIMD2(Int32(truncatingIfNeeded: base), Int32(truncatingIfNeeded: second))
    count += 1
  }

  /// The pairs last until the next call.
  @inline(__always) mutating func empty(by table: LaneTable) -> Pairs {
    var passedCount = 0
    for first in stride(from: 0, to: count, by: 8) {
      let any = (Ints(bytes: load(SIMD8<UInt8>.self, at: answers + first)) != 0) & (Floats.ramp < Float(count - first))
      store(table.numbers(of: any.bits, from: Int32(truncatingIfNeeded: first)), at: passed + passedCount)
      passedCount += any.bits.nonzeroBitCount
    }
    var result = pairs
    for index in span(0, passedCount) {
      let test = Int(passed[index])
      let lanes = answers[test]
      store(table.numbers(of: lanes, from: tests[test].x), at: result.firsts + result.count)
      store(Ints(repeating: tests[test].y), at: result.seconds + result.count)
      result.count += lanes.nonzeroBitCount
    }
    count = 0
    return result
  }
}
