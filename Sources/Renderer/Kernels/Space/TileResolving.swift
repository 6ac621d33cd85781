import LaminaKernelInterface

extension KernelSet {
  package func resolve(_ tile: Tile, scratch: TileScratch) {
    let visibility = TileVisibility(of: tile, scratch: scratch)
    TileShading(tile: tile, scratch: scratch).shade(count: visibility.count)
    for pixel in 0..<Grid.tilePixels { scratch.pixels[pixel] = 0 }
    if visibility.count == visibility.opaqueCount {
      averageOpaque(scratch, count: visibility.count)
    } else {
      FragmentSorter(scratch: scratch, opaqueCount: visibility.opaqueCount).composite(count: visibility.count)
    }
  }

  package func resolveMixing(_ tile: Tile, scratch: TileScratch) {
    let visibility = TileVisibility(of: tile, scratch: scratch)
    TileShading(tile: tile, scratch: scratch).shade(count: visibility.count)
    FragmentSorter(scratch: scratch, opaqueCount: visibility.opaqueCount).mix(count: visibility.count, of: tile)
  }

  package func copyTile(from target: Target, to pixels: UnsafeMutablePointer<UInt32>) {
    target.forEachTileRow { store($0.pointee, at: pixels + $1) }
  }

  package func compositeTile(_ pixels: UnsafePointer<UInt32>, onto target: Target) {
    target.forEachTileRow { row, offset in
      let source = load(Pixels.self, at: pixels + offset)
      let isOpaque = (unsafeBitCast(source, to: Ints.self) >> 24 == -1).bits == 0xFF
      row.pointee = isOpaque ? source : Channels(source).over(row.pointee)
    }
  }

  package func mixTile(_ pixels: UnsafePointer<UInt32>, onto target: Target, by mixing: Mixing) {
    target.forEachTileRow { row, offset in
      let front = Colors(load(Pixels.self, at: pixels + offset))
      row.pointee = front.mixing(over: Colors(row.pointee), by: mixing).pixels
    }
  }
}

extension Target {
  /// Visits the rows of a tile's blocks, each with its offset in the tile's pixels.
  @inline(__always) fileprivate func forEachTileRow(_ body: (UnsafeMutablePointer<Pixels>, Int) -> Void) {
    forEachBlock { block in
      let start = (block.y & (Grid.tileHeight - 1)) &* Grid.tileWidth &+ block.x & (Grid.tileWidth - 1)
      for row in 0..<8 { body(block.rows + row, start &+ row &* Grid.tileWidth) }
    }
  }
}

/// Opaque fragments share no sample, so a pixel is their mean, weighed by their samples.
@inline(never) private func averageOpaque(_ scratch: TileScratch, count: Int) {
  var sum = UInt64(0)
  var previous = UInt16.max
  for index in span(0, count) {
    let fragment = scratch.fragments[index]
    let channels = (UInt64(fragment.color) | UInt64(fragment.color) << 24) & 0x00FF_00FF_00FF_00FF
    sum =
      (fragment.pixel == previous ? sum : 0x0008_0008_0008_0008)
      &+ channels &* UInt64(truncatingIfNeeded: fragment.samples.nonzeroBitCount)
    previous = fragment.pixel
    let mean = sum >> 4 & 0x00FF_00FF_00FF_00FF
    scratch.pixels[Int(fragment.pixel)] = UInt32(truncatingIfNeeded: mean | mean >> 24)
  }
}
