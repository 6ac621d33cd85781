import LaminaPaint

/// A gradient that is worked out from its stops, where a `GradientShader`'s table would be too coarse.
package struct Ramp: BitwiseCopyable {
  /// From one stop to the next. Colours have straight alpha.
  package struct Segment: BitwiseCopyable {
    package var color, change: SIMD4<Float>
    package var start, end: Float
    /// One over the length; huge at a hard stop.
    package var scale: Float
    /// The greatest change of any channel.
    package var variation: Float

    package init(from first: (place: Float, color: SIMD4<Float>), to second: (place: Float, color: SIMD4<Float>)) {
      color = first.color
      change = second.color - first.color
      start = first.place
      end = second.place
      scale = end > start ? min(1 / (end - start), 1e30) : 1e30
      variation = max(change.max(), -change.min())
    }
  }

  /// How much a colour may vary over a pixel that is shaded only at its centre.
  @inline(__always) package static var evenVariation: Float { 3.0 / 255 }

  package var form: GradientShader.Form
  package var mapping: Mapping
  package var wrap: WrapMode
  /// In order. The last starts at infinity, and holds the last colour.
  package var segments: UnsafeBufferPointer<Segment>
  package var isOpaque = false
  /// Whether it is known to vary by no more than `evenVariation` over any pixel.
  package var isGentle = false
  package var dithers = false

  package init(form: GradientShader.Form, mapping: Mapping, wrap: WrapMode, segments: UnsafeBufferPointer<Segment>) {
    self.form = form
    self.mapping = mapping
    self.wrap = wrap
    self.segments = segments
  }
}
