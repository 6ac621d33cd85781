/// One premultiplied colour.
struct FlatInk {
  private let color: UInt32
  private let pixels: Wide.Pixels

  @inline(__always) init(_ color: UInt32) {
    self.color = color
    pixels = Wide.Pixels(repeating: color)
  }

  @inline(__always) var isOpaque: Bool { color >= 0xFF00_0000 }

  /// Replaces all of a block.
  @inline(__always) func cover(_ block: Block) {
    block.rows.updateSwaths { _, _ in pixels }
  }

  /// Paints all of a block.
  @inline(__always) func tint(_ block: Block) {
    block.rows.updateSwaths { pixels.over($1) }
  }

  /// The coverage is out of 255. An opaque colour hides just as much, which saves some steps where that is known.
  @inline(__always) func over(_ backdrop: Wide.Pixels, coverage: Wide.Shorts, isKnownOpaque: Bool = false)
    -> Wide.Pixels
  {
    let kept =
      Wide.Shorts(repeating: 255)
      &- (isKnownOpaque ? coverage : (pixels.greenAlpha.repeating(lane: 1) &* coverage).over255)
    @inline(__always) func mixed(_ own: Wide.Shorts, _ behind: Wide.Shorts) -> Wide.Shorts {
      (own &* coverage &+ behind &* kept).over255
    }
    return Wide.Pixels(
      redBlue: mixed(pixels.redBlue, backdrop.redBlue), greenAlpha: mixed(pixels.greenAlpha, backdrop.greenAlpha))
  }

  /// The same for one row, with levels between 0 and 255.
  @inline(__always) func over(row: Pixels, levels: Floats) -> Pixels {
    let backdrop = unsafeBitCast(Wide.repeating(unsafeBitCast(row, to: Floats.self)), to: Wide.Pixels.self)
    let v = over(backdrop, coverage: Wide.coverage(levels: Wide.repeating(levels)))
    return Pixels(v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7])
  }
}
