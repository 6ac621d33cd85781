import LaminaGeometry
import LaminaSupport

/// A colour in the space that CSS gave it in, which may lie outside sRGB. A component that is missing is NaN.
struct SpacedColor {
  /// Which way round the wheel a hue goes.
  enum HueWay: String { case shorter, longer, increasing, decreasing }

  private var space: ColorSpace
  private var values: Vector3
  var opacity: Double

  init(_ color: Color) {
    space = .rgb
    values = Vector3(color.red, color.green, color.blue)
    opacity = color.opacity
  }

  init(written values: Vector3, in space: ColorSpace, opacity: Double) {
    self.space = space
    self.values = values
    self.opacity = opacity
    for (index, range) in space.writtenRanges where !values[index].isNaN {
      self.values[index] = values[index].clamped(range.lowerBound, range.upperBound)
    }
  }

  /// Each channel is clipped by itself, as browsers do.
  var clipped: Color {
    let rgb = sRGB
    return Color(red: rgb.x.clamped(0, 1), green: rgb.y.clamped(0, 1), blue: rgb.z.clamped(0, 1), opacity: opacity)
  }

  private var sRGB: Vector3 { space.toSRGB(values.replacing(with: 0, where: values .!= values)) }

  func mixed(with other: SpacedColor, fraction: Double, in target: ColorSpace, way: HueWay) -> SpacedColor {
    let own = space == target ? values : target.fromSRGB(sRGB)
    let theirs = other.space == target ? other.values : target.fromSRGB(other.sRGB)
    var result = self
    result.space = target
    result.opacity = mix(opacity, other.opacity, fraction)
    // With premultiplied alpha, the more opaque colour has more say.
    let weight = result.opacity > 0 ? fraction * other.opacity / result.opacity : fraction
    for index in 0..<3 {
      let start = own[index].isNaN ? theirs[index] : own[index]
      let end = theirs[index].isNaN ? start : theirs[index]
      result.values[index] =
        index == target.hueIndex ? start + Self.turn(from: start, to: end, way) * fraction : mix(start, end, weight)
    }
    return result
  }

  private static func turn(from start: Double, to end: Double, _ way: HueWay) -> Double {
    let forward = (end - start).wrapped(period: 360)
    return switch way {
    case .shorter: forward <= 180 ? forward : forward - 360
    case .longer: forward >= 180 ? forward : forward == 0 ? 360 : forward - 360
    case .increasing: forward
    case .decreasing: forward == 0 ? 0 : forward - 360
    }
  }
}

extension Color {
  package func mixedInOklab(with other: Color, fraction: Double) -> Color {
    SpacedColor(self).mixed(with: SpacedColor(other), fraction: fraction, in: .oklab, way: .shorter).clipped
  }
}
