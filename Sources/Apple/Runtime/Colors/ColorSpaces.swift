package import Lamina

/// The spaces in which programs give colours. All drawing is in sRGB.
package enum RGBSpace: Sendable {
  case sRGB, linear, displayP3

  /// What lies outside sRGB is cut off.
  package func color(red: Double, green: Double, blue: Double, opacity: Double) -> CoreColor {
    var values = Vector3(red, green, blue)
    if self == .displayP3 {
      let linear = Vector3(SRGB.decode(red), SRGB.decode(green), SRGB.decode(blue))
      values = Gamut.displayP3.toSRGB.apply(to: linear)
    }
    return CoreColor(
      red: encoded(values.x), green: encoded(values.y), blue: encoded(values.z), opacity: opacity.clamped(0, 1))
  }

  /// Red, green and blue in this space.
  package func values(of color: CoreColor) -> [Double] {
    let own = [color.red, color.green, color.blue]
    guard self != .sRGB else { return own }
    let linear = Vector3(own.map(SRGB.decode))
    guard self == .displayP3 else { return [linear.x, linear.y, linear.z] }
    let wide = Gamut.displayP3.toSRGB.inverted()?.apply(to: linear) ?? linear
    return [wide.x, wide.y, wide.z].map(encoded)
  }

  /// The grey that is as bright, by the weights of ITU-R BT.709.
  package func gray(of color: CoreColor) -> Double {
    let luminance = (Vector3(RGBSpace.linear.values(of: color)) * Vector3(0.2126, 0.7152, 0.0722)).sum()
    return self == .linear ? luminance : SRGB.encode(luminance)
  }

  private func encoded(_ value: Double) -> Double {
    let share = value.clamped(0, 1)
    return self == .sRGB ? share : SRGB.encode(share)
  }
}

/// A colour by its hue, saturation and brightness, each from 0 to 1.
package struct HSB {
  package let hue: Double
  package let saturation: Double
  package let brightness: Double

  package init(hue: Double, saturation: Double, brightness: Double) {
    self.hue = hue
    self.saturation = saturation.clamped(0, 1)
    self.brightness = brightness.clamped(0, 1)
  }

  package init(_ color: CoreColor) {
    brightness = max(color.red, color.green, color.blue)
    let range = brightness - min(color.red, color.green, color.blue)
    saturation = brightness > 0 ? range / brightness : 0
    // Red, green and blue lie two sixths of the circle apart.
    let sixths: Double =
      switch brightness {
      case _ where range == 0: 0
      case color.red: (color.green - color.blue) / range + 6
      case color.green: (color.blue - color.red) / range + 2
      default: (color.red - color.green) / range + 4
      }
    hue = (sixths / 6).truncatingRemainder(dividingBy: 1)
  }

  package func color(opacity: Double) -> CoreColor {
    CoreColor(hue: hue, saturation: saturation, brightness: brightness, opacity: opacity)
  }
}

extension CoreColor {
  package func withOpacity(_ opacity: Double) -> CoreColor {
    CoreColor(red: red, green: green, blue: blue, opacity: opacity.clamped(0, 1))
  }
}

extension CoreGradient {
  /// Colours are evenly spaced unless each has a location.
  package init(_ colors: [CoreColor], at locations: [Double]?) {
    guard let locations, locations.count >= colors.count else {
      self.init(colors: colors)
      return
    }
    self.init(stops: zip(colors, locations).map { Stop(color: $0, location: $1) })
  }
}
