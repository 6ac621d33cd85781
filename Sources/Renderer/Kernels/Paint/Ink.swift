/// One premultiplied colour.
struct Ink {
  private let color: UInt32
  private let channels: Channels

  @inline(__always) init(_ color: UInt32) {
    self.color = color
    channels = Channels(Pixels(repeating: color))
  }

  @inline(__always) var isOpaque: Bool { color >= 0xFF00_0000 }

  /// Paints all of a block with an opaque colour.
  @inline(__always) func cover(_ block: Block) {
    for row in 0..<8 { block.rows[row] = Pixels(repeating: color) }
  }

  /// Paints all of a block.
  @inline(__always) func tint(_ block: Block) {
    for row in 0..<8 { block.rows[row] = channels.over(block.rows[row]) }
  }

  /// The coverage is out of 255.
  @inline(__always) func over(_ backdrop: Pixels, coverage: Shorts) -> Pixels {
    let kept = Shorts(repeating: 255) &- (channels.alpha &* coverage).over255
    return channels.zip(Channels(backdrop)) { ($0 &* coverage &+ $1 &* kept).over255 }.pixels
  }
}

extension SIMD16<UInt16> {
  /// Coverage out of 255, from levels between 0 and 255 that are yet to be rounded.
  @inline(__always) init(levels: Floats) { self.init(perPixel: (levels + 0.5).truncated) }
}
