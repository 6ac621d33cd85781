import LaminaRaster
import LaminaSupport

/// How a camera was held, as EXIF records it.
struct Orientation {
  private var code = 1

  init(exif: ArraySlice<UInt8>?) {
    guard let exif, case let isBig = exif.has("MM"), let table = exif.number(at: 4, count: 4, bigEndian: isBig),
      let count = exif.number(at: table, count: 2, bigEndian: isBig),
      let entry = (0..<count).lazy.map({ table + 2 + 12 * $0 }).first(where: {
        exif.number(at: $0, count: 2, bigEndian: isBig) == 0x112
      })
    else { return }
    code = exif.number(at: entry + 8, count: 2, bigEndian: isBig) ?? 1
  }

  var transposes: Bool { (5...8).contains(code) }

  func turnUpright(_ buffer: PixelBuffer) throws -> PixelBuffer {
    guard (2...8).contains(code) else { return buffer }
    let source = buffer.rows
    let flipsX = [2, 3, 7, 8].contains(code)
    let flipsY = [3, 4, 6, 7].contains(code)
    let result = try PixelBuffer(
      width: transposes ? source.height : source.width, height: transposes ? source.width : source.height)
    for y in 0..<result.rows.height {
      for x in 0..<result.rows.width {
        let (column, row) = transposes ? (y, x) : (x, y)
        result.rows[x, y] = source[flipsX ? source.width - 1 - column : column, flipsY ? source.height - 1 - row : row]
      }
    }
    return withExtendedLifetime(buffer) { result }
  }
}
