import LaminaGeometry
import LaminaSupport

/// The colour spaces of CSS Color 4, and their ways to and from sRGB, whose channels may pass 0 and 1 on the way.
enum ColorSpace: String {
  /// As `rgb()` writes it: sRGB, with nothing outside it.
  case rgb = "rgb()"
  case hsl, hwb, lab, lch, oklab, oklch, srgb, rec2020, xyz
  case linearSRGB = "srgb-linear"
  case displayP3 = "display-p3"
  case adobeRGB = "a98-rgb"
  case proPhoto = "prophoto-rgb"
  case xyzD50 = "xyz-d50"
  case xyzD65 = "xyz-d65"

  /// Whether `color()` takes it.
  var isPredefined: Bool { hueIndex == nil && self != .lab && self != .oklab }

  var hueIndex: Int? { self == .hsl || self == .hwb ? 0 : self == .lch || self == .oklch ? 2 : nil }

  /// What 100% is of each component.
  var fullScale: Vector3 {
    switch self {
    case .hsl, .hwb: [0, 100, 100]
    case .lab: [100, 125, 125]
    case .lch: [100, 150, 0]
    case .oklab, .oklch: [1, 0.4, 0.4]
    default: .one
    }
  }

  /// The components that are clamped as they are read.
  var writtenRanges: [(index: Int, range: ClosedRange<Double>)] {
    switch self {
    case .rgb: [(0, 0...1), (1, 0...1), (2, 0...1)]
    case .hsl, .hwb: [(1, 0...100), (2, 0...100)]
    case .lab, .oklab: [(0, 0...fullScale.x)]
    case .lch, .oklch: [(0, 0...fullScale.x), (1, 0...Double.infinity)]
    default: []
    }
  }

  func toSRGB(_ v: Vector3) -> Vector3 {
    switch self {
    case .rgb, .srgb: return v
    case .hsl:
      let lightness = v.z / 100
      return lightness + (Self.pureHue(v.x) * 2 - 1) * (v.y / 100 * min(lightness, 1 - lightness))
    case .hwb:
      let shares = v / max(v.y + v.z, 100)
      return Self.pureHue(v.x) * (1 - shares.y - shares.z) + shares.y
    case .lch, .oklch:
      let plane = Point(angle: v.z * .pi / 180) * v.y
      return (self == .lch ? Self.lab : .oklab).toSRGB(Vector3(v.x, plane.x, plane.y))
    case .lab:
      let roots = (v.x + 16) / 116 + Vector3(v.y / 500, 0, -v.z / 200)
      let relative = roots.each { $0 > Self.labKnee ? $0 * $0 * $0 : ($0 - 4 / 29) * 3 * Self.labKnee * Self.labKnee }
      return Self.xyzD50.toSRGB(relative * Self.white(Gamut.d50))
    case .oklab:
      let roots = v.through(Self.inverse(Self.rootsToOklab))
      return (roots * roots * roots).through(Self.inverse(Self.lightToCones)).mirrored(SRGB.encode)
    default: return v.mirrored(curves.decode).through(toLinearSRGB).mirrored(SRGB.encode)
    }
  }

  /// The hue of a grey is NaN.
  func fromSRGB(_ rgb: Vector3) -> Vector3 {
    switch self {
    case .rgb, .srgb: return rgb
    case .hsl:
      let lightness = (rgb.max() + rgb.min()) / 2
      let room = min(lightness, 1 - lightness)
      return Vector3(Self.hue(of: rgb), room == 0 ? 0 : (rgb.max() - lightness) / room * 100, lightness * 100)
    case .hwb: return Vector3(Self.hue(of: rgb), rgb.min() * 100, (1 - rgb.max()) * 100)
    case .lch, .oklch:
      let v = (self == .lch ? Self.lab : .oklab).fromSRGB(rgb)
      return Vector3(v.x, Point(v.y, v.z).length, Self.hue(of: rgb).isNaN ? .nan : atan2(v.z, v.y) * 180 / .pi)
    case .lab:
      let relative = Self.xyzD50.fromSRGB(rgb) / Self.white(Gamut.d50)
      let roots = relative.each { cbrt($0) > Self.labKnee ? cbrt($0) : $0 / (3 * Self.labKnee * Self.labKnee) + 4 / 29 }
      return Vector3(116 * roots.y - 16, 500 * (roots.x - roots.y), 200 * (roots.y - roots.z))
    case .oklab: return rgb.mirrored(SRGB.decode).through(Self.lightToCones).each(cbrt).through(Self.rootsToOklab)
    default: return rgb.mirrored(SRGB.decode).through(Self.inverse(toLinearSRGB)).mirrored(curves.encode)
    }
  }

