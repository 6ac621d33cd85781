import LaminaGeometry
import LaminaSupport
import Synchronization

/// What a frame and its bitmaps may still take under the limits.
final class Allowance: Sendable {
  private let limits: Limits
  private let dashes = Atomic<Int>(0)
  private let pixels = Atomic<Int>(0)

  private let edges = Atomic<Int>(0)

  var edgesPerPath: Int { limits.edges / 4 }

  init(limits: Limits) { self.limits = limits }

  func take(pixels count: Int) throws {
    try limits.check(
      Double(pixels.add(count, ordering: .relaxed).newValue), against: .pixels, "the offscreen bitmaps and gradients")
  }

  func take(edgesOf polygons: borrowing Polygons) throws {
    guard !polygons.isOverfull, edges.add(polygons.points.count, ordering: .relaxed).newValue <= limits.edges else {
      throw limits.refusal(
        .edges,
        polygons.isOverfull ? "one path has more than a quarter of a frame's edges" : "the paths have too many edges")
    }
  }

  func dash(_ path: Path, _ style: StrokeStyle) throws -> Path {
    guard !style.dash.isEmpty else { return path }
    let before = max(limits.dashes, 0) - dashes.load(ordering: .relaxed)
    var after = before
    guard let dashed = path.dashed(style, allowance: &after),
      dashes.add(before - after, ordering: .relaxed).newValue <= limits.dashes
    else { throw limits.refusal(.dashes, "the dash pattern is too fine for its path") }
    return dashed
  }
}
