import LaminaKernelInterface

/// Gives each fragment of a tile its colour: once for all of its samples, and only if it shows.
struct TileShading {
  let tile: Tile
  let scratch: TileScratch

  /// What `planes[primitive].w` says of a triangle.
  private enum State {
    @inline(__always) static var unprepared: Float { 0 }
    @inline(__always) static var wide: Float { 1 }
    @inline(__always) static var thin: Float { 2 }
  }

  @inline(never) func shade(count: Int) {
    var waiting = 0
    for index in span(0, count) {
      let fragment = scratch.fragments[index]
      if case .plane(let patch) = tile.primitives[Int(fragment.primitive)] {
        scratch.fragments[index].color = patch.pointee.pixels.unsafelyUnwrapped[Int(fragment.pixel)]
      } else {
        scratch.indices[waiting] = Int32(truncatingIfNeeded: index)
        waiting &+= 1
      }
    }
    // One mesh at a time, since all lanes must share a material.
    var done = 0
    while done < waiting {
      let mesh = mesh(ofFragment: scratch.indices[done])
      var end = done
      for index in span(done, waiting) where self.mesh(ofFragment: scratch.indices[index]) == mesh {
        (scratch.indices[end], scratch.indices[index]) = (scratch.indices[index], scratch.indices[end])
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
    for index in range {
      let primitive = Int(scratch.fragments[Int(scratch.indices[index])].primitive)
      if scratch.planes[primitive].w == State.unprepared { prepare(primitive) }
    }
    withUnsafeTemporaryAllocation(of: Int.self, capacity: 8) { primitives in
      for start in stride(from: range.lowerBound, to: range.upperBound, by: 8) {
        @inline(__always) func fragment(_ lane: Int) -> UnsafeMutablePointer<Fragment> {
          scratch.fragments + Int(scratch.indices[min(start &+ lane, range.upperBound &- 1)])
        }
        var (x, y) = (Floats.zero, Floats.zero)
        for lane in 0..<8 {
          primitives[lane] = Int(fragment(lane).pointee.primitive)
          (x[lane], y[lane]) = position(of: fragment(lane).pointee)
        }
        let attributes = Attributes(
          gradients: scratch.gradients, primitives: primitives.baseAddress.unsafelyUnwrapped, x: x, y: y)
        let colors = mesh.pointee.material.shade(attributes)
        for lane in 0..<8 { fragment(lane).pointee.color = colors[lane] }
      }
    }
  }

  /// The pixel's centre; but a thin triangle's attributes run wild outside it, so there, the centre of its samples.
  @inline(__always) private func position(of fragment: Fragment) -> (Float, Float) {
    let (x, y) = (Float(Int(fragment.pixel) % Grid.tileWidth), Float(Int(fragment.pixel) / Grid.tileWidth))
    guard scratch.planes[Int(fragment.primitive)].w == State.thin else { return (x + 0.5, y + 0.5) }
    let (samples, count) = (SampleSet(bits: fragment.samples), Float(fragment.samples.nonzeroBitCount))
    return (
      x + samples.choose(SampleWalker.offsetsX, else: .zero).total / count,
      y + samples.choose(SampleWalker.offsetsY, else: .zero).total / count
    )
  }

  /// Attributes divided by w are linear on screen.
  @inline(never) private func prepare(_ primitive: Int) {
    guard case .triangle(let mesh, let facet) = tile.primitives[primitive] else { return }
    let (a, b, c) = mesh.pointee.corners(of: facet)
    let (first, second, third) = (b.lowHalf - a.lowHalf, c.lowHalf - a.lowHalf, c.lowHalf - b.lowHalf)
    let area = first.x * second.y - first.y * second.x
    let longest = max((first * first).sum(), (second * second).sum(), (third * third).sum())
    scratch.planes[primitive].w = area * area < longest ? State.thin : State.wide

    let (corners, attributes) = (mesh.pointee.facets[Int(facet)], mesh.pointee.attributes)
    let base = attributes[Int(corners.0)]
    let (toB, toC) = (attributes[Int(corners.1)] - base, attributes[Int(corners.2)] - base)
    let (ratioB, ratioC) = (a.w / b.w, a.w / c.w)
    /// The attributes' change over a step on screen, from the change in the weights of b and c.
    @inline(__always) func change(x: Double, y: Double) -> Samples {
      let (weightB, weightC) = ((x * second.y - y * second.x) / area, (y * first.x - x * first.y) / area)
      let divisor = weightB * (ratioB - 1) + weightC * (ratioC - 1)
      return base * Float(divisor) + toB * Float(weightB * ratioB) + toC * Float(weightC * ratioC)
    }
    let gradients = scratch.gradients + primitive &* 3
    gradients[0] = base + change(x: Double(tile.x) - a.x, y: Double(tile.y) - a.y)
    gradients[1] = change(x: 1, y: 0)
    gradients[2] = change(x: 0, y: 1)
  }
}

/// The vertex attributes at 8 fragments, in true perspective.
struct Attributes {
  private let gradients: UnsafePointer<Samples>
  private let primitives: UnsafePointer<Int>
  private let x, y: Floats
  private var scale = Floats.one

  @inline(__always) init(gradients: UnsafePointer<Samples>, primitives: UnsafePointer<Int>, x: Floats, y: Floats) {
    (self.gradients, self.primitives, self.x, self.y) = (gradients, primitives, x, y)
    scale = 1 / self[Attribute.one]
  }

  @inline(__always) subscript(attribute: Int) -> Floats {
    @inline(__always) func term(_ term: Int) -> Floats {
      let first = UnsafeRawPointer(gradients + term).assumingMemoryBound(to: Float.self) + attribute
      return Floats(lanes: { first[primitives[$0] &* 48] })
    }
    return (term(0) + term(1) * x + term(2) * y) * scale
  }

  @inline(__always) func vector(_ attribute: Int) -> Vectors3 {
    Vectors3(x: self[attribute], y: self[attribute &+ 1], z: self[attribute &+ 2])
  }

  /// The same triangles a short step away, for measuring footprints.
  @inline(__always) func moved(x dx: Float, y dy: Float) -> Attributes {
    Attributes(gradients: gradients, primitives: primitives, x: x + dx, y: y + dy)
  }
}
