import LaminaSupport

/// The way from any path to any other. Contours are paired, holes with holes; within a pair, the start and the
/// direction are those of least travel, and corners go to corners. One piece that becomes a few in its own place is cut
/// up for them; any other contour with no partner shrinks to a point or grows from one.
public struct PathMorph: Sendable {
  private let source, target: Path
  private var pairs: [ContourPair] = []

  /// Matches two paths. `startOffset` and `reversed` override the matching in every pair of contours: the source's
  /// start goes to the point at that fraction of the target's length, and the target is run backwards or as drawn.
  /// For a path that is stroked, turn off `cutsPieces`, since a cut would show as a line.
  public init(
    from source: Path, to target: Path, startOffset: Double? = nil, reversed: Bool? = nil, cutsPieces: Bool = true
  ) {
    self.source = source
    self.target = target
    guard source != target || startOffset != nil || reversed != nil else { return }
    let manual = ContourPair.Override(startOffset: startOffset.map { $0.isFinite ? $0 : 0 }, reversed: reversed)
    let from = ContourTree.forest(of: source)
    let to = ContourTree.forest(of: target)
    pair(
      cutsPieces ? ContourTree.divide(from, toward: to) : from, cutsPieces ? ContourTree.divide(to, toward: from) : to,
      parents: nil, manual: manual)
  }

  /// The path at a fraction of the way: at 0 and 1, exactly the source and the target.
  public func path(at fraction: Double) -> Path {
    guard fraction != 0, fraction != 1, !pairs.isEmpty else { return fraction < 0.5 ? source : target }
    var path = Path()
    for pair in pairs { path.add(pair.contour(at: fraction)) }
    return path
  }

  /// The same path in three: the contours that both ends have, those that shrink away, and those that grow.
  package func parts(at fraction: Double) -> (lasting: Path, leaving: Path, arriving: Path) {
    guard fraction != 0, fraction != 1, !pairs.isEmpty else { return (path(at: fraction), Path(), Path()) }
    func part(_ presence: ContourPair.Presence) -> Path {
      Path { for pair in pairs where pair.presence == presence { $0.add(pair.contour(at: fraction)) } }
    }
    return (part(.both), part(.sourceOnly), part(.targetOnly))
  }

  private mutating func pair(
    _ from: [ContourTree], _ to: [ContourTree], parents: (ContourTree, ContourTree)?, manual: ContourPair.Override
  ) {
    // Within a pair of parents, places are compared as if both had the same bounds.
    let carry =
      parents.map { Transform2D(from: $0.box.rect, to: $1.box.rect) }.flatMap { $0.inverted() == nil ? nil : $0 }
      ?? .identity
    func travel(_ a: Box, _ b: Box) -> Double {
      (a.min - b.min).dot(a.min - b.min) + (a.max - b.max).dot(a.max - b.max)
    }
    let ours = from.map { $0.box.applying(carry) }
    let theirs = to.map(\.box)
    // Of lines that are too many, the middle one goes unless it is in place, which keeps a symmetric icon symmetric.
    let all = (ours + theirs).reduce(Box.empty) { $0.union($1) }
    func isCentral(_ box: Box) -> Bool { (box.rect.center - all.rect.center).length < 0.05 * (all.width + all.height) }
    let partners = leastCostAssignment(rows: from.count, columns: to.count) { row, column in
      let (spare, box) = from.count > to.count ? (from[row], ours[row]) : (to[column], theirs[column])
      let cost = travel(ours[row], theirs[column]) * (from[row].isClosed == to[column].isClosed ? 1 : 4)
      return cost * (!spare.isClosed && from.count != to.count && isCentral(box) ? 4 : 1)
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
