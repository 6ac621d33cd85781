import LaminaSupport

/// The numbers below a bound, some of them in an order that the caller keeps. Finding a place takes logarithmic time.
struct SkipList: ~Copyable {
  private struct Node: BitwiseCopyable {
    var item: Int32
    var firstLink: Int32
    var height: Int32
  }

  /// Each item brings a node, which it may trade. Node 0 is both ends of the list.
  private var nodes = Buffer<Node>()
  private var links = Buffer<(previous: Int32, next: Int32)>()
  private var nodeOfItem = Buffer<Int32>()
  private var height = 1

  private static var mostHeight: Int { 16 }

  init(itemCount: Int) {
    for node in 0...itemCount {
      // One in four reaches the next level. A hash of the number is as good as chance, and the same on every run.
      var hash = UInt64(node) &* 0x9E37_79B9_7F4A_7C15
      hash = (hash ^ hash >> 32) &* 0xBF58_476D_1CE4_E5B9
      let height = min(hash.leadingZeroBitCount / 2 + 1, Self.mostHeight)
      nodes.append(Node(item: Int32(node - 1), firstLink: Int32(links.count), height: Int32(height)))
      for _ in 0..<height { links.append((0, 0)) }
      if node > 0 { nodeOfItem.append(Int32(node)) }
    }
  }

  private subscript(node: Int32, level: Int) -> (previous: Int32, next: Int32) {
    get { links[Int(nodes[Int(node)].firstLink) + level] }
    nonmutating _modify { yield &links[Int(nodes[Int(node)].firstLink) + level] }
  }

  private func item(at node: Int32) -> Int? { node == 0 ? nil : Int(nodes[Int(node)].item) }

  func item(before item: Int) -> Int? { self.item(at: self[nodeOfItem[item], 0].previous) }
  func item(after item: Int) -> Int? { self.item(at: self[nodeOfItem[item], 0].next) }

  mutating func insert(_ item: Int, after precedes: (Int) -> Bool) {
    let node = nodeOfItem[item]
    let own = Int(nodes[Int(node)].height)
    height = max(height, own)
    var previous: Int32 = 0
    for level in (0..<height).reversed() {
      while let next = self.item(at: self[previous, level].next), precedes(next) { previous = nodeOfItem[next] }
      guard level < own else { continue }
      let next = self[previous, level].next
      self[node, level] = (previous, next)
      self[previous, level].next = node
      self[next, level].previous = node
    }
  }

  mutating func remove(_ item: Int) {
    let node = nodeOfItem[item]
    for level in 0..<Int(nodes[Int(node)].height) {
      let (previous, next) = self[node, level]
      self[previous, level].next = next
      self[next, level].previous = previous
    }
  }

  mutating func exchange(_ first: Int, _ second: Int) {
    let node = nodeOfItem[first]
    nodeOfItem[first] = nodeOfItem[second]
    nodeOfItem[second] = node
    nodes[Int(nodeOfItem[first])].item = Int32(first)
    nodes[Int(node)].item = Int32(second)
  }
}
