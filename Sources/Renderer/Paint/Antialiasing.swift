import LaminaGeometry

/// How a pixel that edges pass through gets its colour.
public enum Antialiasing: String, CaseIterable, Sendable, BitwiseCopyable {
  /// Each shape is blended by the area that it covers. It is fast, and right where one shape has edges in a pixel.
  case area
  /// A pixel is the mean, over its square, of the picture as it would be with infinitely small pixels.
  case exact

  /// How far a curve may bulge over a chord, in pixels.
  @inline(__always) package var pixelTolerance: Double { self == .exact ? 0.006 : Detail.pixelTolerance }
}
