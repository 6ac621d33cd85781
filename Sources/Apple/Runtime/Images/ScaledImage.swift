package import Lamina

/// An image with a size in points.
package struct ScaledImage: Equatable, Sendable {
  package let artwork: Artwork
  /// Pixels a point.
  package let scale: Double
  /// Whether only its alpha counts, unless a view says otherwise.
  package let isTemplate: Bool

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
    ScaledImage(layer(in: Rect(size: size), tint: color), size: size, scale: scale)
  }

  /// Stretched over a frame. With a tint, only its alpha counts.
  package func layer(in frame: Rect, tint: CoreColor?) -> Layer {
    let plain = artwork.layer(in: frame)
    guard let tint else { return plain }
    let flood = Layer(content: .path(CorePath(frame), fill: .color(tint)))
    return flood.wrapped { $0.mask = Layer(sublayers: [plain]) }
  }

  /// Covers a frame by stretching only `middle`, which is in its own points. The caps around that keep their size.
  package func layer(in frame: Rect, stretching middle: Rect, filter: ImageFilter) -> Layer {
    let whole = Rect(size: size)
    guard middle != whole else { return artwork.layer(in: frame, filter: filter) }
    let stretched = Rect(
      x: frame.minX + middle.minX,
      y: frame.minY + middle.minY,
      width: middle.width + frame.width - whole.width,
      height: middle.height + frame.height - whole.height)
    var parts: [Layer] = []
    for (source, target) in zip(whole.ninths(around: middle), frame.ninths(around: stretched)) {
      guard min(source.width, source.height, target.width, target.height) > 0 else { continue }
      let place = Box(whole).applying(Transform2D(from: source, to: target)).rect
      let part = artwork.layer(in: place, filter: filter)
      parts.append(part.wrapped { $0.clipPath = (CorePath(target), .nonZero) })
    }
    return Layer(sublayers: parts)
  }
}

extension Rect {
  fileprivate func ninths(around middle: Rect) -> [Rect] {
    let middleEnd = middle.origin + Point(middle.size.width, middle.size.height)
    let columns = [(minX, middle.origin.x), (middle.origin.x, middleEnd.x), (middleEnd.x, maxX)]
    let rows = [(minY, middle.origin.y), (middle.origin.y, middleEnd.y), (middleEnd.y, maxY)]
    return rows.flatMap { top, bottom in
      columns.map { left, right in Rect(x: left, y: top, width: right - left, height: bottom - top) }
    }
  }
}
