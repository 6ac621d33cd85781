import LaminaGeometry
import LaminaRaster

extension Layer {
  /// A line inside a layer's bounds.
  public struct Border: Sendable {
    /// Its colours.
    public var paint: Paint
    /// Its width in points.
    public var width: Double

    /// A border.
    public init(_ paint: Paint, width: Double = 1) {
      self.paint = paint
      self.width = width
    }
  }

  /// A line along a path.
  public struct Stroke: Sendable {
    /// Its colours.
    public var paint: Paint
    /// Its width, caps, joins and dashes.
    public var style: StrokeStyle

    /// A stroke.
    public init(_ paint: Paint, style: StrokeStyle = StrokeStyle()) {
      self.paint = paint
      self.style = style
    }
  }

  /// A blurred, tinted copy of a layer behind it.
  public struct Shadow: Sendable {
    /// Its colour where it is darkest.
    public var color: Color
    /// The sigma of its Gaussian blur, in points.
    public var blur: Double
    /// How far it is moved.
    public var offset: Point
    /// For an extruded layer, how far behind the solid's back the shadow lies.
    public var elevation: Double

    /// A shadow.
    public init(
      color: Color = Color(white: 0, opacity: 1 / 3), blur: Double = 3, offset: Point = .zero, elevation: Double = 0
    ) {
      self.color = color
      self.blur = blur
      self.offset = offset
      self.elevation = elevation
    }
  }

  /// Makes a layer's outline a solid, from z = 0 back to z = -depth.
  public struct Extrusion: Sendable {
    /// The thickness in points.
    public var depth: Double
    /// What is added to the colour of sides that face along y, and along x.
    public var brightness: (y: Double, x: Double)
    /// The paints of sides that face mostly along y, and mostly along x, looked up at (x, -z) and (y, -z). An image
    /// starts at each side's left, as seen from outside. Nil gives a side the layer's own colour just inside the outline.
    public var paint: (y: Paint, x: Paint)?
    /// The radius by which the front and back edges are rounded, inside the outline. It shrinks where there is no room.
    public var bevel: Double

    /// An extrusion.
    public init(
      depth: Double = 20, bevel: Double = 0, brightness: (y: Double, x: Double) = (-0.05, -0.1),
      paint: (y: Paint, x: Paint)? = nil
    ) {
      self.depth = depth
      self.bevel = bevel
      self.brightness = brightness
      self.paint = paint
    }
  }
}
