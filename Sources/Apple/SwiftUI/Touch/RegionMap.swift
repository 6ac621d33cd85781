internal import Lamina
import LaminaRuntime

/// The ways from the screen's points to those that a region knows.
struct Spaces {
  /// To the points that its frame is in.
  let toLayout: LaminaGeometry.ProjectionTransform
  let frame: Rect
  fileprivate var named: [AnyHashable: LaminaGeometry.ProjectionTransform] = [:]

  /// A name that no view around it has means the screen.
  func point(_ point: Point, in space: CoordinateSpace = .local) -> Point {
    switch space {
    case .global: point
    case .local: toLayout.project(point) - frame.origin
    case .named(let name): named[name]?.project(point) ?? point
    }
  }
}

/// Regions with their places on the screen, from back to front. Each comes before those within it.
struct RegionMap {
  struct Entry {
    let region: Region
    let parent: Int?
    fileprivate let toScreen: LaminaGeometry.ProjectionTransform
    /// Around all of it.
    let whole: Rect
    /// Around what no clip cuts off. Nil if that is nothing.
    let shown: Rect?
    /// Just after the last of those within it.
    fileprivate var end = 0
  }

  private(set) var entries: [Entry] = []

  /// The first entry is a group of them all.
  init(_ regions: [Region], within bounds: Rect) {
    add(Region(.group, frame: bounds, children: regions), to: nil, by: .init(), within: Box(bounds))
  }

  private mutating func add(
    _ region: Region, to parent: Int?, by transform: LaminaGeometry.ProjectionTransform, within clip: Box
  ) {
    let whole = Box(region.frame).corners.map(transform.project).reduce(Box.empty) { $0.union(Box(min: $1, max: $1)) }
    let shown = whole.intersection(clip)
    let index = entries.count
    entries.append(
      Entry(
        region: region, parent: parent, toScreen: transform, whole: whole.rect, shown: shown.isEmpty ? nil : shown.rect)
    )
    let inner = region.transform?.concatenating(transform) ?? transform
    for child in region.children {
      add(child, to: index, by: inner, within: region.body.contains(.clip) ? shown : clip)
    }
    entries[index].end = entries.count
  }

  subscript(index: Int) -> Region { entries[index].region }

  /// It and all within it.
  func family(of index: Int) -> Range<Int> { index..<entries[index].end }

  /// It and those around it, from the inside out.
  func lineage(of index: Int) -> [Int] { Array(sequence(first: index) { entries[$0].parent }) }

  /// The frontmost at a point that has such a body.
  func frontmost(_ body: Region.Body, at point: Point) -> Int? {
    entries.indices.last { index in
      self[index].body.contains(body) && contains(point, in: index)
        && lineage(of: index).allSatisfy { !self[$0].body.contains(.gate) || contains(point, in: $0) }
    }
  }

  /// Those that a touch at a point concerns, from the inside out.
  func touched(at point: Point) -> [Int] { frontmost(.solid, at: point).map(lineage) ?? [] }

  func spaces(of index: Int) -> Spaces {
    var spaces = Spaces(toLayout: entries[index].toScreen.inverted() ?? .init(), frame: self[index].frame)
    for outer in lineage(of: index).reversed() {
      guard let name = self[outer].space else { continue }
      spaces.named[name] = entries[outer].toScreen.inverted()?.concatenating(
        Transform2D(translation: -self[outer].frame.origin))
    }
    return spaces
  }

  /// Those that have a role and can be seen, with the frames that show.
  func shownRegions(within index: Int = 0) -> [Region] {
    let children = sequence(first: index + 1) { $0 < entries.count ? entries[$0].end : nil }
      .prefix { $0 < entries[index].end }.flatMap { shownRegions(within: $0) }
    guard self[index].role != nil, let frame = entries[index].shown else { return children }
    var placed = self[index]
    placed.frame = frame
    placed.children = children
    return [placed]
  }

  private func contains(_ point: Point, in index: Int) -> Bool {
    // A plane in perspective would also be met behind the eye.
    guard let inverse = entries[index].toScreen.inverted(), inverse.apply(to: Vector3(point.x, point.y, 1)).z > 0 else {
      return false
    }
    let own = inverse.project(point)
    return self[index].outline?(own) ?? CGRect(self[index].frame).contains(CGPoint(own))
  }
}
