/// The inner loops of writing a PNG: rows are filtered, cut into tokens, and the tokens written as Huffman codes.
package protocol PNGKernels: Sendable {
  /// Drops the alpha bytes. `result` needs 8 bytes of slack.
  func packRGB(_ source: UnsafePointer<UInt32>, to result: UnsafeMutablePointer<UInt8>, count: Int)
  /// Both rows have a pixel of zeros before them.
  func filter(
    _ row: UnsafePointer<UInt8>, above: UnsafePointer<UInt8>, with filter: RowFilter,
    to result: UnsafeMutablePointer<UInt8>, count: Int, pixelSize: Int)
  func adler32(_ bytes: UnsafePointer<UInt8>, count: Int) -> UInt32

  /// Adds the tokens for a row of `list.bytes`: runs of zeros, and literals.
  func addRuns(in row: Range<Int>, to list: inout TokenList)
  /// The same, and also copies of earlier pixels. The pixels start after the row's first byte.
  func addMatches(in row: Range<Int>, pixelSize: Int, to list: inout TokenList) -> MatchYield
  /// Adds up the first `sample` of every `period` tokens, in `Token.tallies` tables of `Token.count` each.
  func count(
    _ tokens: UnsafePointer<UInt16>, count: Int, sample: Int, period: Int, into tallies: UnsafeMutablePointer<UInt32>)
  func write(_ tokens: UnsafePointer<UInt16>, count: Int, codes: UnsafePointer<BitString>, to stream: inout BitStream)
}

/// PNG's ways of predicting a byte, by their numbers in the file.
package enum RowFilter: UInt8, CaseIterable, Sendable {
  case none, sub, up, average, paeth
}

/// A token is an index into one table of bit strings, so the loop that writes them has no branch on their kind.
/// Those below 256 are literal bytes.
@usableFromInline package enum Token {
  @inlinable package static var endOfBlock: Int { 256 }
  /// Plus a match's length, from 3 to 258.
  @inlinable package static var length: Int { 254 }
  /// Plus one of deflate's 30 distance symbols.
  @inlinable package static var distance: Int { 513 }
  /// Plus up to 7 plain bits, with a 1 put above them.
  @inlinable package static var bits: Int { 544 }
  @inlinable package static var count: Int { 800 }
  /// With several tables, a token that repeats need not wait for its own last count.
  @inlinable package static var tallies: Int { 4 }
}

/// The tokens of a strip so far, and the memory for finding them.
@usableFromInline package struct TokenList: BitwiseCopyable {
  /// How many elements the kernels may read past the bytes, and write past the tokens and the bounds.
  @inlinable package static var slack: Int { 128 }
  @inlinable package static var hashBits: Int { 12 }

  @usableFromInline package var bytes: UnsafePointer<UInt8>
  /// Room for 4 for every 3 bytes.
  @usableFromInline package var tokens: UnsafeMutablePointer<UInt16>
  @usableFromInline package var count = 0
  /// Room for one for every 4 bytes of a row.
  @usableFromInline package var runBounds: UnsafeMutablePointer<Int32>
  /// Where each hash of one pixel, and then each of 8 bytes, was last seen. They start far below zero.
  @usableFromInline package var seen: UnsafeMutablePointer<Int32>

  package init(
    bytes: UnsafePointer<UInt8>, tokens: UnsafeMutablePointer<UInt16>, runBounds: UnsafeMutablePointer<Int32>,
    seen: UnsafeMutablePointer<Int32>
  ) {
    self.bytes = bytes
    self.tokens = tokens
    self.runBounds = runBounds
    self.seen = seen
  }
}

/// What a search cost, and about what it gained.
@usableFromInline package struct MatchYield: BitwiseCopyable {
  @usableFromInline package var probes = 0
  @usableFromInline package var savedBits = 0

  @inlinable package init() {}
}

/// Up to 20 bits, the first one lowest.
@usableFromInline package struct BitString: BitwiseCopyable, Sendable {
  @usableFromInline package var bits, length: UInt32

  @inlinable package init(_ bits: Int, length: Int) {
    self.bits = UInt32(truncatingIfNeeded: bits)
    self.length = UInt32(truncatingIfNeeded: length)
  }
}

/// Writes bits from the lowest of each byte. The memory needs 8 bytes of slack.
@usableFromInline package struct BitStream: BitwiseCopyable {
  @inlinable package static var mostBitsAtOnce: UInt64 { 56 }

  /// The byte that is not full yet.
  @usableFromInline package var next: UnsafeMutablePointer<UInt8>
  @usableFromInline var pending: UInt64 = 0
  @usableFromInline var pendingCount: UInt64 = 0

  package init(at start: UnsafeMutablePointer<UInt8>) { next = start }

  @inlinable @inline(__always) package mutating func write(_ bits: UInt64, count: UInt64) {
    pending |= bits &<< pendingCount
    pendingCount &+= count
    UnsafeMutableRawPointer(next).storeBytes(of: pending.littleEndian, as: UInt64.self)
    next += Int(truncatingIfNeeded: pendingCount >> 3)
    pending &>>= pendingCount & ~7
    pendingCount &= 7
  }

  @inlinable @inline(__always) package mutating func write(_ string: BitString) {
    write(UInt64(string.bits), count: UInt64(string.length))
  }

  package mutating func fillByte() { write(0, count: (8 - pendingCount) & 7) }
}

extension Int {
  /// The logarithm to base 2, rounded down.
  @inlinable @inline(__always) package var highestBit: Int { Int.bitWidth &- 1 &- leadingZeroBitCount }
}
