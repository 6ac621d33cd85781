// What round corners cut from a box, in closed form.
//
// Take a corner with a radius of 1 about the origin, and let T(x) be the part of its area that lies beyond x. Of the
// rectangle from the origin to (x, y), it cuts off nothing if that point is inside it, and otherwise
//
//   C(x, y) = xy − (T(0) − T(x) − T(y)).
//
// A pixel loses the sum of C at its four corners, with alternating signs. Counting x and y as negative in the corners on
// the left and at the top, and as zero between corners, makes that one formula for the whole box.

/// The two ends of a box along one axis.
struct CornerAxis {
  /// Where the first corner ends, and the second begins.
  private let first, second: Float
  private let perPixel: Float

  @inline(__always) init(from lower: Float, to upper: Float, radius: Float) {
    first = lower + radius
    second = upper - radius
    perPixel = 1 / radius
  }

  @inline(__always) func hasCorner(inBlockAt start: Int) -> Bool { Float(start) < first || Float(start &+ 8) > second }

  @inline(__always) func borders(ofBlockAt start: Int) -> PixelBorders {
    @inline(__always) func depth(at pixels: Floats) -> Floats {
      (((pixels - first).atMost(0) + (pixels - second).atLeast(0)) * perPixel).clamped(-1, 1)
    }
    let pixels = Floats.ramp + Float(start)
    return PixelBorders(before: CornerDepths(depth(at: pixels)), after: CornerDepths(depth(at: pixels + 1)))
  }
}

/// Of eight rows or columns.
struct PixelBorders: BitwiseCopyable {
  var before, after: CornerDepths
}

/// How far some lines lie within a corner, in radii.
struct CornerDepths: BitwiseCopyable {
  var depth, sign: Floats
  /// T, less half of T(0).
  var tail: Floats

  /// Of the cubic that stands for a quarter of a circle in a path, so that a box agrees with its own border.
  @inline(__always) private static var area: Float { 0.785_618_08 }

  @inline(__always) init(_ signed: Floats) {
    depth = signed.magnitude
    sign = (signed < 0).choose(Floats(repeating: -1), else: .one)
    // A least-squares fit to that cubic, within 2e-7.
    let rest = 1 - depth
    let root = rest.root
    let even = ((rest * -0.013_860_783 - 0.051_898_795) * rest - 0.102_183_15) * rest + 0.952_929_45
    let odd = (rest * 0.032_255_137 + 0.004_316_221_3) * rest - 0.035_939_884
    tail = (even + odd * root) * (rest * root) - Self.area / 2
  }
}

/// Walks down the rows of a block.
struct CornerCut {
  private let columns: PixelBorders
  private let rows: LanesInMemory<PixelBorders>
  private var above = Floats.zero

  @inline(__always) init(columns: PixelBorders, rows: LanesInMemory<PixelBorders>) {
    self.columns = columns
    self.rows = rows
    above = cut(depth: rows[\.before.depth, 0], sign: rows[\.before.sign, 0], tail: rows[\.before.tail, 0])
  }

  /// What each pixel of the next row loses, in square radii.
  @inline(__always) mutating func next(row: Int) -> Floats {
    let below = cut(depth: rows[\.after.depth, row], sign: rows[\.after.sign, row], tail: rows[\.after.tail, row])
    defer { above = below }
    return below - above
  }

  /// What each column loses as far as one line across.
  @inline(__always) private func cut(depth: Float, sign: Float, tail: Float) -> Floats {
    @inline(__always) func cut(upTo column: CornerDepths) -> Floats {
      let isOutside = column.depth * column.depth > 1 - depth * depth
      return isOutside.choose(column.depth * depth + column.tail + tail, else: .zero) * column.sign
    }
    return (cut(upTo: columns.after) - cut(upTo: columns.before)) * sign
  }
}