  private var curves: (decode: (Double) -> Double, encode: (Double) -> Double) {
    func power(_ gamma: Double) -> ((Double) -> Double, (Double) -> Double) {
      ({ pow($0, gamma) }, { pow($0, 1 / gamma) })
    }
    switch self {
    case .displayP3: return (SRGB.decode, SRGB.encode)
    case .adobeRGB: return power(563 / 256)
    case .proPhoto: return ({ $0 < 1 / 32 ? $0 / 16 : pow($0, 1.8) }, { $0 < 1 / 512 ? $0 * 16 : pow($0, 1 / 1.8) })
    case .rec2020:
      return (
        { $0 < 0.08124 ? $0 / 4.5 : pow(($0 + 0.0993) / 1.0993, 1 / 0.45) },
        { $0 < 0.01805 ? $0 * 4.5 : 1.0993 * pow($0, 0.45) - 0.0993 }
      )
    default: return power(1)
    }
  }

  private var toLinearSRGB: ProjectionTransform {
    switch self {
    case .displayP3: return Gamut.displayP3.toSRGB
    case .rec2020: return Gamut.rec2020.toSRGB
    case .adobeRGB: return Gamut(red: [0.64, 0.33], green: [0.21, 0.71], blue: [0.15, 0.06]).toSRGB
    case .proPhoto:
      return Gamut(
        red: [0.734699, 0.265301], green: [0.159597, 0.840403], blue: [0.036598, 0.000105], white: Gamut.d50
      )
      .toSRGB
    case .xyz, .xyzD65, .xyzD50:
      // A gamut has its white at (1, 1, 1).
      let xy = self == .xyzD50 ? Gamut.d50 : Gamut.d65
      let matrix = Gamut(red: [1, 0], green: [0, 1], blue: [0, 0], white: xy).toSRGB
      let white = Self.white(xy)
      return ProjectionTransform(rows: matrix.row1 / white.x, matrix.row2 / white.y, matrix.row3 / white.z)
    default: return ProjectionTransform()
    }
  }

  /// Where CIELAB's cube root gives way to a line.
  private static let labKnee = 6.0 / 29
  /// Channels that differ by less make a grey.
  private static let greyTolerance = 1e-5

  // Björn Ottosson's matrices for Oklab.
  private static let lightToCones = ProjectionTransform(
    rows: [0.4122214708, 0.2119034982, 0.0883024619], [0.5363325363, 0.6806995451, 0.2817188376],
    [0.0514459929, 0.1073969566, 0.6299787005])
  private static let rootsToOklab = ProjectionTransform(
    rows: [0.2104542553, 1.9779984951, 0.0259040371], [0.7936177850, -2.4285922050, 0.7827717662],
    [-0.0040720468, 0.4505937099, -0.8086757660])

  private static func inverse(_ matrix: ProjectionTransform) -> ProjectionTransform { matrix.inverted() ?? matrix }

  private static func white(_ xy: SIMD2<Double>) -> Vector3 { Vector3(xy.x, xy.y, 1 - xy.x - xy.y) / xy.y }

  private static func pureHue(_ degrees: Double) -> Vector3 {
    let color = Color(hue: degrees / 360, saturation: 1, brightness: 1)
    return Vector3(color.red, color.green, color.blue)
  }

  private static func hue(of rgb: Vector3) -> Double {
    guard case let range = rgb.max() - rgb.min(), range > greyTolerance else { return .nan }
    let top = rgb.x == rgb.max() ? 0 : rgb.y == rgb.max() ? 1 : 2
    return 120 * Double(top) + 60 * (rgb[(top + 1) % 3] - rgb[(top + 2) % 3]) / range
  }
}

extension Vector3 {
  fileprivate func each(_ change: (Double) -> Double) -> Vector3 { Vector3(change(x), change(y), change(z)) }

  /// A curve goes on below zero as its mirror image.
  fileprivate func mirrored(_ curve: (Double) -> Double) -> Vector3 { each { $0 < 0 ? -curve(-$0) : curve($0) } }

  fileprivate func through(_ matrix: ProjectionTransform) -> Vector3 {
    matrix.row1 * x + matrix.row2 * y + matrix.row3 * z
  }
}
