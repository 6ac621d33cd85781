import LaminaGeometry

/// A picture's alpha taken as heights and lit, as SVG's `feDiffuseLighting` and `feSpecularLighting` define it.
package struct Relief: Equatable, Sendable, BitwiseCopyable {
  package enum Light: Equatable, Sendable, BitwiseCopyable {
    /// The direction is toward the light.
    case distant(Vector3)
    case point(Vector3)
    /// Nothing is lit where the cosine from the axis is below `leastCosine`.
    case spot(Vector3, target: Vector3, exponent: Double, leastCosine: Double)
  }

  package var light: Light
  package var color = Color.white
  /// The height of what is opaque.
  package var height = 1.0
  package var strength = 1.0
  /// The exponent of a highlight. Nil for diffuse light.
  package var shininess: Double?

  package init(light: Light) { self.light = light }

  /// The relief with its light in other coordinates. The transform keeps the axes.
  package func applying(_ transform: Transform2D) -> Relief {
    let depthScale = Point(transform.a, transform.d).length / 2.0.squareRoot()
    func moved(_ place: Vector3) -> Vector3 {
      let flat = Point(place.x, place.y).applying(transform)
      return Vector3(flat.x, flat.y, place.z * depthScale)
    }
    var result = self
    result.light =
      switch light {
      case .distant(let toward): .distant(toward * Vector3(transform.a < 0 ? -1 : 1, transform.d < 0 ? -1 : 1, 1))
      case .point(let place): .point(moved(place))
      case .spot(let place, let target, let exponent, let leastCosine):
        .spot(moved(place), target: moved(target), exponent: exponent, leastCosine: leastCosine)
      }
    return result
  }
}
