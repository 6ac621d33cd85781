import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

/// The Gaussian blur of a plump shape, such as a rounded rectangle or an ellipse, in closed form. Lengths are in sigmas.
///
/// A shape is the signed sum of what lies right of each piece of its outline. If a piece is upright, the blur of that is
/// a function of x times a function of y, so the outline is cut into pieces short enough to be taken as upright.
package struct BlurredShape: Equatable, Sendable {
  /// From left to right.
  let risers: [Riser]

  /// Below this many pixels, a sigma is near enough to a pixel's size for that to show.
  private static let leastSigma = 2.0
  /// What the mean over a pixel's square adds to a sigma's square.
  private static let pixelVariance = 1.0 / 12
  /// Taking a piece as upright moves its ink by w·h·max(w, h). This much is a quarter of a level.
  private static let mostMoment = 0.12
  /// Beyond this, `Float` would not place a riser finely enough.
  private static let longestSide = 10_000.0
  /// Beyond so many sigmas, less than half a level is left.
  private static let visibleReach = 3.0

  /// The command that shows the blur of `commands`, if they draw one such shape in one colour. `sigma` is in pixels.
  package static func command(blurring commands: [Command], sigma wanted: Point) -> Command? {
    guard min(wanted.x, wanted.y) >= leastSigma, let shape = PlumpShape(drawnBy: commands) else { return nil }
    func widened(_ sigma: Double) -> Double { (sigma * sigma + pixelVariance).squareRoot() }
    let sigma = Point(widened(wanted.x), widened(wanted.y))
    let lookup = Transform2D(scaleX: 1 / sigma.x, y: 1 / sigma.y).translatedBy(x: -shape.box.min.x, y: -shape.box.min.y)
    let size = shape.box.max.applying(lookup)
    guard max(size.x, size.y) < longestSide, let blurred = BlurredShape(shape.corners.map { $0.applying(lookup) })
    else {
      return nil
    }
    let reach = Box(min: shape.box.min - sigma * visibleReach, max: shape.box.max + sigma * visibleReach).integral
    let region = FillRegion(.box(RoundedBox(reach.rect, cornerRadius: 0, style: .circular)), transform: .init())
    return .fill(region, .blurred(blurred, shape.color, lookup: lookup), opacity: 1)
  }

  private init?(_ polygon: [Point]) {
    var risers: [Riser] = []
    var piece = Piece()
    for (start, end) in polygon.sides {
      let moment = Piece().adding(from: start, to: end).moment
      let parts = moment > Self.mostMoment ? cbrt(moment / Self.mostMoment).integer(0, BlurShader.mostRisers) + 1 : 1
      for part in 0..<parts {
        let from = start.mixed(with: end, Double(part) / Double(parts))
        let to = start.mixed(with: end, Double(part + 1) / Double(parts))
        let longer = piece.adding(from: from, to: to)
        if longer.moment <= Self.mostMoment, (to.y - from.y) * piece.height >= 0 {
          piece = longer
        } else {
          if let riser = piece.riser { risers.append(riser) }
          piece = Piece().adding(from: from, to: to)
        }
      }
      guard risers.count < BlurShader.mostRisers else { return nil }
    }
    if let riser = piece.riser { risers.append(riser) }
    self.risers = risers.sorted { $0.x < $1.x }
  }

  /// A stretch of the outline that only rises or only falls.
  private struct Piece {
    private var endY = 0.0
    private var width = 0.0
    private(set) var height = 0.0
    /// The integral of x over y.
    private var area = 0.0

    var moment: Double { width * abs(height) * max(width, abs(height)) }

    /// It stands where the shape's area stays the same.
    var riser: Riser? {
      height == 0 ? nil : Riser(x: Float(area / height), from: Float(endY - height), to: Float(endY))
    }

    func adding(from start: Point, to end: Point) -> Piece {
      var longer = self
      longer.endY = end.y
      longer.width += abs(end.x - start.x)
      longer.height += end.y - start.y
      longer.area += (start.x + end.x) / 2 * (end.y - start.y)
      return longer
    }
  }
}
