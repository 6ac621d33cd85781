import CCPU
import LaminaKernelInterface

// Loops over pixels in plain rows: a picture's way in and out, mipmaps and blurs.
extension KernelSet {
  package func export(_ sheet: Sheet, to rows: PixelRows, straightens: Bool) {
    let whole = rows.width >> 3
    for y in span(0, rows.height) {
      let source = sheet.rows + ((y >> 3) &* sheet.blocksWide &* 8 &+ y & 7)
      let result = rows.start + y &* rows.stride
      @inline(__always) func pixels(_ block: Int) -> Pixels {
        straightens ? straightened(source[block &* 8]) : source[block &* 8]
      }
      for block in span(0, whole) {
        // The result is seldom in the cache.
        lamina_prefetch(result + rows.stride + block &* 8)
        store(pixels(block), at: result + block &* 8)
      }
      for x in span(whole &* 8, rows.width) { result[x] = pixels(whole)[x & 7] }
    }
  }

  package func premultiply(_ source: UnsafePointer<UInt32>, to result: UnsafeMutablePointer<UInt32>, count: Int) -> Bool
  {
    var common: UInt32 = .max
    for index in span(0, count) {
      let pixel = source[index]
      let alpha = source[index] >> 24
      @inline(__always) func scaled(_ pair: UInt32) -> UInt32 {
        let product = (pair & 0xFF_00FF) &* alpha &+ 0x80_0080
        return (product &+ (product >> 8) & 0xFF_00FF) >> 8 & 0xFF_00FF
      }
      result[index] = scaled(pixel) | scaled(pixel >> 8 | 0xFF_0000) << 8
      common &= pixel
    }
    return common >= 0xFF00_0000
  }

  package func halve(_ source: PixelRows, to result: PixelRows) {
    for y in span(0, result.height) {
      let upper = source.start + 2 &* y &* source.stride
      let lower = upper + source.stride
      let row = result.start + y &* result.stride
      for x in span(0, result.width) {
        @inline(__always) func mean(_ shift: UInt32) -> UInt32 {
          let above = (upper[2 &* x] &>> shift) & 0xFF_00FF &+ (upper[2 &* x &+ 1] &>> shift) & 0xFF_00FF
          let below = (lower[2 &* x] &>> shift) & 0xFF_00FF &+ (lower[2 &* x &+ 1] &>> shift) & 0xFF_00FF
          return ((above &+ below &+ 0x2_0002) >> 2 & 0xFF_00FF) &<< shift
        }
        row[x] = mean(0) | mean(8)
      }
    }
  }

  package func convolve(
    _ source: UnsafePointer<UInt32>, to result: UnsafeMutablePointer<UInt32>, count: Int, step: Int,
    weights: UnsafeBufferPointer<UInt16>
  ) {
    // Each product rounds down, by half a unit on average.
    let rounding = Shorts(repeating: UInt16(truncatingIfNeeded: 128 &+ weights.count / 2))
    for vector in span(0, (count &+ 7) >> 3) {
      let centre = source + vector &* 8
      var sum = Channels(load(Pixels.self, at: centre)).map { ($0 << 8).timesFraction(weights[0]) &+ rounding }
      for tap in span(1, weights.count) {
        let pair =
          Channels(load(Pixels.self, at: centre - tap &* step)) + Channels(load(Pixels.self, at: centre + tap &* step))
        sum = sum + pair.map { ($0 << 7).timesFraction(weights[tap] &* 2) }
      }
      store(sum.map { $0 >> 8 }.pixels, at: result + vector &* 8)
    }
  }

  package func convolveFloats(
    _ source: UnsafePointer<UInt32>, to result: UnsafeMutablePointer<UInt32>, count: Int, step: Int,
    weights: UnsafeBufferPointer<UInt16>
  ) {
    for vector in span(0, (count &+ 7) >> 3) {
      let centre = source + vector &* 8
      var sum = load(Floats.self, at: centre) * Float(weights[0])
      for tap in span(1, weights.count) {
        let pair = load(Floats.self, at: centre - tap &* step) + load(Floats.self, at: centre + tap &* step)
        sum = sum + pair * Float(weights[tap])
      }
      store(sum * Float(1.0 / 65536), at: result + vector &* 8)
    }
  }
}

@inline(__always) private func straightened(_ pixels: Pixels) -> Pixels {
  let words = unsafeBitCast(pixels, to: Ints.self)
  let alpha = words >> 24 & 0xFF
  guard (alpha == 255).bits != 0xFF else { return pixels }
  let scale = 255 / Floats(alpha).atLeast(1)
  @inline(__always) func channel(_ shift: Int32) -> Ints {
    (Floats(words >> shift & 0xFF) * scale + 0.5).atMost(255).truncated << shift
  }
  return unsafeBitCast(channel(0) | channel(8) | channel(16) | alpha << 24, to: Pixels.self)
}
