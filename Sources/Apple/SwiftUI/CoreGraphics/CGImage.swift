internal import Lamina
import LaminaRuntime

/// Pixels, or a drawing that stays sharp at any scale. Its size is in pixels.
public final class CGImage: Equatable, Sendable {
  private enum Content {
    case bitmap(CoreImage)
    case drawing(SharedLayer)
  }

  private let content: Content
  let size: Size

  init(_ image: CoreImage) {
    content = .bitmap(image)
    size = image.size
  }

  init(_ layer: Layer, size: Size) {
    content = .drawing(SharedLayer(Layer(frame: Rect(size: size), sublayers: [layer]).with { $0.masksToBounds = true }))
    self.size = size
  }

  /// Reads a PNG, JPEG, WebP or SVG file.
  convenience init(contentsOfFile path: String, on device: Device) throws {
    guard Files.suffix(of: path) == "svg" else {
      self.init(try CoreImage(contentsOfFile: path, limits: device.limits))
      return
    }
    let svg = try SVG(contentsOfFile: path, options: device.readOptions)
    self.init(Layer(frame: Rect(size: svg.size), content: .svg(svg)), size: svg.size)
  }

  public var width: Int { size.width.rounded().integer(0, .max >> 1) }
  public var height: Int { size.height.rounded().integer(0, .max >> 1) }

  public static func == (a: CGImage, b: CGImage) -> Bool { a === b }

  public func cropping(to rect: CGRect) -> CGImage? {
    let part = rect.integral.intersection(CGRect(Rect(size: size)))
    guard !part.isEmpty else { return nil }
    return CGImage(layer(in: Rect(origin: -Point(part.origin), size: size)), size: Size(part.size))
  }

  func layer(in frame: Rect, filter: ImageFilter = .best) -> Layer {
    switch content {
    case .bitmap(let image): Layer(frame: frame, content: .image(image, filter: filter))
    case .drawing(let shared): Layer(frame: frame, content: Layer.Content(.artwork(shared, size: size, fit: .stretch)))
    }
  }

  /// Tiles of a part in unit space, at `scale` points a pixel.
  func tiles(of part: Rect = .unit, scale: Double) -> Paint {
    if case .bitmap(let image) = content { return .image(image, sourceRect: part, scale: scale) }
    let whole = Size(width: size.width * scale, height: size.height * scale)
    let shifted = layer(in: Rect(origin: Point(-part.minX * whole.width, -part.minY * whole.height), size: whole))
    let tile = Size(width: part.width * whole.width, height: part.height * whole.height)
    return Paint(.pattern(SharedLayer(Layer(sublayers: [shifted])), tile: tile, .repeat, .identity))
  }

  func pixels(on device: Device) throws -> CoreImage {
    if case .bitmap(let image) = content { return image }
    let layer = layer(in: Rect(size: size))
    return try Lamina.Scene(size: size) { _ in layer }.render(options: device.renderOptions)
  }
}
