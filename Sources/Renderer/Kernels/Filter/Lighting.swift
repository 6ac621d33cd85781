import LaminaKernelInterface

extension KernelSet {
  package func light(
    _ heights: UnsafePointer<Float>, stride: Int, as relief: Relief, color: SIMD3<Float>, to row: FilterRow
  ) {
    let height = Float(relief.height)
    row.write { x in
      @inline(__always) func alpha(_ across: Int, _ down: Int) -> Floats {
        load(Floats.self, at: heights + (x &+ across &+ down &* stride))
      }
      // Sobel's slopes.
      let falling = alpha(1, 1) - alpha(-1, -1)
      let rising = alpha(1, -1) - alpha(-1, 1)
      let slopeX: Floats = falling + rising + (alpha(1, 0) - alpha(-1, 0)) * 2
      let slopeY: Floats = falling - rising + (alpha(0, 1) - alpha(0, -1)) * 2
      let normal = Vectors3(x: slopeX * (-height / 4), y: slopeY * (-height / 4), z: .one).unit

      let place = Vectors3(x: Floats.ramp + Float(x), y: .zero, z: alpha(0, 0) * height)
      let (toLight, arriving) = relief.light.reaching(place)
      var reflected = normal.dot(toLight)
      if let shininess = relief.shininess {
        let halfway = Vectors3(x: toLight.x, y: toLight.y, z: toLight.z + 1).unit
        reflected = normal.dot(halfway).raised(to: Float(shininess))
      }
      let amount = reflected * arriving * Float(relief.strength)
      var lit = Colors(red: amount * color.x, green: amount * color.y, blue: amount * color.z, alpha: .one)
      lit = lit.map { $0.clamped(0, 1) }
      // A highlight is added to a picture, so it is only as opaque as it is bright.
      if relief.shininess != nil { lit.alpha = lit.red.atLeast(lit.green).atLeast(lit.blue) }
      return lit
    }
  }
}

extension Relief.Light {
  /// The way to the light from some places, and how much of it arrives there.
  @inline(__always) fileprivate func reaching(_ places: Vectors3) -> (Vectors3, Floats) {
    switch self {
    case .distant(let toward): return (Vectors3(toward), .one)
    case .point(let source): return ((Vectors3(source) - places).unit, .one)
    case .spot(let source, let target, let exponent, let leastCosine):
      let toLight = (Vectors3(source) - places).unit
      let cosine = toLight.dot((Vectors3(source) - Vectors3(target)).unit)
      return (toLight, (cosine < Float(leastCosine)).choose(.zero, else: cosine.raised(to: Float(exponent))))
    }
  }
}

extension Vectors3 {
  @inline(__always) fileprivate init(_ vector: SIMD3<Double>) {
    self.init(
      x: Floats(repeating: Float(vector.x)), y: Floats(repeating: Float(vector.y)),
      z: Floats(repeating: Float(vector.z)))
  }

}
