import LaminaKernelInterface

/// A prefix code in deflate's canonical order, which its lengths alone define.
package struct HuffmanCode: Sendable {
  /// For each symbol; 0 if it has no code.
  package let lengths: [Int]

  init(lengths: [Int]) { self.lengths = lengths }

  /// The best code for how often each symbol occurs, or nearly so if that would have a code of over `longest` bits.
  package init(counts: [Int], longest: Int) {
    // Each leaf is its count, and then its symbol.
    let symbolBits = 9
    var leaves: [Int] = []
    leaves.reserveCapacity(counts.count)
    for symbol in counts.indices where counts[symbol] > 0 { leaves.append(counts[symbol] << symbolBits | symbol) }
    // Some readers refuse a code that is not complete, and that takes two symbols.
    for symbol in 0..<2 where leaves.count < 2 && counts[symbol] == 0 { leaves.append(1 << symbolBits | symbol) }
    leaves.sort()

    var lengths = [Int](repeating: 0, count: counts.count)
    var commonest = leaves[...]
    let depths = Self.depths(ofSorted: leaves.map { $0 >> symbolBits })
    for (length, count) in Self.leavesAtEachDepth(depths, longest: longest).enumerated() {
      for leaf in commonest.suffix(count) { lengths[leaf & (1 << symbolBits - 1)] = length }
      commonest = commonest.dropLast(count)
    }
    self.lengths = lengths
  }

  /// The code of each symbol, as it is written.
  var strings: [BitString] {
    var next = [Int](repeating: 0, count: 17)
    for length in lengths where length > 0 { next[length + 1] += 2 }
    for length in 2..<next.count { next[length] += 2 * next[length - 1] }
    return lengths.map { length in
      defer { next[length] += 1 }
      return BitString(Int(UInt16(truncatingIfNeeded: next[length]).reversed) >> (16 - length), length: length)
    }
  }

  func bits(for counts: [Int]) -> Int { zip(counts, lengths).reduce(0) { $0 + $1.0 * $1.1 } }

  /// Huffman's tree. Its inner nodes are made in order of weight, so the lightest node heads one of two queues.
  private static func depths(ofSorted leaves: [Int]) -> [Int] {
    var weights = leaves
    weights.reserveCapacity(2 * leaves.count)
    var parents = [Int](repeating: 0, count: 2 * leaves.count - 1)
    var leaf = 0
    var inner = leaves.count
    while weights.count < parents.count {
      var weight = 0
      for _ in 0..<2 {
        let takesLeaf = leaf < leaves.count && (inner == weights.count || weights[leaf] <= weights[inner])
        let child = takesLeaf ? leaf : inner
        if takesLeaf { leaf += 1 } else { inner += 1 }
        parents[child] = weights.count
        weight += weights[child]
      }
      weights.append(weight)
    }
    var depths = [Int](repeating: 0, count: parents.count)
    for node in parents.indices.dropLast().reversed() { depths[node] = depths[parents[node]] + 1 }
    return Array(depths[..<leaves.count])
  }

  /// Leaves that are too deep are raised to the limit, which overfills the tree. Each round frees one place there: the
  /// deepest leaf above the limit goes down a level, and one from the limit becomes its sibling.
  private static func leavesAtEachDepth(_ depths: [Int], longest: Int) -> [Int] {
    var counts = [Int](repeating: 0, count: longest + 1)
    for depth in depths { counts[min(depth, longest)] += 1 }
    let places = counts.indices.reduce(0) { $0 + counts[$1] << (longest - $1) }
    for _ in 1 << longest..<places {
      guard let depth = counts.dropLast().lastIndex(where: { $0 > 0 }) else { break }
      counts[depth] -= 1
      counts[depth + 1] += 2
      counts[longest] -= 1
    }
    return counts
  }
}

extension UInt16 {
  /// With its bits in the opposite order.
  fileprivate var reversed: UInt16 {
    let nibbles = (byteSwapped & 0x0F0F) << 4 | byteSwapped >> 4 & 0x0F0F
    let pairs = (nibbles & 0x3333) << 2 | nibbles >> 2 & 0x3333
    return (pairs & 0x5555) << 1 | pairs >> 1 & 0x5555
  }
}
