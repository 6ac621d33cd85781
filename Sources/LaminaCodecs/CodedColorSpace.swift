import LaminaRaster
import LaminaSupport

/// A colour space named by the numbers of ITU-T H.273, as in PNG's `cICP` chunk.
struct CodedColorSpace {
  /// The rows of the matrix from linear light to linear sRGB; nil for sRGB's own primaries.
  private let matrix: [SIMD3<Float>]?
  private let isLinear: Bool

  init?(_ chunk: ArraySlice<UInt8>) {
    switch chunk.first {
    case 1: matrix = nil
    case 9:
      matrix = [
        [1.660491, -0.587641, -0.072850], [-0.124550, 1.132900, -0.008349], [-0.018151, -0.100579, 1.118730],
      ]
    case 12: matrix = [[1.224940, -0.224940, 0], [-0.042057, 1.042057, 0], [-0.019638, -0.078636, 1.098274]]
    default: return nil
    }
    // Like browsers, this shows the video curves as sRGB's.
    guard let transfer = chunk.dropFirst().first, [1, 6, 8, 13, 14, 15].contains(transfer) else { return nil }
    isLinear = transfer == 8
  }

  func convertToSRGB(_ rows: PixelRows) {
    guard matrix != nil || isLinear else { return }
    let matrix = matrix ?? [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
    let light = (0...255).map { (byte: Int) -> Float in
      let value = Double(byte) / 255
      guard !isLinear else { return Float(value) }
      return Float(value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4))
    }
    let steps = 16383
    let encoded = (0...steps).map { (step: Int) -> UInt32 in
      let value = Double(step) / Double(steps)
      let curved: Double = value <= 0.0031308 ? value * 12.92 : 1.055 * pow(value, 1 / 2.4) - 0.055
      return UInt32(curved * 255 + 0.5)
    }
    for y in 0..<rows.height {
      for x in 0..<rows.width {
        let pixel = Int(rows[x, y])
        let color = SIMD3(light[pixel & 255], light[pixel >> 8 & 255], light[pixel >> 16 & 255])
        func channel(_ row: Int) -> UInt32 {
          encoded[(Double((matrix[row] * color).sum()) * Double(steps) + 0.5).integer(0, steps)]
        }
        rows[x, y] = rows[x, y] & 0xFF00_0000 | channel(0) | channel(1) << 8 | channel(2) << 16
      }
    }
  }
}
