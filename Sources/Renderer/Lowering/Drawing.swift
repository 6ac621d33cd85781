import LaminaGeometry
import LaminaRaster

/// Something that can be drawn wherever it is placed. Blurs and bitmaps ask for it in coordinates of their own.
struct Drawing {
  /// Around all of it, in points.
  var box: Box
  var traits = Traits()
  var commands: (Placement) throws -> [Command]

  /// What a filter wants to know of its input.
  struct Traits {
    /// How many times its commands draw the shape that they repeat most.
    var copies = 1
    /// Whether all its pixels have one colour, so that linear light would change nothing.
    var hasOneColor = false
  }
}
