import LaminaKernelInterface
import LaminaSupport

/// Finds how much of a pixel lies in each combination of its shapes, where only areas matter. It hands the kernels an
/// `Arrangement` whose state has a field of bits for each shape's winding number.
struct PixelGauge: ~Copyable {
  private struct Field: BitwiseCopyable {
    /// The shape's number in the block's program.
    var shape: Int32
    var rule: Int32
    /// The winding number for which the field is 0.
    var least: Int32
    var shift: Int32
    var width: Int32 = 0

    /// 1 if the shape holds the state, or else 0. A comparison would become a branch that cannot be foreseen.
    @inline(__always) func membership(of state: Int32) -> UInt64 {
      let winding = (least &+ (state &>> shift) & (1 &<< width &- 1)) & rule
      return (UInt64(UInt32(bitPattern: winding)) &+ 0xFFFF_FFFF) >> 32
    }
  }

  @inline(__always) private static var stateBits: Int32 { 14 }
  /// Less than this is the rounding that is left where gains and losses cancel.
  @inline(__always) private static var leastArea: Float { 1e-6 }

  private let lines = Buffer<Arrangement.Lines>(capacity: Arrangement.capacity / 8)
  private let scratch = Buffer<SIMD8<Int32>>(capacity: Arrangement.scratchVectors)
  private let empty: Arrangement
  private var fields = Buffer<Field>()
  /// By state. All zero between pixels.
  private let areas = Buffer<Float>(repeating: 0, count: 1 << stateBits)
  private var states = Buffer<Int32>()
  /// The area of each of `states`.
  private var shares = Buffer<Float>()
  var work = 0

  init() {
    UnsafeMutableRawPointer(lines.start)
      .initializeMemory(as: UInt8.self, repeating: 0, count: lines.capacity * MemoryLayout<Arrangement.Lines>.stride)
    lines.start[\.bottom, 0] = Self.packed(SIMD2(0, Int16(Subpixel.unit)))
    empty = Arrangement(lines: lines.start, scratch: scratch.start)
  }

  /// Returns false, having added nothing, if the pixel has too many pieces or shapes.
  @inline(never) mutating func measure(
    _ pixel: Int, first: Int32, of cutter: borrowing StripCutter, into queue: inout ShardQueue
  ) -> Bool {
    var arrangement = empty
    guard gather(from: first, of: cutter, into: &arrangement) else { return false }
    work &+= arrangement.count &* (1 &+ arrangement.count &* arrangement.count / 64)
    if fields.count == 1 {
      arrangement.origin &+= fields[0].least
      let area = queue.kernels.area(of: arrangement, whereStateHas: fields[0].rule)
      queue.add(pixel, withShare: min(max(area, 0), 1), in: fields[0].shape)
      return true
    }
    // Each line has at most two events for each other, and each event names two states.
    states.resize(to: 4 &* arrangement.count &* arrangement.count)
    states.count = queue.kernels.add(arrangement, to: areas.start, listing: states.start)
    takeAreas()
    addShards(of: pixel, to: &queue)
    return true
  }

  /// Empties the table, and keeps the states that have an area.
  @inline(__always) private mutating func takeAreas() {
    shares.resize(to: states.count)
    var kept = 0
    for index in states.indices {
      let state = states[index]
      let area = areas[Int(state)]
      areas[Int(state)] = 0
      states[kept] = state
      shares[kept] = area
      kept &+= area > Self.leastArea ? 1 : 0
    }
    states.count = kept
  }

  @inline(__always) private func addShards(of pixel: Int, to queue: inout ShardQueue) {
    var done = 0
    while done < states.count {
      let next = Range(uncheckedBounds: (done, min(done &+ queue.room, states.count)))
      for index in fields.indices {
        let field = fields[index]
        var members: UInt64 = 0
        for place in next { members |= field.membership(of: states[place]) &<< (place &- done) }
        queue.put(coming: members, in: field.shape)
      }
      for place in next { queue.add(area: shares[place], pixel: pixel) }
      done = next.upperBound
    }
  }

  @inline(__always) private mutating func gather(
    from first: Int32, of cutter: borrowing StripCutter, into arrangement: inout Arrangement
  ) -> Bool {
    fields.removeAll()
    var shift: Int32 = 0
    return cutter.forEachShape(from: first) { cover, corner, pieces in
      var field = Field(shape: cover.shape, rule: cover.rule, least: corner, shift: shift)
      let start = arrangement.count
      var falling: Int32 = 0
      while let piece = pieces.next() {
        guard arrangement.count < Arrangement.capacity else { return false }
        let turn = Int32(piece.turn)
        arrangement.lines[\.top, arrangement.count] = Self.packed(piece.top)
        arrangement.lines[\.bottom, arrangement.count] = Self.packed(piece.bottom)
        arrangement.lines[\.weight, arrangement.count] = turn &<< shift
        arrangement.count &+= 1
        falling &+= turn < 0 ? 1 : 0
        // Its extension passes on the left of the corner.
        field.least &-= piece.top.x == 0 ? turn : 0
      }
      field.least &-= falling
      arrangement.origin &+= falling &<< shift
      field.width = Int32(truncatingIfNeeded: Int.bitWidth &- (arrangement.count &- start).leadingZeroBitCount)
      fields.append(field)
      shift &+= field.width
      return shift <= Self.stateBits
    }
  }

  @inline(__always) private static func packed(_ point: SIMD2<Int16>) -> Int32 { unsafeBitCast(point, to: Int32.self) }
}
