import LaminaGeometry

/// Perlin noise in all four channels, as SVG's `feTurbulence` defines it.
package struct Turbulence: Equatable, Sendable {
  /// Of the first octave, in cells a point.
  package let frequency: Point
  package let octaves: Int
  package let seed: Int
  /// Whether the octaves are summed as they are, about a half, and not by their sizes.
  package let isFractal: Bool
  /// The tile whose opposite edges must meet.
  package let stitchedTile: Rect?

  /// Each octave is half as strong as the one before, so later ones change no pixel.
  package static let mostOctaves = 10

  package init(frequency: Point, octaves: Int, seed: Int, isFractal: Bool, stitchedTile: Rect?) {
    self.frequency = frequency
    self.octaves = min(max(octaves, 0), Self.mostOctaves)
    self.seed = seed
    self.isFractal = isFractal
    self.stitchedTile = stitchedTile
  }
}
