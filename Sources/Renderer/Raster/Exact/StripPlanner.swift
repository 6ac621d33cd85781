import LaminaKernelInterface
import LaminaSupport

/// Walks the steps from the front, and lists for each block of a strip the instructions that show in it.
final class StripPlanner {
  struct Entry: BitwiseCopyable {
    var action: Int32
    var cover: Int32
    var innerCount: Int32
    /// The entry in front of it, or -1.
    var next: Int32
  }

  /// For each block, what still shows of the steps of one list.
  private struct Sight {
    let pixels: UnsafeMutablePointer<UInt64>
    /// The share that the translucent steps in front let through.
    let light: UnsafeMutablePointer<Float>
  }

  var cutter = StripCutter()
  private(set) var actions = Buffer<Instruction.Action>()
  private(set) var entries = Buffer<Entry>()
  /// For each block, its hindmost entry and how many it has.
  private(set) var lists = Buffer<(first: Int32, count: Int32)>()
  private var arena = Arena()
  private var top = 0
  private var mostBytes = 0
  /// How many groups with a blend mode or an operator have been met.
  private var mixings = 0

  var bytes: Int { cutter.bytes + arena.capacity + entries.capacity * MemoryLayout<Entry>.stride }
  private var isOverfull: Bool {
    cutter.pieces.count &* MemoryLayout<EdgePiece>.stride &+ entries.count &* Self.bytesPerEntry > mostBytes
  }

  /// With its cover, and its instruction.
  private static var bytesPerEntry: Int { 64 }

  /// Plans the one strip of `target`. Gives up, and returns false, before that would take much more than `mostBytes`.
  func plan(_ list: StepList, on target: Target, mostBytes: Int) -> Bool {
    top = target.sheet.top + 8 * target.blocks.top
    self.mostBytes = mostBytes
    cutter.begin(stripAt: top, blocks: target.columns)
    actions.removeAll()
    entries.removeAll()
    lists.reset(to: (-1, 0), count: target.blocks.right)
    arena.reset()
    add(list, on: target, sight: makeSight(in: target.columns) { _ in .max })
    return !isOverfull
  }

  /// One number for each block of a range, found by the block's place in the strip.
  private func makeRow<Value: BitwiseCopyable>(in range: Range<Int>, _ value: (Int) -> Value) -> UnsafeMutablePointer<
    Value
  > {
    let row = arena.allocate(range.count, of: Value.self) - range.lowerBound
    for block in range { row[block] = value(block) }
    return row
  }

  private func makeSight(in range: Range<Int>, pixels: (Int) -> UInt64) -> Sight {
    Sight(pixels: makeRow(in: range, pixels), light: makeRow(in: range) { _ in 1 })
  }

  private func store(_ action: Instruction.Action) -> Int32 {
    actions.append(action)
    return Int32(truncatingIfNeeded: actions.count &- 1)
  }

  @inline(__always) private func enter(_ action: Int32, in block: Int, cover: Int32 = 0, innerCount: Int32 = 0) {
    entries.append(Entry(action: action, cover: cover, innerCount: innerCount, next: lists[block].first))
    lists[block] = (Int32(truncatingIfNeeded: entries.count &- 1), lists[block].count &+ 1)
  }

  private func add(_ list: StepList, on target: Target, sight: Sight) {
    list.forEach(in: target, reversed: true) { step, whole in
      guard let part = whole.narrowed(to: sight.pixels), !isOverfull else { return }
      switch step.pointee.operation {
      case .fill(let stencil, let shader): add(stencil, shader: shader, on: part, sight: sight)
      case .group(let group): add(group, on: part, sight: sight)
      case .space(let faces): add(faces, on: part, sight: sight)
      case .nothing: break
      case .box, .roundBox: preconditionFailure("exact mode prepares a box as an outline")
      }
    }
  }

  @inline(__always) private func cut(
    _ stencil: Stencil, on target: Target, sight: Sight, _ body: (_ block: Int, _ index: Int32, BlockCover) -> Void
  ) {
    switch stencil {
    case .everything:
      for block in target.columns where sight.pixels[block] != 0 { body(block, 0, BlockCover(whole: .max)) }
    case .outline(let outline):
      cutter.begin(shapeIn: target.columns, shown: sight.pixels, isEvenOdd: outline.pointee.isEvenOdd)
      cutter.add(outline)
      cutter.finishShape(body)
    case .glyphs: preconditionFailure("exact mode prepares glyphs as outlines")
    }
  }

