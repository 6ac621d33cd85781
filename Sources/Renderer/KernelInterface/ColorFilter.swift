import LaminaPaint

/// A change to each pixel by itself.
package enum ColorFilter: BitwiseCopyable {
  /// Adds to each straight colour channel.
  case brightness(Float)
  /// Keeps only the alpha, and paints it in this premultiplied colour.
  case tint(UInt32)
  /// Keeps the premultiplied luminance as alpha.
  case luminanceMask
  /// One after the other, with no rounding between them.
  case matrices(UnsafeBufferPointer<ColorMatrix>)
  /// The values of `ChannelTables`.
  case tables(UnsafePointer<Float>)
  /// Lights the pixels as points of a plane.
  case light(UnsafePointer<LitPlane>)
}
