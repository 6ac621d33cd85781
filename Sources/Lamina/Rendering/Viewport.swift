/// A picture's size in pixels, and where a scene lies in it.
struct Viewport {
  let width, height: Int
  /// From the scene's points.
  let transform: Transform2D

  init(showing size: Size, scale: Double, options: RenderOptions, limit: Limit) throws {
    guard size.width > 0, size.height > 0, size.width.isFinite, size.height.isFinite else {
      throw LaminaError("a scene's size must be above 0 and finite, not \(size.width.text)×\(size.height.text)")
    }
    let fits = [options.width.map { Double($0) / size.width }, options.height.map { Double($0) / size.height }]
    let scale = fits.compactMap { $0 }.min() ?? scale
    guard scale > 0 else { throw LaminaError("the scale, width and height must be above 0") }
    let width = options.width.map(Double.init) ?? max((size.width * scale).rounded(), 1)
    let height = options.height.map(Double.init) ?? max((size.height * scale).rounded(), 1)
    try PixelBuffer.check(width: width, height: height, against: limit, of: options.limits)
    // Less than a pixel to spare is taken up, or a scene's own background would end in a faint line.
    let drawn = Point(
      width - size.width * scale < 1 ? width : size.width * scale,
      height - size.height * scale < 1 ? height : size.height * scale)
    let target = Rect(x: (width - drawn.x) / 2, y: (height - drawn.y) / 2, width: drawn.x, height: drawn.y)
    self.width = Int(width)
    self.height = Int(height)
    transform = Transform2D(from: Rect(size: size), to: target)
  }

  var box: Box { Box(min: .zero, max: Point(Double(width), Double(height))) }
  var hasMargins: Bool { transform.tx > 0 || transform.ty > 0 }
}