  private func add(_ stencil: Stencil, shader: Shader, on target: Target, sight: Sight) {
    let action = store(Instruction.Action(shader))
    let clarity = 1 - shader.leastAlpha
    cut(stencil, on: target, sight: sight) { block, index, cover in
      enter(action, in: block, cover: index)
      if index == 0 { sight.light[block] *= clarity }
      if clarity <= 0 || sight.light[block] < BlockProgram.darkness { sight.pixels[block] &= ~cover.whole }
    }
  }

  private func add(_ group: UnsafePointer<Step.Group>, on target: Target, sight: Sight) {
    let range = target.columns
    let clips = makeRow(in: range) { _ in (index: Int32(0), whole: UInt64(0)) }
    let inner = makeSight(in: range) { _ in 0 }
    cut(group.pointee.clip, on: target, sight: sight) { block, index, cover in
      clips[block] = (index, cover.whole)
      inner.pixels[block] = sight.pixels[block] & (cover.whole | cover.cut)
    }
    let counts = makeRow(in: range) { lists[$0].count }
    if let mask = group.pointee.mask { add(mask: mask, on: target, sight: inner) }
    if let filter = group.pointee.filter.map({ store(.filter($0)) }) {
      for block in range where inner.pixels[block] != 0 { enter(filter, in: block) }
    }
    let mixingsBefore = mixings
    add(group.pointee.content, on: target, sight: inner)

    let mixing = group.pointee.mixing
    let action = store(.group(opacity: Float(group.pointee.opacity.clamped(0, 1)), mixing))
    let isPlain =
      mixings == mixingsBefore && mixing == nil && group.pointee.opacity >= 1 && group.pointee.mask == nil
      && group.pointee.filter == nil
    if mixing != nil { mixings += 1 }
    for block in range where sight.pixels[block] != 0 {
      let count = lists[block].count &- counts[block]
      guard count > 0 || mixing?.isBounded == false else { continue }
      if !isPlain || clips[block].index != 0 {
        enter(action, in: block, cover: clips[block].index, innerCount: count)
      }
      if isPlain { sight.pixels[block] &= inner.pixels[block] | ~clips[block].whole }
      // A blend mode can make much of what is faint.
      if mixing != nil { sight.light[block] = 1 }
    }
  }

  /// Hides the blocks that the mask leaves empty.
  private func add(mask: StepList, on target: Target, sight: Sight) {
    let counts = makeRow(in: target.columns) { lists[$0].count }
    add(mask, on: target, sight: makeSight(in: target.columns) { sight.pixels[$0] })
    let action = store(.mask)
    for block in target.columns {
      let count = lists[block].count &- counts[block]
      if count > 0 { enter(action, in: block, innerCount: count) } else { sight.pixels[block] = 0 }
    }
  }

  /// Which face is in front is settled shard by shard, so only what lies behind the whole space is hidden here.
  private func add(_ faces: UnsafeBufferPointer<PreparedFace>, on target: Target, sight: Sight) {
    let counts = makeRow(in: target.columns) { lists[$0].count }
    let covered = makeRow(in: target.columns) { _ in UInt64(0) }
    let mixingsBefore = mixings
    for face in faces.reversed() {
      guard let part = target.part(within: face.bounds, order: 0)?.narrowed(to: sight.pixels) else { continue }
      switch face.shape {
      case .plane(let plane, let edges, let picture):
        add(plane, edges: edges, picture: picture, on: part, sight: sight, covered: covered)
      case .mesh(let mesh, let batches, let bounds):
        for batch in batches.reversed() where batch.bottom > top && batch.top < top + 8 {
          for facet in (batch.first..<batch.end).reversed() where !isOverfull {
            guard let part = part.part(within: PixelBounds(bounds[Int(facet)]), order: 0) else { continue }
            add(facet, of: mesh, on: part, sight: sight, covered: covered)
          }
        }
      }
    }
    let action = store(.space)
    for block in target.columns where lists[block].count > counts[block] {
      enter(action, in: block, innerCount: lists[block].count &- counts[block])
      sight.pixels[block] &= ~covered[block]
      if mixings != mixingsBefore { sight.light[block] = 1 }
    }
  }

