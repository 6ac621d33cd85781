import LaminaKernelInterface

extension UnsafePointer<LitPlane> {
  @inline(never) func light(_ target: Target) {
    let fromSky = fromSky
    target.forEachBlock { block in
      let coordinates = Coordinates(pointee.mapping, in: block, wrap: (.clamp, .clamp))
      for row in 0..<8 where (unsafeBitCast(block.rows[row], to: Ints.self) != 0).bits != 0 {
        block.rows[row] = lit(Colors(block.rows[row]), at: coordinates[row], fromSky: fromSky).pixels
      }
    }
  }

  /// For points that are given from the top left of a block.
  @inline(never) func lit(_ picture: Colors, x: Floats, y: Floats, inBlockAt corner: (x: Int, y: Int)) -> Colors {
    let mapping = pointee.mapping
    @inline(__always) func value(_ perX: Double, _ perY: Double, _ origin: Double) -> Floats {
      x * Float(perX) + y * Float(perY) + Float(Double(corner.x) * perX + Double(corner.y) * perY + origin)
    }
    let scale = 1 / value(mapping.perX.w, mapping.perY.w, mapping.origin.w)
    let u = value(mapping.perX.u, mapping.perY.u, mapping.origin.u) * scale
    return lit(picture, at: (u, value(mapping.perX.v, mapping.perY.v, mapping.origin.v) * scale), fromSky: fromSky)
  }

  /// The brightness of the sky's light, which is the same all over a plane.
  @inline(__always) private var fromSky: Floats {
    pointee.shading.pointee.irradiance(on: Vectors3(pointee.normal)).luminance
  }

  @inline(__always) private func lit(_ picture: Colors, at point: (u: Floats, v: Floats), fromSky: Floats) -> Colors {
    let shading = pointee.shading
    let position = pointee.toSpace.place(Vectors3(x: point.u, y: point.v, z: .zero))
    let normal = Vectors3(pointee.normal)
    guard shading.pointee.finish.response == .lit else {
      return shading.pointee.shadowed(picture, at: position, normal: normal, fromSky: fromSky)
    }
    let points = SurfacePoints(
      position: position, normal: normal, base: shading.pointee.base(picture.light), shading: shading)
    return shading.pointee.developed(shading.pointee.light(from: points), alpha: picture.alpha)
  }
}
