import LaminaKernelInterface
import LaminaSupport

extension BandPainter {
  /// Draws the part of a 3D space that lies in one band.
  @inline(never) func draw(_ faces: UnsafeBufferPointer<PreparedFace>, on target: Target) {
    // A mirror's picture holds another space, so each level needs a binner of its own.
    let binner = workspace.spareBinners.popLast() ?? TileBinner()
    defer { workspace.spareBinners.append(binner) }
    guard workspace.failure == nil else { return }
    guard binner.bin(faces, on: target, mostBytes: limits.work) else {
      workspace.failure = limits.refusal(.work, "too many faces of a 3D space lie over the same pixels")
      return
    }
    for run in binner.patchRuns.indices { drawPicture(binner.patchRuns[run], binner: binner, on: target) }
    for index in binner.tiles.indices {
      guard let part = binner.tiles[index].target, binner.tiles[index].kind != .done, mayGoOn else { continue }
      if binner.tiles[index].kind == .stacked {
        stack(binner.primitives(ofTile: index), on: part)
      } else {
        sample(tile: index, of: binner, on: part)
      }
    }
  }

  private func stack(_ planes: UnsafeBufferPointer<SpacePrimitive>, on target: Target) {
    for case .plane(let patch) in planes {
      let pixels = patch.pointee.pixels.unsafelyUnwrapped
      if let mixing = patch.pointee.mixing {
        kernels.mixTile(pixels, onto: target, by: mixing.pointee)
      } else {
        kernels.compositeTile(pixels, onto: target)
      }
    }
  }

  private func sample(tile index: Int, of binner: TileBinner, on target: Target) {
    let corner = binner.corner(ofTile: index)
    let tile = Tile(x: corner.x, y: corner.y, primitives: binner.primitives(ofTile: index))
    let scratch = workspace.tiles.scratch(
      primitives: tile.primitives.count, translucentFragments: binner.tiles[index].translucentArea)
    if binner.tiles[index].mixes {
      kernels.copyTile(from: target, to: scratch.pixels)
      kernels.resolveMixing(tile, scratch: scratch)
      kernels.mixTile(scratch.pixels, onto: target, by: Mixing(.copy))
    } else {
      kernels.resolve(tile, scratch: scratch)
      kernels.compositeTile(scratch.pixels, onto: target)
    }
  }

  /// Draws a plane's picture once for all the tiles that it shows in, and hands each tile its pixels.
  private func drawPicture(_ run: TileBinner.PatchRun, binner: TileBinner, on target: Target) {
    let shown = (run.first..<run.end).lazy.map { binner.patches[$0] }.filter { $0.patch.pointee.pixels != nil }
    guard !shown.isEmpty, let area = target.part(within: run.bounds.alignedToTiles, order: 0) else { return }
    workspace.withSheet(top: target.sheet.top) { sheet in
      let canvas = Target(sheet: sheet, blocks: area.blocks, order: 0)
      canvas.hideBlocks()
      for entry in shown { canvas.showBlocks(visibleIn: binner.tiles[entry.tile].target.unsafelyUnwrapped) }
      draw(run.picture, on: canvas)
      for entry in shown {
        let part = binner.tiles[entry.tile].target.unsafelyUnwrapped
        if binner.tiles[entry.tile].kind == .done {
          kernels.fill(.everything, with: .sheet(sheet.rows, opacity: 255), on: part, scratch: scratch)
        } else {
          kernels.copyTile(
            from: Target(sheet: sheet, blocks: part.blocks, order: .max),
            to: entry.patch.pointee.pixels.unsafelyUnwrapped)
        }
      }
    }
  }
}

extension PixelBounds {
  fileprivate var alignedToTiles: PixelBounds {
    let x = Int32(Grid.tileWidth - 1)
    let y = Int32(Grid.tileHeight - 1)
    return PixelBounds(left: left & ~x, top: top & ~y, right: (right + x) & ~x, bottom: (bottom + y) & ~y)
  }
}
