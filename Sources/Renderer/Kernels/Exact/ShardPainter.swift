import LaminaKernelInterface

/// Runs a block's program on a batch of shards, eight at a time and in floats. A shard lies wholly inside or outside of each
/// shape, so there is no coverage to mistake for alpha.
struct ShardPainter {
  /// A colour for each shard of the batch.
  typealias Layer = UnsafeMutablePointer<Colors>

  let program: BlockProgram
  let batch: ShardBatch
  /// Whether the shards are the block's pixels, in order.
  private var arePixels: Bool
  /// How many times the batch's shards have been divided to give these.
  private var division = 0
  /// After a division, the shard of the batch that these are parts of.
  private var ancestor = 0
  /// The shards whose colour varies too much to be taken at one point.
  var uneven: UInt64 = 0
  /// How many of the batch's faces are in use.
  var faceCount = 0
  var work = 0

  @inline(__always) var shards: UnsafeMutablePointer<Shards> { batch.shards + 8 &* division }
  @inline(__always) var mayDivide: Bool { division < ShardBatch.divisions }

  @inline(__always) init(_ program: BlockProgram, batch: ShardBatch, arePixels: Bool) {
    self.program = program
    self.batch = batch
    self.arePixels = arePixels
  }

  /// Adds a set of the shards to the block's sums, and returns the work.
  @inline(never) mutating func paint(_ set: UInt64) -> Int {
    set.forEachVector { vector, _ in
      if program.isSmooth {
        shards[vector].shadeAtCentresOfPixels()
      } else if mayDivide {
        shards[vector].shadeAtCentroids()
      } else {
        shards[vector].shadeStaggered(row: vector)
      }
    }
    Self.withLayer { layer in
      draw(span(0, program.instructions.count), in: set, onClear: layer)
      add(layer, in: set & ~uneven)
    }
    var total = work
    (set & uneven).forEachShard { shard in
      var parts = ShardPainter(program, batch: batch, arePixels: false)
      parts.division = division &+ 1
      parts.ancestor = division == 0 ? shard : ancestor
      parts.shards.layOut(partsOf: shard, in: shards)
      total &+= parts.paint(.max)
    }
    return total
  }

  @inline(__always) static func withLayer(_ body: (Layer) -> Void) {
    withUnsafeTemporaryAllocation(of: Colors.self, capacity: 8) { body($0.baseAddress.unsafelyUnwrapped) }
  }

  /// Visits the instructions of one level that act on any of a set, each with those shards and its inner instructions.
  @inline(__always) mutating func forEachInstruction(
    _ range: Range<Int>, in set: UInt64, _ body: (inout Self, UnsafePointer<Instruction>, UInt64, Range<Int>) -> Void
  ) {
    var index = range.lowerBound
    while index < range.upperBound {
      let instruction = program.instructions.baseAddress.unsafelyUnwrapped + index
      let inner = span(index &+ 1, index &+ 1 &+ Int(instruction.pointee.innerCount))
      var members = batch.members[Int(instruction.pointee.shape)]
      if division > 0 { members = 0 &- ((members &>> UInt64(truncatingIfNeeded: ancestor)) & 1) }
      members &= set
      work &+= members == 0 ? 1 : 8
      if members != 0 { body(&self, instruction, members, inner) }
      index = inner.upperBound
    }
  }

  /// Only the vectors that hold some of the set are written.
  @inline(never) mutating func draw(_ range: Range<Int>, in set: UInt64, onClear layer: Layer) {
    set.forEachVector { vector, _ in layer[vector] = .clear }
    forEachInstruction(range, in: set) { painter, instruction, members, inner in
      switch instruction.pointee.action {
      case .color(let color): layer.composite(in: members) { _ in Colors(repeating: color) }
      case .ramp(let ramp): painter.draw(ramp, in: members, on: layer)
      case .bitmap(_, let pixels): painter.draw(pixels.unsafelyUnwrapped, in: members, on: layer)
      case .filter(let filter):
        let corner = (painter.program.x, painter.program.y)
        let shards = painter.shards
        members.forEachVector { vector, _ in
          layer[vector] = layer[vector].filtered(with: filter, at: shards + vector, in: corner)
        }
      case .group, .mask, .space: painter.drawApart(instruction, inner, in: members, on: layer)
      case .plane, .facet: break
      }
    }
  }

