import LaminaGeometry
import LaminaRaster
import LaminaSupport

/// An equirectangular sky from a Radiance `.hdr` file, with the front at its centre.
struct RadiancePanorama: Sendable {
  private let width, height: Int
  /// Red, green and blue, and the exponent that they share.
  private var pixels: [SIMD4<UInt8>] = []

  /// How many texels across a cube's face holds its detail.
  var faceSize: Int { min(max(width / 4, min(width, 256)), 2048) }

  init(_ bytes: [UInt8], budget: Budget) throws {
    var scanner = Scanner(bytes)
    func line() -> String {
      defer { scanner.position += 1 }
      return scanner.text { $0 != 10 }.trimmed
    }
    guard line().hasPrefix("#?") else {
      throw FileFormat(of: bytes)?.refusal(expecting: FileFormat.radiance.name)
        ?? LaminaError("this is not a Radiance HDR image")
    }
    while !scanner.isAtEnd, case let setting = line(), !setting.isEmpty {
      guard setting.hasPrefix("FORMAT="), !setting.hasSuffix("rgbe") else { continue }
      throw LaminaError("only Radiance's RGBE format is read, not \(setting.quoted)", kind: .unsupportedFormat)
    }
    let size = scanner.isAtEnd ? [] : line().split(separator: " ")
    guard size.count == 4, ["-Y", "+Y"].contains(size[0]), size[2] == "+X", let height = Int(size[1]),
      let width = Int(size[3]),
      width > 0, height > 0
    else { throw LaminaError("the size of the HDR image is not written as \"-Y HEIGHT +X WIDTH\"") }
    try PixelBuffer.check(width: Double(width), height: Double(height), against: .pixels, of: budget.limits)
    guard abs(width - 2 * height) <= 1 else {
      throw LaminaError("an HDR sky must be a panorama (2:1), not \(width)×\(height)")
    }
    self.width = width
    self.height = height
    var rest = bytes.dropFirst(scanner.position)
    var rows: [[SIMD4<UInt8>]] = []
    for y in 0..<height {
      try budget.spend(width, of: .work, on: "the document's images together")
      guard let row = Self.row(width: width, from: &rest) else {
        throw LaminaError("the HDR image is cut short or damaged in row \(y + 1)")
      }
      rows.append(row)
    }
    pixels = Array((size[0] == "-Y" ? rows : rows.reversed()).joined())
  }

  @Sendable func radiance(toward ray: Vector3) -> SIMD3<Float> {
    let turn = 0.5 + atan2(ray.x, -ray.z) / (2 * .pi)
    let drop = 0.5 + atan2(ray.y, (ray.x * ray.x + ray.z * ray.z).squareRoot()) / .pi
    return bilinear(at: SIMD2(turn * Double(width) + 0.5, drop * Double(height) + 0.5)) { x, y in
      let column = x == 0 ? width - 1 : x > width ? 0 : x - 1
      let pixel = pixels[min(max(y - 1, 0), height - 1) * width + column]
      guard pixel.w > 9 else { return .zero }
      // A channel is its byte times 2 to the power of the exponent less 136.
      return SIMD3(Float(pixel.x), Float(pixel.y), Float(pixel.z))
        * Float(bitPattern: UInt32(min(pixel.w, 160) - 9) << 23)
    }
  }

  private static func row(width: Int, from bytes: inout ArraySlice<UInt8>) -> [SIMD4<UInt8>]? {
    guard bytes.starts(with: [2, 2]), bytes.number(at: 2, count: 2) == width, (8..<0x8000).contains(width) else {
      return plainRow(width: width, from: &bytes)
    }
    // Each channel by itself, in runs and literals.
    bytes.removeFirst(4)
    var row = [SIMD4<UInt8>](repeating: .zero, count: width)
    for channel in 0..<4 {
      var x = 0
      while x < width {
        guard let code = bytes.popFirst().map(Int.init), code != 0 else { return nil }
        let (count, stored) = code > 128 ? (code - 128, 1) : (code, code)
        guard x + count <= width, stored <= bytes.count else { return nil }
        for step in 0..<count { row[x + step][channel] = bytes[bytes.startIndex + min(step, stored - 1)] }
        bytes.removeFirst(stored)
        x += count
      }
    }
    return row
  }

  /// A pixel of 1, 1, 1 repeats the one before it, and several in a row are the digits of one count.
  private static func plainRow(width: Int, from bytes: inout ArraySlice<UInt8>) -> [SIMD4<UInt8>]? {
    var row: [SIMD4<UInt8>] = []
    var shift = 0
    while row.count < width {
      guard bytes.count >= 4, shift <= 16 else { return nil }
      let pixel = SIMD4(bytes.removeFirst(), bytes.removeFirst(), bytes.removeFirst(), bytes.removeFirst())
      if let last = row.last, pixel.x == 1, pixel.y == 1, pixel.z == 1 {
        row += repeatElement(last, count: min(Int(pixel.w) << shift, width - row.count))
        shift += 8
      } else {
        row.append(pixel)
        shift = 0
      }
    }
    return row
  }
}
