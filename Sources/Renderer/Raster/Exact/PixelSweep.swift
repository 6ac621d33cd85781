import LaminaKernelInterface
import LaminaSupport

/// A part of a pixel that no edge passes through, in pixels from its top left.
struct Trapezoid {
  var top, bottom: Float
  var topLeft, topRight, bottomLeft, bottomRight: Float
}

/// Divides one pixel into trapezoids. It is cut into slabs wherever a line starts, ends or crosses another. Within a slab
/// the lines keep their order, and each gap between two has one winding number for each shape.
struct PixelSweep: ~Copyable {
  /// One of the shapes that have pieces in the pixel.
  private struct Shape: BitwiseCopyable {
    /// Its number in the block's program.
    var number: Int32
    var corner: Int32
    var winding: Int32
    /// The bits of the winding number that its fill rule looks at.
    var rule: Int32

    @inline(__always) var isInside: Bool { winding & rule != 0 }
    @inline(__always) var isMoved: Bool { winding != corner }
  }

  private struct Line: BitwiseCopyable {
    /// Its x where the lines were last sorted.
    var key: Float = 0
    var x, slope: Float
    var top, bottom: Float
    var turn: Int32
    var shape: Int32

    @inline(__always) func x(at y: Float) -> Float { x + slope * (y - top) }
  }

  private var shapes = Buffer<Shape>()
  private var waiting = Buffer<Line>()
  private var active = Buffer<Line>()
  /// How many lines have been passed, in all pixels so far.
  var work = 0

  @inline(__always) private static var step: Float { 1 / Float(Subpixel.unit) }
  /// Two lines may pass each other by this much before a slab ends. It costs under a quarter of a level, and spares most
  /// of the slabs among nearly parallel lines.
  @inline(__always) private static var overlap: Float { 1.0 / 512 }
  /// However many lines cross, they leave slabs at least this high.
  @inline(__always) private static var leastSlab: Float { 1.0 / 256 }
  @inline(__always) private static var leastGap: Float { 1e-6 }

  @inline(never) mutating func divide(
    _ pixel: Int, first: Int32, of cutter: borrowing StripCutter, into queue: inout ShardQueue
  ) {
    shapes.removeAll()
    waiting.removeAll()
    _ = cutter.forEachShape(from: first) { cover, corner, pieces in
      shapes.append(Shape(number: cover.shape, corner: corner, winding: corner, rule: cover.rule))
      queue.set(cover.shape, isInside: cover.fills(corner))
      while let piece = pieces.next() { add(piece) }
      return true
    }
    sweep(pixel, into: &queue)
    for index in shapes.indices { queue.set(shapes[index].number, isInside: false) }
  }

  @inline(__always) private mutating func add(_ piece: EdgePiece) {
    let shape = Int32(truncatingIfNeeded: shapes.count &- 1)
    if piece.sideTurn != 0, piece.sideY < Subpixel.unit {
      let top = Float(piece.sideY) * Self.step
      waiting.append(Line(x: 0, slope: 0, top: top, bottom: 1, turn: Int32(piece.sideTurn), shape: shape))
    }
    guard piece.top.y < piece.bottom.y else { return }
    let slope = Float(piece.bottom.x &- piece.top.x) / Float(piece.bottom.y &- piece.top.y)
    waiting.append(
      Line(
        x: Float(piece.top.x) * Self.step, slope: slope, top: Float(piece.top.y) * Self.step,
        bottom: Float(piece.bottom.y) * Self.step, turn: Int32(piece.turn), shape: shape))
  }

  @inline(__always) private mutating func sweep(_ pixel: Int, into queue: inout ShardQueue) {
    for index in waiting.indices { waiting[index].key = waiting[index].top }
    Self.sort(waiting)
    active.removeAll()
    var started = 0
    var y = Float(0)
    while y < 1 {
      var end = Float(1)
      var kept = 0
      for index in active.indices where active[index].bottom > y {
        active[kept] = active[index]
        kept &+= 1
      }
      active.count = kept
      while started < waiting.count, waiting[started].top <= y {
        active.append(waiting[started])
        started &+= 1
      }
      if started < waiting.count { end = waiting[started].top }
      for index in active.indices where active[index].bottom < end { end = active[index].bottom }
      sortActive(at: y + Self.step / 2)
      end = endOfOrder(from: y, before: end)
      sortActive(at: (y + end) / 2)
      addGaps(top: y, bottom: end, pixel: pixel, to: &queue)
      work &+= 1 &+ active.count
      y = end
    }
  }

  @inline(__always) private func sortActive(at y: Float) {
    for index in active.indices { active[index].key = active[index].x(at: y) }
    Self.sort(active)
  }

  /// Insertion is quickest for the few lines of most pixels. If it takes long, the library's sort takes over.
  @inline(__always) private static func sort(_ lines: borrowing Buffer<Line>) {
    guard lines.count > 1 else { return }
    var movesLeft = 8 &* lines.count
    for end in 1..<lines.count where lines[end].key < lines[end &- 1].key {
      let moving = lines[end]
      var place = end
      repeat {
        lines[place] = lines[place &- 1]
        place &-= 1
      } while place > 0 && moving.key < lines[place &- 1].key
      lines[place] = moving
      movesLeft &-= end &- place
      if movesLeft < 0 { return sortMany(lines) }
    }
  }

  @inline(never) private static func sortMany(_ lines: borrowing Buffer<Line>) {
    var list = UnsafeMutableBufferPointer(start: lines.start, count: lines.count)
    list.sort { $0.key < $1.key }
  }

  /// Where two neighbours have first passed each other.
  @inline(__always) private func endOfOrder(from top: Float, before bottom: Float) -> Float {
    var end = bottom
    guard active.count > 1 else { return end }
    for index in 1..<active.count {
      let closing = active[index &- 1].slope - active[index].slope
      let room = active[index].key - active[index &- 1].key + Self.overlap
      if closing * (end - top) > room { end = min(end, top + max(room / closing, Self.leastSlab)) }
    }
    return end
  }

  /// A line that leads neither into its shape nor out of it divides nothing.
  @inline(__always) private func addGaps(top: Float, bottom: Float, pixel: Int, to queue: inout ShardQueue) {
    var left = Line(x: 0, slope: 0, top: 0, bottom: 1, turn: 0, shape: 0)
    @inline(__always) func addGap(before right: Line) {
      guard right.key - left.key > Self.leastGap else { return }
      let gap = Trapezoid(
        top: top, bottom: bottom, topLeft: left.x(at: top), topRight: right.x(at: top), bottomLeft: left.x(at: bottom),
        bottomRight: right.x(at: bottom))
      queue.add(gap, area: (right.key - left.key) * (bottom - top), pixel: pixel)
    }
    for index in active.indices {
      let line = active[index]
      let shape = Int(line.shape)
      let wasInside = shapes[shape].isInside
      shapes[shape].winding &+= line.turn
      guard shapes[shape].isInside != wasInside else { continue }
      addGap(before: line)
      left = line
      queue.set(shapes[shape].number, isInside: !wasInside)
    }
    addGap(before: Line(key: 1, x: 1, slope: 0, top: 0, bottom: 1, turn: 0, shape: 0))
    for index in active.indices where shapes[Int(active[index].shape)].isMoved {
      let shape = Int(active[index].shape)
      shapes[shape].winding = shapes[shape].corner
      queue.set(shapes[shape].number, isInside: shapes[shape].isInside)
    }
  }
}
