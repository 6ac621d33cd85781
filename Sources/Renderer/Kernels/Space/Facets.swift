import LaminaKernelInterface

extension TriangleMesh {
  @inline(__always) func corners(of facet: Int32) -> (SIMD4<Double>, SIMD4<Double>, SIMD4<Double>) {
    let (a, b, c) = facets[Int(facet)]
    return (points[Int(a)], points[Int(b)], points[Int(c)])
  }

  /// The depth's steps in x and y, and its value at (x, y).
  @inline(__always) func depth(of facet: Int32, x: Double, y: Double) -> (perX: Double, perY: Double, origin: Double) {
    let (a, b, c) = corners(of: facet)
    let first = b - a
    let second = c - a
    let scale = 1 / (first.x * second.y - first.y * second.x)
    let perX = (first.z * second.y - second.z * first.y) * scale
    let perY = (second.z * first.x - first.z * second.x) * scale
    return (perX, perY, a.z + perX * (x - a.x) + perY * (y - a.y))
  }

  /// Whether it is less than a pixel across.
  @inline(__always) func isThin(_ facet: Int32) -> Bool {
    let (a, b, c) = corners(of: facet)
    let first = b.lowHalf - a.lowHalf
    let second = c.lowHalf - a.lowHalf
    let third = c.lowHalf - b.lowHalf
    let area = first.x * second.y - first.y * second.x
    return area * area < max((first * first).sum(), (second * second).sum(), (third * third).sum())
  }

  /// Attributes divided by w are linear on screen. Writes those at (x, y), and their steps in x and y.
  @inline(__always) func writeGradients(
    of facet: Int32, x: Int, y: Int, to gradients: UnsafeMutablePointer<SIMD16<Float>>
  ) {
    let (a, b, c) = self.corners(of: facet)
    let first = b.lowHalf - a.lowHalf
    let second = c.lowHalf - a.lowHalf
    let area = first.x * second.y - first.y * second.x
    let corners = facets[Int(facet)]
    let isShared = Int(corners.0) < sharedCount
    let attributes = isShared ? sharedAttributes : addedAttributes - sharedCount
    var atA = attributes[Int(corners.0)]
    var atB = attributes[Int(corners.1)]
    var atC = attributes[Int(corners.2)]
    if isShared { vertices.apply(to: &atA, &atB, &atC) }
    let shading = material.shading
    let isBack = shading?.pointee.faceEye(&atA, &atB, &atC) == true
    let ratioB = a.w / b.w
    let ratioC = a.w / c.w
    @inline(__always) func write(
      _ atA: SIMD16<Float>, _ atB: SIMD16<Float>, _ atC: SIMD16<Float>,
      to gradients: UnsafeMutablePointer<SIMD16<Float>>
    ) {
      let base = Samples(atA.lowHalf, atA.highHalf)
      let toB = Samples(atB.lowHalf, atB.highHalf) - base
      let toC = Samples(atC.lowHalf, atC.highHalf) - base
      /// The attributes' change over a step on screen, from the change in the weights of b and c.
      @inline(__always) func change(x: Double, y: Double) -> Samples {
        let weightB = (x * second.y - y * second.x) / area
        let weightC = (y * first.x - x * first.y) / area
        let divisor = weightB * (ratioB - 1) + weightC * (ratioC - 1)
        return base * Float(divisor) + toB * Float(weightB * ratioB) + toC * Float(weightC * ratioC)
      }
      store(base + change(x: Double(x) - a.x, y: Double(y) - a.y), at: gradients)
      store(change(x: 1, y: 0), at: gradients + 1)
      store(change(x: 0, y: 1), at: gradients + 2)
    }
    write(atA, atB, atC, to: gradients)
    if shading != nil { Shading.measureTurn(in: gradients, around: atA.highHalf.lowHalf) }

    guard let (shared, added) = mapAttributes else { return }
    @inline(__always) func lanes(at corner: Int32) -> SIMD16<Float> {
      var lanes = isShared ? shared[Int(corner)] : added[Int(corner) &- sharedCount]
      if isShared { vertices.turnTangent(in: &lanes) }
      // From behind, the whole frame turns with the normal, so that a bump is a dent.
      if isBack { lanes.lowHalf.lowHalf *= -1 }
      return lanes
    }
    write(lanes(at: corners.0), lanes(at: corners.1), lanes(at: corners.2), to: gradients + 3)
  }
}
