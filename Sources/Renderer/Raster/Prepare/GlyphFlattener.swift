import LaminaGeometry
import LaminaSupport

/// Flattens each glyph once for each size that it is shown at, and lays out copies.
struct GlyphFlattener: ~Copyable {
  private struct Key: Hashable {
    let outline: ObjectIdentifier
    let tolerance: Double
    let pixel: Double?
  }

  private var flattener = Flattener()
  /// The glyphs so far, in ems. Each has a range of these polygons.
  private var store = Polygons()
  private var known: [Key: Range<Int>] = [:]

  var bytes: Int { 16 * store.points.capacity }

  /// The keys hold only while the display list keeps their outlines alive.
  mutating func removeAll() {
    store.removeAll()
    if !known.isEmpty { known = [:] }
  }

  mutating func flatten(_ run: GlyphRun, detail: Detail, into result: inout Polygons) {
    result.removeAll()
    for glyph in run.glyphs where !result.isOverfull {
      add(glyph.outline, detail: detail.inUnits(of: abs(run.em)), to: &result) { glyph.origin + $0 * run.em }
    }
  }

  /// `place` takes a point from ems to where it is wanted.
  @inline(__always) mutating func add(
    _ outline: GlyphRun.Outline, detail: Detail, to result: inout Polygons, place: (Point) -> Point
  ) {
    for polygon in polygons(of: outline, detail: detail) {
      for index in (polygon > 0 ? store.ends[polygon - 1] : 0)..<store.ends[polygon] {
        result.points.append(place(store.points[index]))
      }
      result.close()
    }
  }

  private mutating func polygons(of outline: GlyphRun.Outline, detail: Detail) -> Range<Int> {
    let key = Key(outline: ObjectIdentifier(outline), tolerance: detail.tolerance, pixel: detail.pixel)
    if let range = known[key] { return range }
    flattener.flatten(outline.path, detail: detail)
    let first = store.ends.count
    let offset = store.points.count
    for index in flattener.polygons.points.indices { store.points.append(flattener.polygons.points[index]) }
    for index in flattener.polygons.ends.indices { store.ends.append(offset + flattener.polygons.ends[index]) }
    known[key] = first..<store.ends.count
    return first..<store.ends.count
  }
}
