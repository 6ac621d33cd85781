import LaminaKernelInterface

/// Gives each fragment of a tile its colour: once for all of its samples, and only if it shows.
struct TileShading {
  let tile: Tile
  let scratch: TileScratch

  /// `planes[primitive].w` is 0 until a triangle is prepared. Then it is the triangle's place among those that show,
  /// counted from 1, and negative if the triangle is thin.
  @inline(__always) private func gradients(of primitive: Int) -> UnsafeMutablePointer<SIMD16<Float>> {
    scratch.gradients + Attribute.gradientsPerTriangle &* (Int(scratch.planes[primitive].w.magnitude) &- 1)
  }

  @inline(never) func shade(count: Int) {
    let primitives = tile.primitives
    let fragments = scratch.fragments
    let indices = scratch.indices
    var waiting = 0
    var prepared: Float = 0
    var isMixed = false
    var lastMesh: UnsafePointer<TriangleMesh>?
    for index in span(0, count) {
      let primitive = Int(fragments[index].primitive)
      switch primitives[primitive] {
      case .plane(let patch):
        fragments[index].color = patch.pointee.pixels.unsafelyUnwrapped[Int(fragments[index].pixel)]
      case .triangle(let mesh, _):
        if scratch.planes[primitive].w == 0 {
          prepared += 1
          prepare(primitive, place: prepared)
          isMixed = isMixed || (lastMesh ?? mesh) != mesh
          lastMesh = mesh
        }
        indices[waiting] = Int32(truncatingIfNeeded: index)
        waiting &+= 1
      }
    }
    // One mesh at a time, since all lanes must share a material.
    var done = 0
    while done < waiting {
      let mesh = mesh(ofFragment: indices[done])
      var end = isMixed ? done : waiting
      for index in span(end, waiting) where self.mesh(ofFragment: indices[index]) == mesh {
        (indices[end], indices[index]) = (indices[index], indices[end])
        end &+= 1
      }
      shade(span(done, end), of: mesh.unsafelyUnwrapped)
      done = end
    }
  }

  @inline(__always) private func mesh(ofFragment index: Int32) -> UnsafePointer<TriangleMesh>? {
    guard case .triangle(let mesh, _) = tile.primitives[Int(scratch.fragments[Int(index)].primitive)] else {
      return nil
    }
    return mesh
  }

  @inline(__always) private func shade(_ range: Range<Int>, of mesh: UnsafePointer<TriangleMesh>) {
    let fragments = scratch.fragments
    let indices = scratch.indices
    let material = mesh.pointee.material
    withUnsafeTemporaryAllocation(of: Attributes.Site.self, capacity: 8) { buffer in
      let sites = buffer.baseAddress.unsafelyUnwrapped
      for start in stride(from: range.lowerBound, to: range.upperBound, by: 8) {
        @inline(__always) func fragment(_ lane: Int) -> UnsafeMutablePointer<Fragment> {
          fragments + Int(indices[min(start &+ lane, range.upperBound &- 1)])
        }
        for lane in 0..<8 {
          let (x, y) = position(of: fragment(lane).pointee)
          sites[lane] = Attributes.Site(
            gradients: gradients(of: Int(fragment(lane).pointee.primitive)), x: x, y: y)
        }
        let colors = material.shade(Attributes(sites: sites))
        for lane in 0..<8 { fragment(lane).pointee.color = colors[lane] }
      }
    }
  }

  /// The pixel's centre; but a thin triangle's attributes run wild outside it, so there, the centre of its samples.
  @inline(__always) private func position(of fragment: Fragment) -> (Float, Float) {
    let x = Float(Int(fragment.pixel) % Grid.tileWidth)
    let y = Float(Int(fragment.pixel) / Grid.tileWidth)
    guard scratch.planes[Int(fragment.primitive)].w < 0 else { return (x + 0.5, y + 0.5) }
    let (samples, count) = (SampleSet(bits: fragment.samples), Float(fragment.samples.nonzeroBitCount))
    return (
      x + samples.choose(SampleWalker.offsetsX, else: .zero).total / count,
      y + samples.choose(SampleWalker.offsetsY, else: .zero).total / count
    )
  }

  @inline(never) private func prepare(_ primitive: Int, place: Float) {
    guard case .triangle(let mesh, let facet) = tile.primitives[primitive] else { return }
    scratch.planes[primitive].w = mesh.pointee.isThin(facet) ? -place : place
    mesh.pointee.writeGradients(of: facet, x: tile.x, y: tile.y, to: gradients(of: primitive))
  }
}
