import Lamina

/// A recorded picture.
struct Reference {
  let image: Image
  /// Whether it was recorded by a release that rounds as this one does.
  let isCurrent: Bool

  init(path: String) throws {
    let bytes = try Files.read(path, limits: Limits())
    image = try naming(path) { try Image(data: bytes) }
    isCurrent = PixelRevision.of(png: bytes) == PixelRevision.current
  }

  /// The picture, with the pixels of `actual` wherever another release's rounding explains the difference.
  func rounded(toward actual: Image) throws -> Image {
    guard !isCurrent else { return image }
    return try Image(width: image.width, height: image.height) { x, y in
      let step = image[x, y].premultipliedLevels &- actual[x, y].premultipliedLevels
      return max(step.max(), -step.min()) <= PixelRevision.slack ? actual[x, y] : image[x, y]
    }
  }
}

extension Image.Pixel {
  fileprivate var premultipliedLevels: SIMD4<Int> {
    (SIMD4(Int(red), Int(green), Int(blue), 255) &* Int(alpha) &+ 127) / 255
  }
}
