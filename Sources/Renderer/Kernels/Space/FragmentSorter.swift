import LaminaKernelInterface

/// Sorts the fragments of each pixel of a tile by depth, and puts them on each other sample by sample.
struct FragmentSorter {
  let scratch: TileScratch
  let opaqueCount: Int

  /// What lies behind so little would add less than a tenth of a level.
  @inline(__always) private static var leastLight: Float { 0.0004 }

  /// Weighs each fragment by how much of it shows through those in front.
  @inline(never) func composite(count: Int) {
    paintPixels(count: count) { _, list, count, corner in
      compositeInOrder(list, count: count) ?? compositeCrossing(list, count: count, corner: corner)
    }
  }

  /// Goes from the back, since a blend mode needs all that lies behind it.
  @inline(never) func mix(count: Int, of tile: Tile) {
    paintPixels(count: count) { pixel, list, count, corner in
      let back = Colors(Pixels(repeating: scratch.pixels[pixel]))
      if compositeInOrder(list, count: count) != nil { return mix(list, count: count, of: tile, over: back, in: .max) }
      var sum = SIMD4<Float>.zero
      for sample in 0..<16 {
        sortFromFront(list, count: count, at: corner + Self.offset(of: sample), isNearlySorted: true)
        sum += mix(list, count: count, of: tile, over: back, in: 1 &<< UInt16(truncatingIfNeeded: sample))
      }
      return sum
    }
  }

  /// `sum` gets the fragments of a pixel that has some, from the front, and gives the sum of its samples.
  @inline(__always) private func paintPixels(
    count: Int,
    sum: (_ pixel: Int, _ list: UnsafeMutablePointer<Int32>, _ count: Int, _ corner: SIMD2<Float>) -> SIMD4<Float>
  ) {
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
      let sum = sum(pixel, list, count, corner)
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
    let count = dropHidden(list, count: count)
    var sum = SIMD4<Float>.zero
    for sample in 0..<16 {
      sortFromFront(list, count: count, at: corner + Self.offset(of: sample), isNearlySorted: true)
      var light = Float(1)
      var place = 0
      while place < count, light > Self.leastLight {
        let fragment = scratch.fragments[Int(list[place])]
        place &+= 1
        guard Int(fragment.samples) &>> sample & 1 == 1 else { continue }
        sum += fragment.channels * light
        light *= fragment.transparency
      }
    }
    return sum
  }

  /// Leaves out the fragments that no light reaches at any sample, since sorting those again for each would take time
  /// that grows with their square. Returns how many are left.
  @inline(__always) private func dropHidden(_ list: UnsafeMutablePointer<Int32>, count: Int) -> Int {
    var light = Samples(repeating: 1)
    var farthest = Samples(repeating: .infinity)
    var kept = 0
    while kept < count, (Samples(repeating: Self.leastLight) < light).bits != 0 {
      let fragment = scratch.fragments[Int(list[kept])]
      let depth = depths(list[kept])
      let samples = SampleSet(bits: fragment.samples)
      farthest = (samples & (depth < farthest)).choose(depth, else: farthest)
      light = samples.choose(light * fragment.transparency, else: light)
      kept &+= 1
    }
    for place in span(kept, count) {
      list[kept] = list[place]
      kept &+= (depths(list[place]) < farthest).bits == .max ? 0 : 1
    }
    return kept
  }

  /// The sum of some samples, at all of which the list is in order.
  @inline(never) private func mix(
    _ list: UnsafePointer<Int32>, count: Int, of tile: Tile, over back: Colors, in samples: UInt16
  ) -> SIMD4<Float> {
    var sum = SIMD4<Float>.zero
    for half in 0..<2 {
      let shift = UInt16(truncatingIfNeeded: 8 &* half)
      let wanted = UInt8(truncatingIfNeeded: samples &>> shift)
      guard wanted != 0 else { continue }
      var colors = back
      for place in span(0, count).reversed() {
        let fragment = scratch.fragments[Int(list[place])]
        let front = Colors(Pixels(repeating: fragment.color))
        let mixing = tile.primitives[Int(fragment.primitive)].mixing
        let mixed = mixing.map { front.mixing(over: colors, by: $0.pointee) } ?? front.over(colors, opacity: .one)
        let covered = Lanes(bits: UInt8(truncatingIfNeeded: fragment.samples &>> shift))
        colors = mixed.zipAll(colors) { covered.choose($0, else: $1) }
      }
      let counted = colors.mapAll { Lanes(bits: wanted).choose($0, else: .zero) }
      sum += SIMD4(counted.red.total, counted.green.total, counted.blue.total, counted.alpha.total) * 255
    }
    return sum
  }

  @inline(__always) private static func offset(of sample: Int) -> SIMD2<Float> {
    SIMD2(SampleWalker.offsetsX[sample], SampleWalker.offsetsY[sample])
  }
}

extension Fragment {
  @inline(__always) fileprivate var channels: SIMD4<Float> {
    SIMD4(Float(color & 0xFF), Float(color >> 8 & 0xFF), Float(color >> 16 & 0xFF), Float(color >> 24))
  }

  @inline(__always) fileprivate var transparency: Float { Float(255 &- color >> 24) / 255 }
}
