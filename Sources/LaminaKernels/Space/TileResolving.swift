import LaminaKernelInterface

extension KernelSet {
  package func resolve(_ tile: Tile, scratch: TileScratch) {
    let visibility = TileVisibility(of: tile, scratch: scratch)
    TileShading(tile: tile, scratch: scratch).shade(count: visibility.count)
    for pixel in 0..<Grid.tilePixels { scratch.pixels[pixel] = 0 }
    if visibility.count == visibility.opaqueCount {
      averageOpaque(scratch, count: visibility.count)
    } else {
      TranslucentResolver(scratch: scratch, opaqueCount: visibility.opaqueCount).resolve(count: visibility.count)
    }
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

/// Weighs each fragment by how much of it shows through those in front, sample by sample.
private struct TranslucentResolver {
  let scratch: TileScratch
  let opaqueCount: Int

  @inline(never) func resolve(count: Int) {
    // A counting sort by pixel. The owners have been listed, so their memory is free for the counts.
    let ends = UnsafeMutableRawPointer(scratch.owners).assumingMemoryBound(to: Int32.self)
    for pixel in 0...Grid.tilePixels { ends[pixel] = 0 }
    for index in span(0, count) { ends[Int(scratch.fragments[index].pixel) &+ 1] &+= 1 }
    for pixel in 0..<Grid.tilePixels { ends[pixel &+ 1] &+= ends[pixel] }
    for index in span(0, count).reversed() {
      let pixel = Int(scratch.fragments[index].pixel)
      scratch.indices[Int(ends[pixel])] = Int32(truncatingIfNeeded: index)
      ends[pixel] &+= 1
    }
    var start = 0
    for pixel in 0..<Grid.tilePixels {
      let list = scratch.indices + start
      let count = Int(ends[pixel]) &- start
      start = Int(ends[pixel])
      guard count > 0 else { continue }
      let corner = SIMD2(Float(pixel % Grid.tileWidth), Float(pixel / Grid.tileWidth))
      sortFromFront(list, count: count, at: corner + 0.5, isNearlySorted: false)
      let sum = compositeInOrder(list, count: count) ?? compositeCrossing(list, count: count, corner: corner)
      let bytes = (Floats(lowHalf: sum, highHalf: sum) * Float(1.0 / 16) + 0.5).atMost(255).truncated
      scratch.pixels[pixel] = UInt32(truncatingIfNeeded: bytes[0] | bytes[1] << 8 | bytes[2] << 16 | bytes[3] << 24)
    }
  }

  /// Every translucent fragment has passed the depth test, so the opaque ones count as farthest.
  @inline(__always) private func depths(_ index: Int32) -> Samples {
    guard index >= opaqueCount else { return Samples(repeating: -.infinity) }
    let fragment = scratch.fragments[Int(index)]
    return DepthPlane(scratch.planes[Int(fragment.primitive)])
      .depths(x: Int(fragment.pixel) % Grid.tileWidth, y: Int(fragment.pixel) / Grid.tileWidth)
  }

  /// Shell's sort by the depth at a point of the tile. Of two fragments at one depth, the later is in front.
  @inline(__always) private func sortFromFront(
    _ list: UnsafeMutablePointer<Int32>, count: Int, at point: SIMD2<Float>, isNearlySorted: Bool
  ) {
    @inline(__always) func depth(_ index: Int32) -> Float {
      let plane = scratch.planes[Int(scratch.fragments[Int(index)].primitive)]
      return index < opaqueCount ? -.infinity : plane.z + point.x * plane.x + point.y * plane.y
    }
    var gap = count
    while gap > 1 {
      gap = gap < 12 || isNearlySorted ? 1 : gap / 3 | 1
      for end in span(gap, count) {
        let moving = list[end]
        let own = depth(list[end])
        var place = end
        while place >= gap, case let other = list[place &- gap],
          depth(other) < own || (depth(other) == own && other < moving)
        {
          list[place] = other
          place &-= gap
        }
        list[place] = moving
      }
    }
  }

  /// Nil if the order does not hold at every sample.
  @inline(__always) private func compositeInOrder(_ list: UnsafePointer<Int32>, count: Int) -> SIMD4<Float>? {
    var sum = SIMD4<Float>.zero
    var light = Samples(repeating: 1)
    var farthest = Samples(repeating: .infinity)
    for place in span(0, count) {
      let fragment = scratch.fragments[Int(list[place])]
      let depth = depths(list[place])
      let samples = SampleSet(bits: fragment.samples)
      guard (samples & (farthest < depth)).bits == 0 else { return nil }
      farthest = samples.choose(depth, else: farthest)
      sum += fragment.channels * samples.choose(light, else: .zero).total
      light = samples.choose(light * fragment.transparency, else: light)
    }
    return sum
  }

  @inline(never) private func compositeCrossing(_ list: UnsafeMutablePointer<Int32>, count: Int, corner: SIMD2<Float>)
    -> SIMD4<Float>
  {
    var sum = SIMD4<Float>.zero
    for sample in 0..<16 {
      let offset = SIMD2(SampleWalker.offsetsX[sample], SampleWalker.offsetsY[sample])
      sortFromFront(list, count: count, at: corner + offset, isNearlySorted: true)
      var light = Float(1)
      var place = 0
      // What is left would add less than a tenth of a level.
      while place < count, light > 0.0004 {
        let fragment = scratch.fragments[Int(list[place])]
        place &+= 1
        guard Int(fragment.samples) &>> sample & 1 == 1 else { continue }
        sum += fragment.channels * light
        light *= fragment.transparency
      }
    }
    return sum
  }
}

extension Fragment {
  @inline(__always) fileprivate var channels: SIMD4<Float> {
    SIMD4(Float(color & 0xFF), Float(color >> 8 & 0xFF), Float(color >> 16 & 0xFF), Float(color >> 24))
  }

  @inline(__always) fileprivate var transparency: Float { Float(255 &- color >> 24) / 255 }
}
