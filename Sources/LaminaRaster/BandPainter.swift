import LaminaKernelInterface

/// Draws steps into one band, which stays in the cache through all of them.
struct BandPainter {
  let workspace: Workspace
  let kernels: any Kernels
  let scratch: CoverageScratch

  init(workspace: Workspace, kernels: any Kernels) {
    (self.workspace, self.kernels, scratch) = (workspace, kernels, workspace.coverage.unsafelyUnwrapped)
  }

  func withBand(top: Int, width: Int, height: Int, _ body: (Target) -> Void) {
    workspace.withSheet(top: top) { sheet in
      sheet.hiddenUntil.update(repeating: 0, count: sheet.blocksWide * Grid.stripsPerBand)
      body(
        Target(
          sheet: sheet, blocks: Blocks(left: 0, top: 0, right: (width + 7) / 8, bottom: (height + 7) / 8), order: 0))
    }
  }

  /// Clears the target and draws on it. A pass from the front first finds which blocks opaque steps will cover.
  func draw(_ list: StepList, on target: Target, background: UInt32 = 0) {
    if list.hasOccluders {
      list.forEach(in: target, reversed: true) { step, part in
        guard step.pointee.occludes, case .fill(let outline, _) = step.pointee.operation, part.isVisible else { return }
        kernels.occlude(outline, on: part, scratch: scratch)
      }
    }
    kernels.clear(target, to: background)
    list.forEach(in: target) { step, part in
      guard part.isVisible else { return }
      switch step.pointee.operation {
      case .nothing: break
      case .fill(let outline, let shader): kernels.fill(outline, with: shader, on: part, scratch: scratch)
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
      if group.blend == .normal {
        kernels.fill(group.clip, with: .sheet(content.sheet.rows, opacity: group.opacity), on: target, scratch: scratch)
      } else {
        kernels.blend(content.sheet, onto: target, mode: group.blend, opacity: group.opacity)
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

  func hideBlocks() { forEachBlockIndex { sheet.hiddenUntil[$0] = .max } }

  @inline(__always) private func forEachBlockIndex(_ body: (Int) -> Void) {
    for strip in blocks.top..<blocks.bottom {
      for x in blocks.left..<blocks.right { body(strip &* sheet.blocksWide &+ x) }
    }
  }
}