  private func add(
    _ plane: PlanePatch, edges: UnsafeBufferPointer<SIMD4<Double>>, picture: StepList, on target: Target, sight: Sight,
    covered: UnsafeMutablePointer<UInt64>
  ) {
    guard !isOverfull else { return }
    let outlines = makeRow(in: target.columns) { _ in (index: Int32(0), whole: UInt64(0)) }
    let inner = makeSight(in: target.columns) { _ in 0 }
    cutter.begin(shapeIn: target.columns, shown: sight.pixels, isEvenOdd: plane.isEvenOdd)
    for edge in edges { cutter.add(edge) }
    cutter.finishShape { block, index, cover in
      outlines[block] = (index, cover.whole)
      inner.pixels[block] = sight.pixels[block] & (cover.whole | cover.cut)
    }
    let counts = makeRow(in: target.columns) { lists[$0].count }
    let mixingsBefore = mixings
    add(picture, on: target, sight: inner)
    if plane.mixing != nil { mixings += 1 }
    let clearsAround = plane.mixing?.pointee.isBounded == false
    let action = store(.plane(perX: plane.depth.perX, perY: plane.depth.perY, origin: plane.depth.origin, plane.mixing))
    for block in target.columns where lists[block].count > counts[block] || (clearsAround && outlines[block] != (0, 0))
    {
      enter(action, in: block, cover: outlines[block].index, innerCount: lists[block].count &- counts[block])
      if mixings == mixingsBefore { covered[block] |= outlines[block].whole & ~inner.pixels[block] }
    }
  }

  private func add(
    _ facet: Int32, of mesh: UnsafePointer<TriangleMesh>, on target: Target, sight: Sight,
    covered: UnsafeMutablePointer<UInt64>
  ) {
    let corners = mesh.pointee.facets[Int(facet)]
    let a = mesh.pointee.points[Int(corners.0)].lowHalf
    let b = mesh.pointee.points[Int(corners.1)].lowHalf
    let c = mesh.pointee.points[Int(corners.2)].lowHalf
    cutter.begin(shapeIn: target.columns, shown: sight.pixels, isEvenOdd: false)
    cutter.add(SIMD4(lowHalf: a, highHalf: b))
    cutter.add(SIMD4(lowHalf: b, highHalf: c))
    cutter.add(SIMD4(lowHalf: c, highHalf: a))
    let action = store(.facet(mesh, facet))
    cutter.finishShape { block, index, cover in
      enter(action, in: block, cover: index)
      if mesh.pointee.material.isOpaque { covered[block] |= cover.whole }
    }
  }
}

extension Target {
  var columns: Range<Int> { Range(uncheckedBounds: (blocks.left, blocks.right)) }

  /// Without the blocks at both ends in which nothing shows. Nil if that is all of them.
  fileprivate func narrowed(to shown: UnsafePointer<UInt64>) -> Target? {
    var part = self
    while part.blocks.left < part.blocks.right, shown[part.blocks.left] == 0 { part.blocks.left &+= 1 }
    guard part.blocks.left < part.blocks.right else { return nil }
    while shown[part.blocks.right &- 1] == 0 { part.blocks.right &-= 1 }
    return part
  }
}

extension PixelBounds {
  fileprivate init(_ facet: FacetBounds) {
    self.init(left: Int32(facet.left), top: Int32(facet.top), right: Int32(facet.right), bottom: Int32(facet.bottom))
  }
}

extension Instruction.Action {
  fileprivate init(_ shader: Shader) {
    switch shader {
    case .fineColor(let color): self = .color(color.pointee)
    case .ramp(let ramp): self = .ramp(ramp)
    case .texture, .sky, .blur: self = .bitmap(shader, pixels: nil)
    case .color, .gradient, .sheet: preconditionFailure("exact mode prepares colours and gradients in floats")
    }
  }
}

extension Shader {
  /// An alpha that it has everywhere, at least.
  fileprivate var leastAlpha: Float {
    switch self {
    case .fineColor(let color): color.pointee.w
    case .ramp(let ramp): ramp.pointee.isOpaque ? 1 : 0
    case .texture(let texture), .sky(let texture):
      texture.pointee.sampler.isOpaque ? Float(texture.pointee.opacity) / 255 : 0
    case .color, .gradient, .blur, .sheet: 0
    }
  }
}
