internal import Lamina

/// An image with a size in points.
struct Picture: Equatable, Sendable {
  let image: CGImage
  /// Pixels a point.
  let scale: Double
  /// Whether only its alpha counts, unless a view says otherwise.
  var isTemplate = false

  static let empty = Picture(image: CGImage(Layer(), size: .zero), scale: 1)

  var size: Size { Size(width: image.size.width / scale, height: image.size.height / scale) }

  /// Stretched over a frame, but for its caps.
  func layer(in frame: Rect, capInsets caps: EdgeInsets, filter: ImageFilter) -> Layer {
    guard caps != EdgeInsets() else { return image.layer(in: frame, filter: filter) }
    func cuts(of rect: Rect) -> [Rect] {
      let xs = [rect.minX, rect.minX + caps.leading, rect.maxX - caps.trailing, rect.maxX]
      let ys = [rect.minY, rect.minY + caps.top, rect.maxY - caps.bottom, rect.maxY]
      return (0..<3).flatMap { row in
        (0..<3).map { Rect(x: xs[$0], y: ys[row], width: xs[$0 + 1] - xs[$0], height: ys[row + 1] - ys[row]) }
      }
    }
    let parts = zip(cuts(of: Rect(size: size)), cuts(of: frame)).filter {
      min($0.width, $0.height, $1.width, $1.height) > 0
    }
    return Layer(
      sublayers: parts.map { from, to in
        image.layer(in: Box(Rect(size: size)).applying(Transform2D(from: from, to: to)).rect, filter: filter).wrapped {
          $0.clipPath = (CorePath(to), .nonZero)
        }
      })
  }
}
