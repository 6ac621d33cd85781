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
  var (sum, previous) = (UInt64(0), UInt16.max)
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
      let (list, count) = (scratch.indices + start, Int(ends[pixel]) &- start)
      start = Int(ends[pixel])
      guard count > 0 else { continue }
      sortFromFront(list, count: count)
      let sum = compositeInOrder(list, count: count) ?? compositeCrossing(list, count: count)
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

  @inline(__always) private func sortFromFront(_ list: UnsafeMutablePointer<Int32>, count: Int) {
    for end in span(1, count) {
      let moving = list[end]
      let depth = depths(moving)[8]
      var place = end
      while place > 0, depths(list[place &- 1])[8] < depth {
        list[place] = list[place &- 1]
        place &-= 1
      }
      list[place] = moving
    }
  }

  /// Nil if the order does not hold at every sample.
  @inline(__always) private func compositeInOrder(_ list: UnsafePointer<Int32>, count: Int) -> SIMD4<Float>? {
    var (sum, light, farthest) = (SIMD4<Float>.zero, Samples(repeating: 1), Samples(repeating: .infinity))
    for place in span(0, count) {
      let (fragment, depth) = (scratch.fragments[Int(list[place])], depths(list[place]))
      let samples = SampleSet(bits: fragment.samples)
      guard (samples & (farthest < depth)).bits == 0 else { return nil }
      farthest = samples.choose(depth, else: farthest)
      sum += fragment.channels * samples.choose(light, else: .zero).total
      light = samples.choose(light * fragment.transparency, else: light)
    }
    return sum
  }

  @inline(never) private func compositeCrossing(_ list: UnsafePointer<Int32>, count: Int) -> SIMD4<Float> {
    var sum = SIMD4<Float>.zero
    for place in span(0, count) {
      let (fragment, depth) = (scratch.fragments[Int(list[place])], depths(list[place]))
      var light = SampleSet(bits: fragment.samples).choose(Samples(repeating: 1), else: .zero)
      for other in span(0, count) where other != place {
        let (rival, rivalDepth) = (scratch.fragments[Int(list[other])], depths(list[other]))
        let isNearer = list[other] > list[place] ? depth <= rivalDepth : depth < rivalDepth
        light = (isNearer & SampleSet(bits: rival.samples)).choose(light * rival.transparency, else: light)
      }
      sum += fragment.channels * light.total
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
