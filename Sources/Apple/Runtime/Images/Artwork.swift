package import Lamina

/// Pixels, or a drawing that stays sharp at any scale. Its size is in pixels. It is equal only to itself.
package final class Artwork: Equatable, Sendable {
  private enum Content {
    case bitmap(CoreImage)
    case drawing(SharedLayer)
  }

  private let content: Content
  package let size: Size
  /// Whether it is known to have no alpha.
  package let isOpaque: Bool

  package init(_ image: CoreImage) {
    content = .bitmap(image)
    size = image.size
    isOpaque = !image.hasAlpha
  }

  package init(_ layer: Layer, size: Size, isOpaque: Bool = false) {
    var framed = Layer(frame: Rect(size: size), sublayers: [layer])
    framed.masksToBounds = true
    content = .drawing(SharedLayer(framed))
    self.size = size
    self.isOpaque = isOpaque
  }

  /// Reads a PNG, JPEG, WebP or SVG file.
  package convenience init(contentsOfFile path: String, on device: Device) throws {
    guard Files.suffix(of: path) == "svg" else {
      self.init(try CoreImage(contentsOfFile: path, limits: device.limits))
      return
    }
    let svg = try SVG(contentsOfFile: path, options: device.readOptions)
    self.init(Layer(frame: Rect(size: svg.size), content: .svg(svg)), size: svg.size)
  }

  package static func == (a: Artwork, b: Artwork) -> Bool { a === b }

  package func layer(in frame: Rect, filter: ImageFilter = .best) -> Layer {
    switch content {
    case .bitmap(let image): Layer(frame: frame, content: .image(image, filter: filter))
    case .drawing(let shared): Layer(frame: frame, content: Layer.Content(.artwork(shared, size: size, fit: .stretch)))
    }
  }

  /// Only a part of it, in pixels. The pixels around that do not bleed in, however far it is stretched.
  func layer(of part: Rect, in frame: Rect, filter: ImageFilter) -> Layer {
    if case .bitmap(let image) = content {
      let left = part.minX.rounded().integer(0, image.width - 1)
      let top = part.minY.rounded().integer(0, image.height - 1)
      let width = part.width.rounded().integer(1, image.width - left)
      let height = part.height.rounded().integer(1, image.height - top)
      let cropped = try? CoreImage(width: width, height: height) { image[left + $0, top + $1] }
      if let cropped { return Artwork(cropped).layer(in: frame, filter: filter) }
    }
    let place = Box(Rect(size: size)).applying(Transform2D(from: part, to: frame)).rect
    return layer(in: place, filter: filter).wrapped { $0.clipPath = (CorePath(frame), .nonZero) }
  }

  /// Tiles of a part in unit space, at `scale` points a pixel.
  package func tiles(of part: Rect = .unit, scale: Double) -> Paint {
    if case .bitmap(let image) = content { return .image(image, sourceRect: part, scale: scale) }
    let whole = Size(width: size.width * scale, height: size.height * scale)
    let corner = Point(part.minX * whole.width, part.minY * whole.height)
    let shifted = layer(in: Rect(origin: -corner, size: whole))
    let tile = Size(width: part.width * whole.width, height: part.height * whole.height)
    return Paint(.pattern(SharedLayer(Layer(sublayers: [shifted])), tile: tile, .repeat, .identity))
  }

  package func pixels(on device: Device) throws -> CoreImage {
    if case .bitmap(let image) = content { return image }
    let layer = layer(in: Rect(size: size))
    let scene = Scene(size: size) { _ in layer }
    return try scene.render(options: device.renderOptions)
  }
}
