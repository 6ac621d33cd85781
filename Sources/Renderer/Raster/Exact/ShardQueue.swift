import LaminaKernelInterface
import LaminaSupport

/// Gathers the shards of one block, and hands them to the kernels a batch at a time.
struct ShardQueue: ~Copyable {
  /// For each of the program's shapes, the pixels that it covers wholly.
  var wholePixels = Buffer<UInt64>()
  /// For each shape, its shards so far, and then all ones while the coming shards lie in it.
  private var members = Buffer<UInt64>()
  private let shards = Buffer<Shards>(capacity: 8 * (1 + ShardBatch.divisions))
  private var faces = Buffer<ShardFace>()
  private let sums = Buffer<SIMD8<Float>>(capacity: 32)
  /// The shards of each pixel in this batch, and the pixels that have any.
  private let shardsOfPixel = Buffer<UInt64>(repeating: 0, count: 64)
  private var pixels: UInt64 = 0
  private var count = 0
  /// The shapes that the coming shards lie in, by `set`.
  private var held = Buffer<Bool>()
  private var program: BlockProgram?
  var kernels: any Kernels = KernelChoice.current
  var work = 0

  var bytes: Int { faces.capacity * MemoryLayout<ShardFace>.stride }

  private var batch: ShardBatch {
    ShardBatch(shards: shards.start, members: members.start, faces: faces.start, sums: sums.start)
  }

  /// Starts a block with the pixels that no edge passes through.
  mutating func begin(_ program: BlockProgram, faceCount: Int, uncut: UInt64) {
    self.program = program
    faces.resize(to: ShardBatch.capacity * faceCount)
    held.reset(to: false, count: wholePixels.count)
    members.resize(to: wholePixels.count)
    members.start.update(from: wholePixels.start, count: members.count)
    work &+= kernels.paint(wholePixels: uncut, of: program, in: batch)
    members.start.update(repeating: 0, count: members.count)
  }

  /// The coming shards lie in a shape that cuts their pixel, or do not.
  @inline(__always) mutating func set(_ shape: Int32, isInside: Bool) {
    let coming = UInt64.max &<< UInt64(truncatingIfNeeded: count)
    held[Int(shape)] = isInside
    members[Int(shape)] = members[Int(shape)] & ~coming | (isInside ? coming : 0)
  }

  /// How many more shards this batch takes.
  @inline(__always) var room: Int { ShardBatch.capacity &- count }

  /// Some of the next `room` shards lie in a shape. The lowest bit is for the very next.
  @inline(__always) mutating func put(coming shards: UInt64, in shape: Int32) {
    members[Int(shape)] |= shards &<< UInt64(truncatingIfNeeded: count)
  }

  @inline(__always) mutating func add(_ shard: Trapezoid, area: Float, pixel: Int) {
    let x = Float(pixel & 7)
    let y = Float(pixel >> 3)
    shards.start[\.top, count] = y + shard.top
    shards.start[\.bottom, count] = y + shard.bottom
    shards.start[\.topLeft, count] = x + shard.topLeft
    shards.start[\.topRight, count] = x + shard.topRight
    shards.start[\.bottomLeft, count] = x + shard.bottomLeft
    shards.start[\.bottomRight, count] = x + shard.bottomRight
    add(area: area, pixel: pixel)
  }

  /// A smooth program needs no more of a shard than this.
  @inline(__always) mutating func add(area: Float, pixel: Int) {
    shards.start[\.area, count] = area
    shards.start[\.pixel, count] = Int32(truncatingIfNeeded: pixel)
    shardsOfPixel[pixel] |= 1 &<< UInt64(truncatingIfNeeded: count)
    pixels |= 1 &<< UInt64(truncatingIfNeeded: pixel)
    count &+= 1
    if count == ShardBatch.capacity { flush() }
  }

  /// A pixel of a smooth program that only one shape cuts.
  @inline(__always) mutating func add(_ pixel: Int, withShare share: Float, in shape: Int32) {
    put(coming: 1, in: shape)
    add(area: share, pixel: pixel)
    add(area: 1 - share, pixel: pixel)
  }

  @inline(never) private mutating func flush() {
    for shape in members.indices {
      var whole = wholePixels[shape] & pixels
      var inside: UInt64 = whole == pixels ? .max : 0
      while whole != 0, inside != .max {
        inside |= shardsOfPixel[whole.trailingZeroBitCount]
        whole &= whole &- 1
      }
      members[shape] |= inside
    }
    work &+= members.count &+ kernels.paint(shardCount: count, of: program.unsafelyUnwrapped, in: batch)
    for shape in members.indices { members[shape] = held[shape] ? .max : 0 }
    shardsOfPixel.start.update(repeating: 0, count: 64)
    pixels = 0
    count = 0
  }

  mutating func finish(to rows: UnsafeMutablePointer<SIMD8<UInt32>>) {
    if count > 0 { flush() }
    kernels.finish(batch, to: rows)
  }
}
