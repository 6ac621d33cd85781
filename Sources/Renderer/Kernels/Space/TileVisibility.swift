import LaminaKernelInterface

/// Finds which samples of each pixel in a tile each primitive shows in.
struct TileVisibility {
  private let tile: Tile
  private let scratch: TileScratch
  private let walker: SampleWalker
  /// The opaque fragments come first, in the order of their pixels; then the translucent ones, in tree order.
  private(set) var opaqueCount: Int = 0
  private(set) var count: Int = 0

  @inline(never) init(of tile: Tile, scratch: TileScratch) {
    self.tile = tile
    self.scratch = scratch
    walker = SampleWalker(origin: SIMD2(Double(tile.x), Double(tile.y)))
    for pixel in 0..<Grid.tilePixels {
      scratch.nearest[pixel] = Samples(repeating: -.infinity)
      scratch.winners[pixel] = SampleInts(repeating: -1)
    }
    var hasTranslucent = false
    for index in span(0, tile.primitives.count) {
      if tile.primitives[index].isOpaque { drawOpaque(index) } else { hasTranslucent = true }
    }
    listOwners()
    guard hasTranslucent else { return }
    for index in span(0, tile.primitives.count) where !tile.primitives[index].isOpaque { listTranslucent(index) }
  }

  @inline(__always) private func drawOpaque(_ index: Int) {
    let depths = scratch.nearest
    let owners = scratch.winners
    let owner = SampleInts(repeating: Int32(truncatingIfNeeded: index))
    walk(index) { pixel, covered, depth in
      // On a tie the later primitive wins, so coplanar layers keep their order.
      let wins = covered & (depths[pixel] <= depth)
      depths[pixel] = wins.choose(depth, else: depths[pixel])
      owners[pixel] = wins.choose(owner, else: owners[pixel])
    }
  }

  @inline(__always) private mutating func listOwners() {
    var count = 0
    for pixel in 0..<Grid.tilePixels {
      let lanes = UnsafeRawPointer(scratch.owners + pixel)
      var remaining = UInt32(0xFFFF)
      repeat {
        let owner = load(Int32.self, at: lanes + remaining.trailingZeroBitCount &* 4)
        let samples = scratch.winners[pixel].test { $0 == owner }.bits
        scratch.fragments[count] = Fragment(
          primitive: owner, pixel: UInt16(truncatingIfNeeded: pixel), samples: samples)
        count &+= owner >= 0 ? 1 : 0
        remaining &= ~UInt32(samples)
      } while remaining != 0
    }
    opaqueCount = count
    self.count = count
  }

  @inline(never) private mutating func listTranslucent(_ index: Int) {
    let scratch = scratch
    let primitive = Int32(truncatingIfNeeded: index)
    var count = count
    walk(index) { pixel, covered, depth in
      var samples = (covered & (scratch.nearest[pixel] <= depth)).bits
      var tied = samples & (depth <= scratch.nearest[pixel]).bits
      while tied != 0 {
        let sample = tied.trailingZeroBitCount & 15
        tied &= tied &- 1
        if scratch.owners[pixel][sample] > primitive { samples &= ~(1 &<< UInt16(truncatingIfNeeded: sample)) }
      }
      guard samples != 0 else { return }
      scratch.fragments[count] = Fragment(
        primitive: primitive, pixel: UInt16(truncatingIfNeeded: pixel), samples: samples)
      count &+= 1
    }
    self.count = count
  }

  @inline(__always) private func walk(_ index: Int, _ plot: (_ pixel: Int, SampleSet, _ depth: Samples) -> Void) {
    switch tile.primitives[index] {
    case .plane(let patch):
      let depth = patch.pointee.depth
      let origin = depth.origin + depth.perX * walker.origin.x + depth.perY * walker.origin.y
      let plane = keepPlane(index, perX: depth.perX, perY: depth.perY, origin: origin)
      walker.walk(plane: patch.pointee) { plot($1 &* Grid.tileWidth &+ $0, $2, plane.depths(x: $0, y: $1)) }
    case .triangle(let mesh, let facet):
      let (perX, perY, origin) = mesh.pointee.depth(of: facet, x: walker.origin.x, y: walker.origin.y)
      let plane = keepPlane(index, perX: perX, perY: perY, origin: origin)
      walker.walk(triangle: mesh.pointee.corners(of: facet)) {
        plot($1 &* Grid.tileWidth &+ $0, $2, plane.depths(x: $0, y: $1))
      }
    }
  }

  @inline(__always) private func keepPlane(_ index: Int, perX: Double, perY: Double, origin: Double) -> DepthPlane {
    scratch.planes[index] = SIMD4(Float(perX), Float(perY), Float(origin), 0)
    return DepthPlane(scratch.planes[index])
  }
}

extension TileScratch {
  @inline(__always) fileprivate var nearest: UnsafeMutablePointer<Samples> {
    UnsafeMutableRawPointer(depths).assumingMemoryBound(to: Samples.self)
  }
  @inline(__always) fileprivate var winners: UnsafeMutablePointer<SampleInts> {
    UnsafeMutableRawPointer(owners).assumingMemoryBound(to: SampleInts.self)
  }
}

struct DepthPlane {
  private let perX, perY: Float
  private let firstPixel: Samples

  @inline(__always) init(_ plane: SIMD4<Float>) {
    perX = plane.x
    perY = plane.y
    firstPixel = SampleWalker.offsetsX * perX + SampleWalker.offsetsY * perY + plane.z
  }

  @inline(__always) func depths(x: Int, y: Int) -> Samples { firstPixel + (Float(x) * perX + Float(y) * perY) }
}

extension SpacePrimitive {
  @inline(__always) var isOpaque: Bool {
    switch self {
    case .plane(let patch): patch.pointee.isOpaque
    case .triangle(let mesh, _): mesh.pointee.material.isOpaque
    }
  }
}
