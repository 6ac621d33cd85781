import LaminaSupport

/// The way from any path to any other. Contours are paired, holes with holes; within a pair, the start and the direction
/// are those of least travel, and corners go to corners. A contour with no partner shrinks to a point or grows from one.
public struct PathMorph: Sendable {
  private let source, target: Path
  private var pairs: [ContourPair] = []

  /// Matches two paths. `startOffset` and `reversed` override the matching in every pair of contours: the source's
  /// start goes to the point at that fraction of the target's length, and the target is run backwards or as drawn.
  public init(from source: Path, to target: Path, startOffset: Double? = nil, reversed: Bool? = nil) {
    (self.source, self.target) = (source, target)
    guard source != target || startOffset != nil || reversed != nil else { return }
    let manual = ContourPair.Override(startOffset: startOffset.map { $0.isFinite ? $0 : 0 }, reversed: reversed)
    pair(ContourTree.forest(of: source), ContourTree.forest(of: target), parents: nil, manual: manual)
  }

  /// The path at a fraction of the way: at 0 and 1, exactly the source and the target.
  public func path(at fraction: Double) -> Path {
    guard fraction != 0, fraction != 1, !pairs.isEmpty else { return fraction < 0.5 ? source : target }
    var path = Path()
    for pair in pairs { path.add(pair.contour(at: fraction)) }
    return path
  }

  private mutating func pair(
    _ from: [ContourTree], _ to: [ContourTree], parents: (ContourTree, ContourTree)?, manual: ContourPair.Override
  ) {
    // Within a pair of parents, places are compared as if both had the same bounds.
    let carry =
      parents.map { Transform2D(from: $0.box.rect, to: $1.box.rect) }.flatMap { $0.inverted() == nil ? nil : $0 }
      ?? .identity
    let partners = leastCostAssignment(rows: from.count, columns: to.count) { row, column in
      let (a, b) = (from[row].box.applying(carry), to[column].box)
      let travel = (a.min - b.min).dot(a.min - b.min) + (a.max - b.max).dot(a.max - b.max)
      return travel * (from[row].isClosed == to[column].isClosed ? 1 : 4)
    }
    for (tree, partner) in zip(from, partners) {
      guard let other = partner.map({ to[$0] }) else {
        vanish(tree, at: tree.centre.applying(carry), isSource: true)
        continue
      }
      pairs.append(ContourPair(tree, other, manual: manual))
      pair(tree.children, other.children, parents: (tree, other), manual: manual)
    }
    for index in Set(to.indices).subtracting(partners.compactMap { $0 }).sorted() {
      vanish(to[index], at: to[index].centre.applying(carry.inverted() ?? .identity), isSource: false)
    }
  }

  private mutating func vanish(_ tree: ContourTree, at point: Point, isSource: Bool) {
    pairs.append(ContourPair(vanishing: tree.contour(clockwise: tree.runsWithRoot), at: point, isSource: isSource))
    for child in tree.children { vanish(child, at: point, isSource: isSource) }
  }
}

extension Path {
  /// The path with its outer contours clockwise and its holes the other way, so that it can join other paths under the
  /// nonzero rule and fill what it did under `rule`.
  package func oriented(for rule: FillRule) -> Path {
    var result = Path()
    func add(_ trees: [ContourTree], depth: Int) {
      for tree in trees {
        result.add(tree.contour(clockwise: rule == .evenOdd ? depth.isMultiple(of: 2) : tree.runsWithRoot))
        add(tree.children, depth: depth + 1)
      }
    }
    add(ContourTree.forest(of: self), depth: 0)
    return result
  }
}

/// A contour and those that lie directly inside it.
struct ContourTree {
  let measured: MeasuredContour
  let samples: [Point]
  let box: Box
  /// Positive for a clockwise contour.
  let area: Double
  /// Whether it turns the same way as the outermost contour around it. Under the nonzero rule, a hole does not.
  private(set) var runsWithRoot = true
  private(set) var children: [ContourTree] = []

  private static let deepestNesting = 64

  var isClosed: Bool { measured.contour.isClosed }
  var centre: Point { box.rect.center }

  private init(_ measured: MeasuredContour) {
    self.measured = measured
    samples = (0..<64).map { measured.point(at: measured.length * Double($0) / 64) }
    box = Box(around: samples + measured.contour.curves.map(\.end))
    area = zip(samples, samples.dropFirst() + samples.prefix(1)).reduce(0) { [box] in
      $0 + ($1.0 - box.min).cross($1.1 - box.min) / 2
    }
  }

  func contour(clockwise: Bool) -> Contour { (area >= 0) == clockwise ? measured.contour : measured.contour.reversed }

  static func forest(of path: Path) -> [ContourTree] {
    guard !path.controlBox.isEmpty else { return [] }
    var forest: [ContourTree] = []
    var contours = path.contours
    // Artwork often returns to its start without saying so.
    for index in contours.indices where contours[index].curves.last?.end == contours[index].start {
      contours[index].isClosed = true
    }
    let trees = contours.map(MeasuredContour.init).filter { $0.length > 0 && $0.length.isFinite }.map(ContourTree.init)
    for tree in trees.sorted(by: { abs($0.area) > abs($1.area) }) { tree.insert(into: &forest, root: nil, depth: 0) }
    return forest
  }

  private func insert(into siblings: inout [ContourTree], root: Double?, depth: Int) {
    if depth < Self.deepestNesting, let index = siblings.firstIndex(where: { $0.encloses(self) }) {
      let area = root ?? siblings[index].area
      return insert(into: &siblings[index].children, root: area, depth: depth + 1)
    }
    var tree = self
    tree.runsWithRoot = root.map { ($0 >= 0) == (area >= 0) } ?? true
    siblings.append(tree)
  }

  private func encloses(_ other: ContourTree) -> Bool {
    guard box.outset(by: box.width * 0.01).contains(other.box), abs(area) > 1e-6 * box.width * box.height else {
      return false
    }
    let outline = Path { $0.add(measured.contour) }.polygons(tolerance: box.width * 1e-4).first ?? []
    // A few samples may lie on an edge that the two share.
    return other.samples.count { windingNumber(of: outline, around: $0) == 0 } <= 2
  }
}