  @inline(never) private mutating func drawApart(
    _ instruction: UnsafePointer<Instruction>, _ inner: Range<Int>, in set: UInt64, on layer: Layer
  ) {
    Self.withLayer { apart in
      if case .space = instruction.pointee.action {
        drawSpace(inner, in: set, onClear: apart, over: layer)
        return layer.composite(in: set) { apart[$0] }
      }
      draw(inner, in: set, onClear: apart)
      switch instruction.pointee.action {
      case .group(let opacity, nil): layer.composite(in: set, opacity: opacity) { apart[$0] }
      case .group(let opacity, let mixing?):
        set.forEachVector { vector, _ in
          layer[vector] = apart[vector].mapAll { $0 * opacity }.mixing(over: layer[vector], by: mixing)
        }
      default: set.forEachVector { vector, _ in layer[vector] = layer[vector].mapAll { $0 * apart[vector].alpha } }
      }
    }
  }

  @inline(never) private mutating func draw(_ ramp: UnsafePointer<Ramp>, in set: UInt64, on layer: Layer) {
    let painter = RampPainter(ramp, x: program.x, y: program.y)
    let shards = shards
    let isChecked = mayDivide && !ramp.pointee.isGentle
    // A hard stop that is misplaced in shards an eighth as wide costs the pixel an eighth as much.
    let allowed = Ramp.evenVariation * Float(1 &<< (3 &* division))
    var found: UInt64 = 0
    layer.composite(in: set) { vector in
      let position = painter.position(x: shards[vector].x, y: shards[vector].y)
      if isChecked {
        let shard = shards[vector]
        let corners = (
          painter.position(x: shard.topLeft, y: shard.top), painter.position(x: shard.topRight, y: shard.top),
          painter.position(x: shard.bottomLeft, y: shard.bottom),
          painter.position(x: shard.bottomRight, y: shard.bottom)
        )
        found |= UInt64((painter.unevenness(at: position, around: corners) > allowed).bits) &<< UInt64(8 &* vector)
      }
      return painter.colors(at: position, pixel: shards[vector].pixel)
    }
    uneven |= found & set
  }

  @inline(never) private func draw(_ pixels: UnsafePointer<UInt32>, in set: UInt64, on layer: Layer) {
    layer.composite(in: set) { vector in
      if arePixels { return Colors(load(Pixels.self, at: pixels + 8 &* vector)) }
      @inline(__always) func lane(_ lane: Int) -> UInt32 { pixels[Int(shards[\.pixel, 8 &* vector &+ lane] & 63)] }
      return Colors(Pixels(lane(0), lane(1), lane(2), lane(3), lane(4), lane(5), lane(6), lane(7)))
    }
  }

  @inline(__always) private func add(_ layer: Layer, in set: UInt64) {
    let sums = batch.colorSums
    if arePixels {
      return set.forEachVector { row, bits in
        sums[row] = layer[row].mapAll { Lanes(bits: bits).choose($0, else: .zero) }
      }
    }
    guard division > 0 else {
      return set.forEachShard { shard in
        ColorLane(Int(shards[\.pixel, shard]), of: sums).value +=
          ColorLane(shard, of: layer).value * shards[\.area, shard]
      }
    }
    var total = Colors.clear
    set.forEachVector { vector, bits in
      let area = Lanes(bits: bits).choose(shards[vector].area, else: .zero)
      total = total.zipAll(layer[vector]) { $0 + $1 * area }
    }
    ColorLane(Int(shards[\.pixel, 0]), of: sums).value +=
      SIMD4(total.red.total, total.green.total, total.blue.total, total.alpha.total)
  }
}

extension UnsafeMutablePointer<Colors> {
  /// Puts colours in front of a set of the layer's shards.
  @inline(__always) fileprivate func composite(in set: UInt64, opacity: Float = 1, _ colors: (_ vector: Int) -> Colors)
  {
    set.forEachVector { vector, bits in
      let opacity = Lanes(bits: bits).choose(Floats(repeating: opacity), else: .zero)
      self[vector] = colors(vector).over(self[vector], opacity: opacity)
    }
  }
}
