/// Which points of a path that overlaps itself are inside.
public enum FillRule: String, CaseIterable, Sendable {
  /// Those that the path winds round more often one way than the other.
  case nonZero = "nonzero"
  /// Those that the path encloses an odd number of times.
  case evenOdd = "evenodd"

  package init(eoFill: Bool) { self = eoFill ? .evenOdd : .nonZero }
  package func fills(_ winding: Int) -> Bool { self == .evenOdd ? winding & 1 != 0 : winding != 0 }
}

/// The shape of a stroke's ends.
public enum LineCap: String, CaseIterable, Sendable {
  /// Cut off at the end point.
  case butt
  /// A half disc.
  case round
  /// Half a square.
  case square
}

/// The shape of a stroke's corners.
public enum LineJoin: String, CaseIterable, Sendable {
  /// Pointed, or bevelled past the miter limit.
  case miter
  /// An arc.
  case round
  /// Cut straight across.
  case bevel
}

/// How a path is stroked.
public struct StrokeStyle: Equatable, Sendable {
  /// The width in points, centred on the path.
  public var lineWidth: Double
  /// The shape of the ends.
  public var lineCap: LineCap
  /// The shape of the corners.
  public var lineJoin: LineJoin
  /// The longest miter, in line widths.
  public var miterLimit: Double
  /// The lengths of dashes and gaps in turn; empty for a solid line.
  public var dash: [Double]
  /// How far into the pattern the path starts.
  public var dashPhase: Double

  /// A style with SwiftUI's defaults.
  public init(
    lineWidth: Double = 1, lineCap: LineCap = .butt, lineJoin: LineJoin = .miter, miterLimit: Double = 10,
    dash: [Double] = [], dashPhase: Double = 0
  ) {
    self.lineWidth = lineWidth
    self.lineCap = lineCap
    self.lineJoin = lineJoin
    self.miterLimit = miterLimit
    self.dash = dash
    self.dashPhase = dashPhase
  }

  package var nib: Nib { Nib(width: lineWidth, miterLimit: miterLimit, cap: lineCap, join: lineJoin) }
  package var reach: Double { nib.reach }
}

/// A stroke's style without its dashes, which is plain data.
package struct Nib: Sendable {
  let width, miterLimit: Double
  let cap: LineCap
  let join: LineJoin

  /// The farthest that the stroke can lie from its path.
  package var reach: Double { width / 2 * max(join == .miter ? miterLimit : 1, cap == .square ? 1.415 : 1) }
}
