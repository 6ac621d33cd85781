package import Lamina

/// An image with a size in points.
package struct ScaledImage: Equatable, Sendable {
  package let artwork: Artwork
  /// Pixels a point.
  package let scale: Double
  /// Whether only its alpha counts, unless a view says otherwise.
  package let isTemplate: Bool
  /// What keeps its size when the image is resized, in points, and whether the rest is tiled or stretched.
  package var caps = Insets()
  package var tiles = false

  package static let empty = ScaledImage(Artwork(Layer(), size: .zero), scale: 1)

  package init(_ artwork: Artwork, scale: Double, isTemplate: Bool = false) {
    self.artwork = artwork
    self.scale = scale > 0 ? scale : 1
    self.isTemplate = isTemplate
  }

  /// A drawing of a size in points.
  package init(_ layer: Layer, size: Size, scale: Double, isTemplate: Bool = false) {
    let pixels = Size(width: size.width * scale, height: size.height * scale)
    let scaled = layer.applying(Transform2D(scaleX: scale, y: scale))
    self.init(Artwork(scaled, size: pixels), scale: scale, isTemplate: isTemplate)
  }

  package var size: Size { Size(width: artwork.size.width / scale, height: artwork.size.height / scale) }

  /// Its alpha in one colour.
  package func tinted(_ color: CoreColor) -> ScaledImage {
    var image = ScaledImage(layer(in: Rect(size: size), tint: color), size: size, scale: scale)
    image.caps = caps
    image.tiles = tiles
    return image
  }

  /// With left and right the other way round.
  package var mirrored: ScaledImage {
    let flip = Transform2D(translation: Point(artwork.size.width, 0)).scaledBy(x: -1, y: 1)
    let layer = artwork.layer(in: Rect(size: artwork.size)).applying(flip)
    var image = ScaledImage(Artwork(layer, size: artwork.size), scale: scale, isTemplate: isTemplate)
    image.caps = Insets(top: caps.top, right: caps.left, bottom: caps.bottom, left: caps.right)
    image.tiles = tiles
    return image
  }

  /// Resized to a frame. With a tint, only its alpha counts.
  package func layer(in frame: Rect, tint: CoreColor?) -> Layer {
    let plain = layer(in: frame, filter: .best)
    guard let tint else { return plain }
    let flood = Layer(content: .path(CorePath(frame), fill: .color(tint)))
    return flood.wrapped { $0.mask = Layer(sublayers: [plain]) }
  }

  package func layer(in frame: Rect, filter: ImageFilter) -> Layer {
    guard caps != Insets() || tiles else { return artwork.layer(in: frame, filter: filter) }
    return artwork.layer(in: frame, caps: caps.scaled(by: scale), pixelsAPoint: scale, tiles: tiles, filter: filter)
  }
}
