import LaminaKernelInterface
import LaminaSupport

extension Subpixel {
  /// No outline reaches this many pixels left of the picture, or above it.
  private static var margin: Int { 4096 }

  @inline(__always) static func snap(_ pixels: Double) -> Int {
    (pixels * Double(unit) + (Double(margin * unit) + 0.5)).integer(0, 1 << 40) &- margin * unit
  }
}

/// The part of an edge that lies in one pixel, in subpixels from its top left.
///
/// The pieces of a pixel tell the winding number anywhere in it. Start with that of the top left corner; go down the left
/// side, adding the `sideTurn` of each piece that crosses it; and then go right, adding the `turn` of each piece passed.
struct EdgePiece: BitwiseCopyable {
  var top, bottom: SIMD2<Int16>
  /// 1 if the edge runs down or is level, and -1 if it runs up.
  var turn: Int8
  /// A shape's pieces follow each other in a pixel's list, and this marks the end of them.
  var isLast: Bool
  /// The next piece in the pixel, or -1.
  var next: Int32
  /// In the first piece of each shape: an index of the strip's covers, and the winding number at the top left corner.
  var cover: Int32 = 0
  var corner: Int32 = 0

  @inline(__always) var sideTurn: Int8 { (bottom.x == 0 ? turn : 0) &- (top.x == 0 ? turn : 0) }
  /// Where it crosses the left side, if it does.
  @inline(__always) var sideY: Int16 { top.x == 0 ? top.y : bottom.y }
}

/// What one shape covers of one block, with a bit for each pixel.
struct BlockCover: BitwiseCopyable {
  var whole: UInt64 = 0
  /// The pixels in which it has pieces.
  var cut: UInt64 = 0
  var isEvenOdd = false
  /// Its number in the block's program; 0 until the program uses it.
  var shape: Int32 = 0

  /// The bits of a winding number that its fill rule looks at.
  @inline(__always) var rule: Int32 { isEvenOdd ? 1 : -1 }

  @inline(__always) func fills(_ winding: Int32) -> Bool { winding & rule != 0 }
}
