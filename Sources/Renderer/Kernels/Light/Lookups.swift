import LaminaKernelInterface

/// The four words around each of 8 points of a table, and the weights of a bilinear read.
struct Quads {
  let topLeft, topRight, bottomLeft, bottomRight: Ints
  private let across, down: Floats

  /// Words lie at whole coordinates, which must be inside the table and short of its last row and column.
  @inline(__always) init(x: Floats, y: Floats, firstRow: Ints = .zero, in table: UnsafeRawPointer, stride: Int) {
    let column = x.truncated
    let row = y.truncated
    across = x - Floats(column)
    down = y - Floats(row)
    var upper = (Ints.zero, Ints.zero)
    var lower = upper
    withLanes(of: Places(indices: (row &+ firstRow) &* Int32(truncatingIfNeeded: stride) &+ column)) { lanes in
      // One load fetches a word and its right neighbour.
      @inline(__always) func pairs(from start: UnsafeRawPointer) -> (Ints, Ints) {
        @inline(__always) func pair(_ lane: Int) -> UInt64 {
          load(UInt64.self, at: start + 4 &* Int(lanes[\.indices, lane]))
        }
        let a = unsafeBitCast(SIMD4(pair(0), pair(1), pair(4), pair(5)), to: Ints.self)
        let b = unsafeBitCast(SIMD4(pair(2), pair(3), pair(6), pair(7)), to: Ints.self)
        return (
          Ints(a[0], a[2], b[0], b[2], a[4], a[6], b[4], b[6]), Ints(a[1], a[3], b[1], b[3], a[5], a[7], b[5], b[7])
        )
      }
      upper = pairs(from: table)
      lower = pairs(from: table + 4 &* stride)
    }
    (topLeft, topRight) = upper
    (bottomLeft, bottomRight) = lower
  }

  /// The sum of a value from each corner, which is given the corner's words and its weight.
  @inline(__always) func mean(_ weighed: (Ints, Floats) -> Vectors3) -> Vectors3 {
    let both = across * down
    let upper = weighed(topLeft, 1 - across - down + both) + weighed(topRight, across - both)
    return upper + weighed(bottomLeft, down - both) + weighed(bottomRight, both)
  }
}

private struct Places: BitwiseCopyable {
  let indices: Ints
}

extension UnsafePointer<Float> {
  @inline(__always) func gathered(at indices: Ints) -> Floats {
    var values = Floats.zero
    withLanes(of: Places(indices: indices)) { lanes in
      @inline(__always) func lane(_ lane: Int) -> Float { self[Int(lanes[\.indices, lane])] }
      values = Floats(lane(0), lane(1), lane(2), lane(3), lane(4), lane(5), lane(6), lane(7))
    }
    return values
  }
}
