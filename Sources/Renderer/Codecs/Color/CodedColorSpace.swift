import LaminaGeometry
import LaminaRaster
import LaminaSupport

/// A colour space that a PNG gives by numbers: those of ITU-T H.273 in `cICP`, or those of `gAMA` and `cHRM`.
struct CodedColorSpace {
  private let gamut: Gamut
  private let light: (Double) -> Double
  private let isFullRange: Bool
  private let isSRGB: Bool

  /// Whether the chunk names PQ or HLG.
  static func isHDR(_ chunk: ArraySlice<UInt8>) -> Bool { [16, 18].contains(chunk.number(at: 1, count: 1)) }

  /// Nil for HDR, and where a number is unspecified or unknown.
  init?(_ chunk: ArraySlice<UInt8>) {
    guard chunk.count == 4, case let codes = Array(chunk), let gamut = Gamut.coded[codes[0]],
      let light = Self.curve(codes[1])
    else { return nil }
    self.gamut = gamut
    self.light = light
    isFullRange = codes[3] != 0
    isSRGB = codes[0] == 1 && codes[1] == 13 && isFullRange
  }

  /// Nil where the samples stand as they are. As in browsers, primaries count only beside a gamma.
  init?(gamma: ArraySlice<UInt8>?, primaries: ArraySlice<UInt8>?) {
    guard let written = gamma?.number(at: 0, count: 4), written > 0, !Self.isLinear(gamma: gamma) else { return nil }
    let exponent = Self.unit / Double(written)
    let own = primaries.flatMap(Self.gamut)
    gamut = own ?? .sRGB
    light = { pow($0, exponent) }
    isFullRange = true
    // The specification has writers of sRGB give 2.2 as its gamma.
    isSRGB = own == nil && abs(exponent / 2.2 - 1) < 0.05
  }

  /// A gamma of 1 mostly marks samples that are data, and not light.
  static func isLinear(gamma: ArraySlice<UInt8>?) -> Bool { gamma?.number(at: 0, count: 4) == Int(unit) }

  /// What stands for 1 in `gAMA` and `cHRM`.
  private static let unit = 100_000.0

  /// Nil for sRGB's primaries, and for ones that span no colours.
  private static func gamut(_ chunk: ArraySlice<UInt8>) -> Gamut? {
    let numbers = (0..<8).compactMap { chunk.number(at: 4 * $0, count: 4).map { Double($0) / unit } }
    let usual = [0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06]
    guard numbers.count == 8, zip(numbers, usual).contains(where: { abs($0 - $1) > 0.001 }) else { return nil }
    let points = (0..<4).map { SIMD2(numbers[2 * $0], numbers[2 * $0 + 1]) }
    let (green, blue) = (points[2] - points[1], points[3] - points[1])
    guard points[0].y > 0, green.x * blue.y != green.y * blue.x, numbers.allSatisfy({ $0 <= 1 }) else { return nil }
    return Gamut(red: points[1], green: points[2], blue: points[3], white: points[0])
  }

  private static func curve(_ code: UInt8) -> ((Double) -> Double)? {
    switch code {
    // These name a camera's curve. What a screen makes of such video is a power of 2.4 (ITU-R BT.1886).
    case 1, 6, 11, 12, 14, 15: { pow($0, 2.4) }
    case 4: { pow($0, 2.2) }
    case 5: { pow($0, 2.8) }
    case 7: { $0 < 0.0912 ? $0 / 4 : pow(($0 + 0.1115) / 1.1115, 1 / 0.45) }
    case 8: { $0 }
    case 13: SRGB.decode
    case 17: { pow($0, 2.6) * 52.37 / 48 }
    default: nil
    }
  }

  func convertToSRGB(_ rows: PixelRows) {
    guard !isSRGB else { return }
    let toSRGB = gamut.toSRGB
    let primaries = [toSRGB.row1, toSRGB.row2, toSRGB.row3].map(SIMD3<Float>.init)
    let lights = (0...255).map { (byte: Int) in
      Float(light(isFullRange ? Double(byte) / 255 : (Double(byte - 16) / 219).clamped(0, 1)))
    }
    let steps = 16383
    let encoded = (0...steps).map { UInt32(SRGB.encode(Double($0) / Double(steps)) * 255 + 0.5) }
    for y in 0..<rows.height {
      for x in 0..<rows.width {
        let pixel = Int(rows[x, y])
        var color = primaries[0] * lights[pixel & 255]
        color += primaries[1] * lights[pixel >> 8 & 255]
        color += primaries[2] * lights[pixel >> 16 & 255]
        func channel(_ index: Int) -> UInt32 { encoded[(Double(color[index]) * Double(steps) + 0.5).integer(0, steps)] }
        rows[x, y] = rows[x, y] & 0xFF00_0000 | channel(0) | channel(1) << 8 | channel(2) << 16
      }
    }
  }
}

extension Gamut {
  private static let bt601 = Gamut(red: [0.63, 0.34], green: [0.31, 0.595], blue: [0.155, 0.07])

  fileprivate static let coded: [UInt8: Gamut] = [
    1: sRGB,
    4: Gamut(red: [0.67, 0.33], green: [0.21, 0.71], blue: [0.14, 0.08], white: [0.31, 0.316]),
    5: Gamut(red: [0.64, 0.33], green: [0.29, 0.6], blue: [0.15, 0.06]),
    6: bt601,
    7: bt601,
    8: Gamut(red: [0.681, 0.319], green: [0.243, 0.692], blue: [0.145, 0.049], white: [0.31, 0.316]),
    9: rec2020,
    10: Gamut(red: [1, 0], green: [0, 1], blue: [0, 0], white: SIMD2(repeating: 1.0 / 3)),
    11: Gamut(red: [0.68, 0.32], green: [0.265, 0.69], blue: [0.15, 0.06], white: [0.314, 0.351]),
    12: displayP3,
    22: Gamut(red: [0.63, 0.34], green: [0.295, 0.605], blue: [0.155, 0.077]),
  ]
}
