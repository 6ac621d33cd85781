import LaminaKernelInterface
import LaminaSupport

/// Draws bands in exact mode. A `StripPlanner` finds what shows in each block; a block's list becomes a program; its pixels
/// are divided into shards along every edge; and the kernels run the program on each shard, and add up the results by area.
final class ExactPainter {
  private let planner = StripPlanner()
  private var divider = PixelDivider()
  private var queue = ShardQueue()
  private var instructions = Buffer<Instruction>()
  /// The pixels of the block's bitmaps.
  private var bitmaps = Arena()
  /// What has been found of the block while its instructions were listed.
  private var cutPixels: UInt64 = 0
  private var faceCount = 0
  private var isSmooth = true

  var bytes: Int { planner.bytes + queue.bytes + bitmaps.capacity }

  /// A band of this width may take all the steps that the work limit allows, and a wider one as many more.
  private static var usualWidth: Int { 2048 }

  func draw(_ list: StepList, on band: Target, background: Color, with painter: BandPainter) throws {
    let limits = painter.limits
    var refusal: LaminaError {
      limits.refusal(.work, "too many edges and faces meet in the same pixels for exact mode")
    }
    let mostWork = min(limits.work, 1 << 40) * (8 * band.sheet.blocksWide).dividedRoundingUp(by: Self.usualWidth)
    let background = SIMD4<Float>(background.premultipliedChannels)
    queue.kernels = painter.kernels
    queue.work = 0
    divider.forgetWork()
    for strip in band.blocks.top..<band.blocks.bottom {
      var target = band
      target.blocks.top = strip
      target.blocks.bottom = strip + 1
      guard planner.plan(list, on: target, mostBytes: limits.work) else { throw refusal }
      for block in target.columns {
        guard painter.mayGoOn else { return }
        let rows = band.sheet.rows + 8 * (strip * band.sheet.blocksWide + block)
        draw(block, y: band.sheet.top + 8 * strip, background: background, to: rows)
        guard queue.work + divider.work <= mostWork else { throw refusal }
      }
    }
  }

  private func draw(_ block: Int, y: Int, background: SIMD4<Float>, to rows: UnsafeMutablePointer<SIMD8<UInt32>>) {
    listInstructions(of: block, y: y, background: background)
    if instructions.count == 1, case .color(let color) = instructions[0].action {
      return rows.update(repeating: SIMD8(repeating: Self.pixel(color)), count: 8)
    }
    let program = BlockProgram(
      instructions: UnsafeBufferPointer(start: instructions.start, count: instructions.count), x: 8 * block, y: y,
      isSmooth: isSmooth)
    queue.begin(program, faceCount: faceCount, uncut: ~cutPixels)
    var rest = cutPixels
    while rest != 0 {
      let pixel = rest.trailingZeroBitCount
      rest &= rest &- 1
      let first = planner.cutter.firstPieces[64 &* block &+ pixel]
      divider.divide(pixel, first: first, of: planner.cutter, isSmooth: isSmooth, into: &queue)
    }
    queue.finish(to: rows)
  }

  private func listInstructions(of block: Int, y: Int, background: SIMD4<Float>) {
    instructions.removeAll()
    instructions.append(Instruction(.color(background), shape: 0, innerCount: 0))
    queue.wholePixels.reset(to: .max, count: 1)
    bitmaps.reset()
    cutPixels = 0
    faceCount = 0
    isSmooth = true
    /// Where the last group ends. A colour beyond it has a neighbour of its own level.
    var endOfGroups = 0
    var next = planner.lists[block].first
    while next >= 0 {
      let entry = planner.entries[Int(next)]
      next = entry.next
      let action = prepare(planner.actions[Int(entry.action)], x: 8 * block, y: y)
      let last = instructions.count &- 1
      if entry.cover == 0, last >= endOfGroups, instructions[last].shape == 0, case .color(let front) = action,
        case .color(let back) = instructions[last].action
      {
        instructions[last].action = .color(front + back * (1 - front.w))
        continue
      }
      instructions.append(Instruction(action, shape: shape(for: entry.cover), innerCount: entry.innerCount))
      if entry.innerCount > 0 { endOfGroups = max(endOfGroups, instructions.count &+ Int(entry.innerCount)) }
    }
  }

  @inline(__always) private func prepare(_ action: Instruction.Action, x: Int, y: Int) -> Instruction.Action {
    switch action {
    case .bitmap(let shader, _):
      let pixels = bitmaps.allocate(64, of: UInt32.self)
      queue.kernels.shade(shader, x: x, y: y, to: pixels)
      return .bitmap(shader, pixels: pixels)
    case .ramp(let ramp):
      if !ramp.pointee.isGentle { isSmooth = false }
    case .plane:
      // Two may cross.
      faceCount &+= 1
      if faceCount > 1 { isSmooth = false }
    case .facet:
      faceCount &+= 1
      isSmooth = false
    case .color, .filter, .group, .mask, .space: break
    }
    return action
  }

  /// Numbers a cover among the program's shapes.
  @inline(__always) private func shape(for index: Int32) -> Int32 {
    guard index != 0 else { return 0 }
    let shape = Int32(truncatingIfNeeded: queue.wholePixels.count)
    planner.cutter.covers[Int(index)].shape = shape
    queue.wholePixels.append(planner.cutter.covers[Int(index)].whole)
    cutPixels |= planner.cutter.covers[Int(index)].cut
    return shape
  }

  /// Rounds as the kernels' `finish` does.
  private static func pixel(_ color: SIMD4<Float>) -> UInt32 {
    func byte(_ channel: Float) -> UInt32 { UInt32(min(channel + ShardBatch.roundingBias, 1) * 255 + 0.5) }
    return byte(color.x) | byte(color.y) << 8 | byte(color.z) << 16 | byte(color.w) << 24
  }
}
