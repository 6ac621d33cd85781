import LaminaKernelInterface
import LaminaSupport

/// Draws steps into one band, which stays in the cache through all of them.
struct BandPainter {
  let workspace: Workspace
  let kernels: any Kernels
  let scratch: CoverageScratch
  let limits: Limits
  /// Nil if nothing can stop the job.
  private let job: Job?

  init(workspace: Workspace, settings: RasterSettings, job: Job) {
    self.workspace = workspace
    self.job = job.mayStop ? job : nil
    kernels = settings.kernels
    limits = settings.limits
    scratch = workspace.coverage.unsafelyUnwrapped
  }

  func withBand(top: Int, columns: Range<Int>, height: Int, _ body: (Target) -> Void) throws {
    assert(top.isMultiple(of: Grid.bandHeight) && columns.lowerBound.isMultiple(of: Grid.tileWidth))
    workspace.withSheet(top: top) { sheet in
      sheet.hiddenUntil.update(repeating: 0, count: sheet.blocksWide * Grid.stripsPerBand)
      let right = columns.upperBound.dividedRoundingUp(by: 8)
      let blocks = Blocks(left: columns.lowerBound / 8, top: 0, right: right, bottom: height.dividedRoundingUp(by: 8))
      body(Target(sheet: sheet, blocks: blocks, order: 0))
    }
    if let failure = workspace.failure.take() { throw failure }
  }

  /// One band can take long, so this is asked at every step.
  @inline(__always) var mayGoOn: Bool { job == nil || checkJob() }

  @inline(never) private func checkJob() -> Bool {
    do {
      try job?.check()
    } catch {
      workspace.failure = error
    }
    return workspace.failure == nil
  }

  @inline(never) func drawExactly(_ list: StepList, on band: Target, background: Color) {
    let painter = workspace.exact ?? ExactPainter()
    workspace.exact = painter
    do {
      try painter.draw(list, on: band, background: background, with: self)
    } catch {
      workspace.failure = error
    }
  }

  /// Clears the target and draws on it. A pass from the front first finds which blocks opaque steps will cover.
  func draw(_ list: StepList, on target: Target, background: UInt32 = 0) {
    if list.hasOccluders {
      list.forEach(in: target, reversed: true) { step, part in
        guard step.pointee.occludes, mayGoOn else { return }
        switch step.pointee.operation {
        case .fill(let stencil, _) where part.isVisible: kernels.occlude(stencil, on: part, scratch: scratch)
        case .box(let sides, _): part.occlude(within: sides)
        case .roundBox(let box, _): part.occlude(within: box.inside)
        case .fill, .nothing, .group, .space: break
        }
      }
    }
    kernels.clear(target, to: background)
    list.forEach(in: target) { step, part in
      guard part.isVisible, mayGoOn else { return }
      switch step.pointee.operation {
      case .nothing: break
      case .fill(let stencil, let shader): kernels.fill(stencil, with: shader, on: part, scratch: scratch)
      case .box(let sides, let color): kernels.fill(sides, with: color, on: part)
      case .roundBox(let box, let color): kernels.fill(box, with: color, on: part)
      case .group(let group): draw(group.pointee, on: part)
      case .space(let faces): draw(faces, on: part)
      }
    }
  }

  @inline(never) private func draw(_ group: Step.Group, on target: Target) {
    withSheet(for: target) { content in
      draw(group.content, on: content)
      // From here on, what the content's own occluders hid counts again.
      content.showBlocks(visibleIn: target)
      if let filter = group.filter { kernels.filter(content, with: filter) }
      if let steps = group.mask {
        withSheet(for: target) { mask in
          draw(steps, on: mask)
          kernels.mask(content, by: mask.sheet)
        }
      }
      if let mixing = group.mixing {
        kernels.mix(content.sheet, onto: target, by: mixing, opacity: group.opacity.byte)
      } else {
        kernels.fill(
          group.clip, with: .sheet(content.sheet.rows, opacity: group.opacity.byte), on: target, scratch: scratch)
      }
    }
  }

  /// Lends a sheet on which the same blocks show as on `target`.
  private func withSheet(for target: Target, _ body: (Target) -> Void) {
    workspace.withSheet(top: target.sheet.top) { sheet in
      let inner = Target(sheet: sheet, blocks: target.blocks, order: 0)
      inner.showBlocks(visibleIn: target)
      body(inner)
    }
  }
}

extension Target {
  /// Within the blocks of `outer`, shows those that it shows and hides the others.
  func showBlocks(visibleIn outer: Target) {
    outer.forEachBlockIndex { sheet.hiddenUntil[$0] = outer.sheet.hiddenUntil[$0] <= outer.order ? 0 : .max }
  }

  /// Hides the blocks that lie wholly inside a box from everything before this order.
  @inline(__always) fileprivate func occlude(within box: Sides) {
    func block(after side: Float) -> Int { (Int(side) &+ (Float(Int(side)) < side ? 8 : 7)) >> 3 }
    var inside = self
    inside.blocks = Blocks(
      left: max(blocks.left, block(after: box.left)), top: max(blocks.top, block(after: box.top) &- sheet.top >> 3),
      right: min(blocks.right, Int(box.right) >> 3), bottom: min(blocks.bottom, (Int(box.bottom) &- sheet.top) >> 3))
    guard inside.blocks.left < inside.blocks.right, inside.blocks.top < inside.blocks.bottom else { return }
    inside.forEachBlockIndex { sheet.hiddenUntil[$0] = max(sheet.hiddenUntil[$0], order) }
  }

  func hideBlocks() { forEachBlockIndex { sheet.hiddenUntil[$0] = .max } }

  @inline(__always) private func forEachBlockIndex(_ body: (Int) -> Void) {
    for strip in blocks.top..<blocks.bottom {
      for x in blocks.left..<blocks.right { body(strip &* sheet.blocksWide &+ x) }
    }
  }
}
