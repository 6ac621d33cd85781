/// The lengths of many things in a line. Those that have not been measured have an estimate, and cost nothing.
struct Extents {
  let count: Int
  private let estimate: CGFloat
  private var measured: [Int: CGFloat] = [:]
  /// By block of places, how much longer its measured things are than their estimates.
  private var surpluses: [Int: CGFloat] = [:]

  private static let blockSize = 64

  init(count: Int = 0, estimate: CGFloat = 0) {
    self.count = count
    self.estimate = estimate
  }

  var total: CGFloat { start(of: count) }

  subscript(index: Int) -> CGFloat {
    get { measured[index] ?? estimate }
    set {
      surpluses[index / Self.blockSize, default: 0] += newValue - self[index]
      measured[index] = newValue
    }
  }

  func start(of index: Int) -> CGFloat {
    let block = index / Self.blockSize
    let before = surpluses.filter { $0.key < block }.sorted { $0.key < $1.key }.reduce(0) { $0 + $1.value }
    return (block * Self.blockSize..<index).reduce(CGFloat(block * Self.blockSize) * estimate + before) {
      $0 + self[$1]
    }
  }

  /// The first that ends after a place, or the count.
  func index(at place: CGFloat) -> Int { (0..<count).firstIndex(whereFromThenOn: { start(of: $0 + 1) > place }) }
}

extension Range<Int> {
  /// By bisection. The upper bound if there is none.
  func firstIndex(whereFromThenOn holds: (Int) -> Bool) -> Int {
    var range = self
    while !range.isEmpty {
      let middle = range.lowerBound + range.count / 2
      range = holds(middle) ? range.lowerBound..<middle : middle + 1..<range.upperBound
    }
    return range.lowerBound
  }
}
