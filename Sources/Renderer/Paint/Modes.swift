/// What a gradient or an image shows beyond its ends.
public enum WrapMode: String, CaseIterable, Sendable, BitwiseCopyable {
  /// The nearest end.
  case clamp
  /// The same again.
  case `repeat`
  /// The same again, every other time reversed.
  case mirror
}

/// How an image is read between and across its pixels.
public enum ImageFilter: String, CaseIterable, Sendable, BitwiseCopyable {
  /// The nearest pixel, for hard-edged enlargements.
  case nearest
  /// Bilinear, with no mipmaps.
  case linear
  /// Bilinear when enlarging; mipmapped and anisotropic when shrinking.
  case best
}

/// How a layer's colours combine with those behind it. The modes and their raw values are those of CSS.
public enum BlendMode: String, CaseIterable, Sendable, BitwiseCopyable {
  /// The layer covers the backdrop.
  case normal
  /// A mode that treats each channel alone.
  case multiply, screen, overlay, darken, lighten, difference, exclusion
  /// Brightens the backdrop by the layer.
  case colorDodge = "color-dodge"
  /// Darkens the backdrop by the layer.
  case colorBurn = "color-burn"
  /// Multiplies where the layer is dark, and screens where it is light.
  case hardLight = "hard-light"
  /// A gentler `hardLight`.
  case softLight = "soft-light"
  /// A mode that takes one quality of the colour from the layer and the rest from the backdrop.
  case hue, saturation, color, luminosity
  /// The sum of both.
  case plusLighter = "plus-lighter"
}
