import LaminaRaster
import LaminaSupport

/// An ICC profile, applied by Little CMS.
struct ColorProfile {
  private let bytes: [UInt8]

  init(_ bytes: [UInt8]) { self.bytes = bytes }

  /// Converts RGB or grey pixels in place. As in browsers, a profile for other inks than the picture's is ignored.
  /// sRGB is left as it is, and needs no library.
  func convertToSRGB(_ rows: PixelRows, areGrey: Bool) throws {
    if bytes.has("GRAY", at: 16), areGrey {
      let ramp = try PixelBuffer(width: 256, height: 1)
      for level in 0..<256 { ramp.rows[level, 0] = UInt32(level) * 0x01_0101 }
      _ = try convert(ramp.rows, from: .paddedGrey)
      for index in 0..<rows.width * rows.height {
        let pixel = rows.start[index]
        rows.start[index] = pixel & 0xFF00_0000 | ramp.rows[Int(pixel & 255), 0] & 0xFF_FFFF
      }
    } else if bytes.has("RGB ", at: 16), !isSRGB {
      _ = try convert(rows, from: .rgba)
    }
  }

  /// Converts Adobe's inverted CMYK in place, and leaves the fourth byte. Returns whether the profile could.
  func convertCMYKToSRGB(_ rows: PixelRows) throws -> Bool {
    try bytes.has("CMYK", at: 16) && convert(rows, from: .invertedCMYK)
  }

  private func convert(_ rows: PixelRows, from layout: LittleCMS.Layout) throws -> Bool {
    try LittleCMS.shared.get().convert(rows.start, count: rows.width * rows.height, from: layout, profile: bytes)
  }

  /// sRGB's primaries in XYZ, adapted to D50.
  private static let primaries: KeyValuePairs<String, [Double]> = [
    "r": [0.4361, 0.2225, 0.0139], "g": [0.3851, 0.7169, 0.0971], "b": [0.1431, 0.0606, 0.7141],
  ]
  /// Makers of sRGB profiles round the primaries differently, and shorten the curve to a few points.
  private static let primaryTolerance = 0.001
  private static let curveTolerance = 1.0 / 255

  /// By the primaries and the curves: names mislead, as "sRGB-elle-V2-g10", which is linear, does.
  private var isSRGB: Bool {
    tag("A2B0") == nil
      && Self.primaries.allSatisfy { channel, wanted in
        guard let primary = tag(channel + "XYZ"), let curve = tag(channel + "TRC") else { return false }
        let hasPrimary = (0..<3).allSatisfy {
          abs(fixed(at: primary + 8 + 4 * $0) - wanted[$0]) < Self.primaryTolerance
        }
        return hasPrimary
          && stride(from: 0.0, through: 1, by: 1 / 32).allSatisfy { level in
            abs(SRGB.encode(light(at: level, onCurveAt: curve)) - level) < Self.curveTolerance
          }
      }
  }

  /// Where a tag's data starts.
  private func tag(_ name: String) -> Int? {
    let entries = (0..<min(bytes.number(at: 128, count: 4) ?? 0, 256)).lazy.map { 132 + 12 * $0 }
    return entries.first { bytes.has(name, at: $0) }.flatMap { bytes.number(at: $0 + 4, count: 4) }
  }

  /// NaN past the end.
  private func fixed(at offset: Int) -> Double {
    bytes.number(at: offset, count: 4).map { Double(Int32(truncatingIfNeeded: $0)) / 65536 } ?? .nan
  }

  /// NaN for the kinds of curve that cannot be sRGB's: pure powers, and tables too short to bend.
  private func light(at level: Double, onCurveAt curve: Int) -> Double {
    if bytes.has("para", at: curve), let form = bytes.number(at: curve + 8, count: 2), form == 3 || form == 4 {
      // y = (ax + b)^g + e from x = d on, and cx + f below. Form 3 has no e and f.
      func parameter(_ name: Character) -> Double {
        let index = Array("gabcdef").firstIndex(of: name) ?? 0
        return form == 3 && index > 4 ? 0 : fixed(at: curve + 12 + 4 * index)
      }
      return level >= parameter("d")
        ? pow(parameter("a") * level + parameter("b"), parameter("g")) + parameter("e")
        : parameter("c") * level + parameter("f")
    }
    guard bytes.has("curv", at: curve), let count = bytes.number(at: curve + 8, count: 4), count > 2 else {
      return .nan
    }
    func entry(_ index: Int) -> Double {
      bytes.number(at: curve + 12 + 2 * index, count: 2).map { Double($0) / 65535 } ?? .nan
    }
    let place = level * Double(count - 1)
    let below = place.integer(0, count - 2)
    return mix(entry(below), entry(below + 1), place - Double(below))
  }
}
