import LaminaKernelInterface

/// Between premultiplied sRGB bytes and premultiplied linear light, which is four floats a pixel. Eight bits of linear
/// light would leave the darkest twelve levels of sRGB with only two.
enum LinearLight {
  /// Fine enough that a table of the curve is right to a twentieth of a level, even where it is steepest.
  private static let steps = 32767

  /// By the straight value, out of `decodingSteps`.
  private static let decodingSteps = 255 * 16
  private static let lights = (0...decodingSteps).map { Float(SRGB.decode(Double($0) / Double(decodingSteps))) }
  private static let levels = (0...steps).map { Float(SRGB.encode(Double($0) / Double(steps))) }

  /// Each pixel of `result` is the mean of a square of `source`.
  static func decode(_ source: PixelRows, to result: PixelRows, reduction: Int) {
    let share = 1 / Float(reduction * reduction * 255)
    let lights = lights
    for y in 0..<result.height {
      let row = UnsafeMutableRawPointer(result.row(y))
      for x in 0..<source.width / reduction {
        var sum = SIMD4<Float>.zero
        for down in 0..<reduction {
          for across in 0..<reduction {
            let pixel = source[x * reduction + across, y * reduction + down]
            guard pixel != 0, case let alpha = Float(pixel >> 24), alpha > 0 else { continue }
            let scale = Float(decodingSteps) / alpha
            @inline(__always) func light(_ shift: UInt32) -> Float {
              lights[min(Int(Float(pixel >> shift & 255) * scale + 0.5), decodingSteps)]
            }
            sum += SIMD4(light(0), light(8), light(16), 1) * alpha
          }
        }
        row.storeBytes(of: sum * share, toByteOffset: 16 * x, as: SIMD4<Float>.self)
      }
    }
  }

  static func encode(_ source: UnsafeRawPointer, to result: UnsafeMutablePointer<UInt32>, count: Int) {
    let levels = levels
    for x in 0..<count {
      let color = source.loadUnaligned(fromByteOffset: 16 * x, as: SIMD4<Float>.self)
      let alpha = min(color.w * 255 + 0.5, 255).rounded(.towardZero)
      guard alpha >= 1 else {
        result[x] = 0
        continue
      }
      let scale = Float(steps) / color.w
      @inline(__always) func byte(_ light: Float) -> UInt32 {
        UInt32(levels[min(Int(light * scale + 0.5), steps)] * alpha + 0.5)
      }
      result[x] = byte(color.x) | byte(color.y) << 8 | byte(color.z) << 16 | UInt32(alpha) << 24
    }
  }
}
