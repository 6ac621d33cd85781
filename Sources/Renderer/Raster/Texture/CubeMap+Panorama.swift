import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

extension CubeMap {
  static func faces(ofPanorama image: Image) throws -> [Texture] {
    let panorama = try Texture(straight: image.buffer.rows, wrap: (.repeat, .clamp))
    let source = try panorama.buffers(mipmapped: false)[0]
    let width = Double(image.width)
    let height = Double(image.height)
    // At width / π a face's centre has the panorama's detail. Small ones can afford more, which blurs less.
    let size = max(image.width / 3, min(image.width, 512))
    return try Face.allCases.map { face in
      let first = face.direction(x: 0, y: 0, size: size)
      let across = face.axes.across * (2 / Double(size))
      let down = face.axes.down * (2 / Double(size))
      return try Texture(width: size, height: size, wrap: (.clamp, .clamp)) { rows in
        try Threads.forEach((size + 1) / 2) { y, _ in
          for x in 0..<(size + 1) / 2 {
            // The arctangents are the cost, and a texel shares them with its three mirror images.
            let ray = first + across * Double(x) + down * Double(y)
            let turn = atan2(abs(ray.x), abs(ray.z)) / (2 * .pi)
            let drop = atan2(abs(ray.y), (ray.x * ray.x + ray.z * ray.z).squareRoot()) / .pi
            for corner in 0..<4 {
              let x = corner & 1 == 0 ? x : size - 1 - x
              let y = corner < 2 ? y : size - 1 - y
              let ray = first + across * Double(x) + down * Double(y)
              let u = 0.5 + copysign(ray.z < 0 ? turn : 0.5 - turn, ray.x)
              let v = 0.5 + copysign(drop, ray.y)
              rows[x, y] = source.rows.bilinear(x: u * width + 0.5, y: v * height + 0.5)
            }
          }
        }
        return panorama.isOpaque
      }
    }
  }
}

extension PixelRows {
  /// Pixel centres are at whole coordinates.
  @inline(__always) fileprivate func bilinear(x: Double, y: Double) -> UInt32 {
    @inline(__always) func blend(_ a: UInt32, _ b: UInt32, _ place: Int) -> UInt32 {
      let weight = UInt32(place & 255)
      @inline(__always) func pair(_ a: UInt32, _ b: UInt32) -> UInt32 {
        let sum: UInt32 = (a & 0xFF_00FF) &* (256 &- weight) &+ (b & 0xFF_00FF) &* weight
        return (sum &+ 0x80_0080) >> 8 & 0xFF_00FF
      }
      return pair(a, b) | pair(a >> 8, b >> 8) << 8
    }
    let x = (x * 256 + 0.5).integer(0, (width - 1) * 256 - 1)
    let y = (y * 256 + 0.5).integer(0, (height - 1) * 256 - 1)
    let column = x >> 8
    let row = y >> 8
    return blend(
      blend(self[column, row], self[column + 1, row], x), blend(self[column, row + 1], self[column + 1, row + 1], x), y)
  }
}
