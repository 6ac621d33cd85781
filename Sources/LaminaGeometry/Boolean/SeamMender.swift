import LaminaSupport

/// Summed signed area goes wrong along edges that lie on each other and run the same way, as those of two subpaths do that
/// abut and wind opposite ways. Where it finds such edges, this replaces the polygons by their border.
package struct SeamMender: ~Copyable {
  private var finder = SeamFinder()
  private var sketcher = Sketcher()

  /// A larger or more tangled path is left as it is, since its border would take hundreds of times as long as its pixels.
  private static var mostEdges: Int { 1 << 16 }
  private static var stepsPerEdge: Int { 8 }
  /// In pixels. The border is found on a grid of 2⁴⁰ steps.
  private static var largestExtent: Double { 0x1p28 }

  private struct TooTangled: Error {}

  package init() {}

  package var bytes: Int { finder.bytes + 16 * sketcher.polygons.points.capacity }

  /// The polygons are those of `path`, and `pixel` is the size of one among them. `checkpoint` may throw to stop long work.
  package mutating func mend(
    _ polygons: inout Polygons, of path: Path, rule: FillRule, pixel: Double, checkpoint: () throws -> Void
  ) throws {
    guard polygons.ends.count > 1, polygons.points.count <= Self.mostEdges,
      rule == .evenOdd || Self.windBothWays(polygons), hasSeam(polygons, of: path, pixel: pixel),
      case let arrays = polygons.arrays, case let box = Box(around: arrays.joined()),
      box.width + box.height < Self.largestExtent * pixel
    else { return }
    var stepsLeft = Self.stepsPerEdge * polygons.points.count + 1000
    do {
      let border = try arrays.normalized(rule: rule) { steps in
        try checkpoint()
        stepsLeft -= steps
        if stepsLeft < 0 { throw TooTangled() }
      }
      polygons.removeAll()
      for polygon in border {
        for point in polygon { polygons.points.append(point) }
        polygons.close()
      }
    } catch is TooTangled {}
  }

  /// A sketch of long curves is searched first. It has far fewer edges, and so also fewer that meet by chance.
  private mutating func hasSeam(_ polygons: borrowing Polygons, of path: Path, pixel: Double) -> Bool {
    if polygons.points.count > 2 * path.points.count {
      sketcher.sketch(path)
      guard sketcher.polygons.ends.count > 1, finder.hasSeam(sketcher.polygons, pixel: pixel) else { return false }
    }
    return finder.hasSeam(polygons, pixel: pixel)
  }

  private static func windBothWays(_ polygons: borrowing Polygons) -> Bool {
    var start = 0
    var clockwise = 0
    for index in polygons.ends.indices {
      let origin = polygons.points[start]
      var area = 0.0
      for corner in (start + 2)..<polygons.ends[index] {
        area += (polygons.points[corner &- 1] - origin).cross(polygons.points[corner] - origin)
      }
      clockwise += area > 0 ? 1 : 0
      if clockwise > 0, clockwise <= index { return true }
      start = polygons.ends[index]
    }
    return false
  }
}
