import LaminaKernelInterface

/// The codes of one deflate block, and the header that gives them to the reader (RFC 1951, 3.2.5 to 3.2.7).
struct BlockCodes {
  let header: [BitString]
  /// For literals, the end of the block and lengths.
  private let symbols: HuffmanCode
  private let distances: HuffmanCode

  private static let symbolCount = 286
  private static let distanceCount = 30
  private static let matchLengths = 3...258
  private static let fixed = BlockCodes(
    header: [BitString(0b010, length: 3)],
    symbols: HuffmanCode(lengths: (0..<288).map { (144..<256).contains($0) ? 9 : (256..<280).contains($0) ? 7 : 8 }),
    distances: HuffmanCode(lengths: Array(repeating: 5, count: distanceCount)))

  /// The best for tokens that occur so often. If the counts are of a sample, every symbol gets a code.
  static func best(forTokens counts: [Int], areSample: Bool) -> (BlockCodes, bits: Int) {
    let least = areSample ? 1 : 0
    var symbolCounts = Array(counts[..<Token.endOfBlock]) + [1]
    symbolCounts += repeatElement(0, count: symbolCount - symbolCounts.count)
    for length in matchLengths { symbolCounts[symbol(ofLength: length).symbol] += counts[Token.length + length] }
    symbolCounts = symbolCounts.map { max($0, least) }
    let distanceCounts = counts[Token.distance...].prefix(distanceCount).map { max($0, least) }

    func bits(_ codes: BlockCodes) -> Int {
      codes.header.reduce(0) { $0 + Int($1.length) } + codes.symbols.bits(for: symbolCounts)
        + codes.distances.bits(for: distanceCounts)
    }
    let symbols = HuffmanCode(counts: symbolCounts, longest: 15)
    let distances = HuffmanCode(counts: distanceCounts, longest: 15)
    let own = BlockCodes(header: header(for: symbols, distances), symbols: symbols, distances: distances)
    let ownBits = bits(own)
    let fixedBits = bits(fixed)
    return ownBits < fixedBits ? (own, ownBits) : (fixed, fixedBits)
  }

  /// The bits of each token.
  var table: [BitString] {
    let strings = symbols.strings
    var table = [BitString](repeating: BitString(0, length: 0), count: Token.count)
    table[...Token.endOfBlock] = strings[...Token.endOfBlock]
    for length in Self.matchLengths {
      let (symbol, extra) = Self.symbol(ofLength: length)
      table[Token.length + length] = strings[symbol].followed(by: extra)
    }
    table[Token.distance..<Token.distance + Self.distanceCount] = distances.strings[...]
    for marked in 1..<256 { table[Token.bits + marked] = BitString(lowest: marked.highestBit, of: marked) }
    return table
  }

  /// The symbol holds the three highest bits of the length less 3, and the rest follow as they are.
  private static func symbol(ofLength length: Int) -> (symbol: Int, extra: BitString) {
    guard length < matchLengths.upperBound else { return (symbolCount - 1, BitString(0, length: 0)) }
    let value = length - matchLengths.lowerBound
    let extra = (value | 4).highestBit - 2
    return (Token.endOfBlock + 1 + 4 * extra + value >> extra, BitString(lowest: extra, of: value))
  }

  /// The lengths of both codes, packed by runs and then by a third code.
  private static func header(for symbols: HuffmanCode, _ distances: HuffmanCode) -> [BitString] {
    func used(_ lengths: [Int]) -> ArraySlice<Int> { lengths[...(lengths.lastIndex { $0 > 0 } ?? 0)] }
    let first = used(symbols.lengths)
    let second = used(distances.lengths)
    let steps = runs(in: Array(first + second))
    var counts = [Int](repeating: 0, count: 19)
    for step in steps { counts[step.symbol] += 1 }
    let code = HuffmanCode(counts: counts, longest: 7)
    let order = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]
    let third = used(order.map { code.lengths[$0] })
    let strings = code.strings
    let sizes = [
      BitString(0b100, length: 3), BitString(first.count - 257, length: 5), BitString(second.count - 1, length: 5),
      BitString(third.count - 4, length: 4),
    ]
    return sizes + third.map { BitString($0, length: 3) } + steps.map { strings[$0.symbol].followed(by: $0.extra) }
  }

  /// Symbol 16 repeats the last length 3 to 6 times; 17 gives 3 to 10 zeros, and 18 up to 138.
  private static func runs(in lengths: [Int]) -> [(symbol: Int, extra: BitString)] {
    var steps: [(symbol: Int, extra: BitString)] = []
    steps.reserveCapacity(lengths.count)
    var index = 0
    while index < lengths.count {
      let length = lengths[index]
      let longest = min(length == 0 ? 138 : 6, lengths.count - index)
      var run = 1
      while run < longest, lengths[index + run] == length { run += 1 }
      if length == 0, run >= 3 {
        steps.append(run > 10 ? (18, BitString(run - 11, length: 7)) : (17, BitString(run - 3, length: 3)))
      } else if run >= 3, index > 0, lengths[index - 1] == length {
        steps.append((16, BitString(run - 3, length: 2)))
      } else {
        steps.append((length, BitString(0, length: 0)))
        run = 1
      }
      index += run
    }
    return steps
  }
}

extension BitString {
  fileprivate init(lowest count: Int, of value: Int) { self.init(value & (1 << count - 1), length: count) }

  fileprivate func followed(by next: BitString) -> BitString {
    BitString(Int(bits | next.bits << length), length: Int(length + next.length))
  }
}
