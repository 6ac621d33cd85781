import LaminaGeometry
import LaminaRaster
import LaminaSupport

/// The colours that fill or stroke something, in the points of the layer that uses it.
public struct Paint: Sendable {
  package enum Kind: Sendable {
    case color(Color)
    /// The transform takes the form's own coordinates to the layer's.
    indirect case gradient(Gradient, GradientShader.Form, WrapMode, Transform2D)
    /// The transform takes the unit square to the layer's points.
    indirect case image(Picture, Transform2D)
    /// The part of a layer from the origin to `tile`, drawn at the resolution of the screen.
    indirect case pattern(SharedLayer, tile: Size, WrapMode, Transform2D)
  }

  package let kind: Kind

  package init(_ kind: Kind) { self.kind = kind }

  /// One colour.
  public static func color(_ color: Color) -> Paint { Paint(.color(color)) }

  /// A gradient along a line.
  public static func linearGradient(_ gradient: Gradient, from start: Point, to end: Point, wrap: WrapMode = .clamp)
    -> Paint
  {
    let axis = end - start
    return Paint(
      gradient, .linear, wrap, Transform2D(a: axis.x, b: axis.y, c: -axis.y, d: axis.x, tx: start.x, ty: start.y))
  }

  /// A gradient outward from a centre.
  public static func radialGradient(_ gradient: Gradient, center: Point, radius: Double, wrap: WrapMode = .clamp)
    -> Paint
  {
    Paint(gradient, .radial, wrap, Transform2D(translation: center).scaledBy(x: radius, y: radius))
  }

  /// A gradient clockwise around a centre. At an angle of zero it starts toward the right.
  public static func conicGradient(_ gradient: Gradient, center: Point, angle: Angle = .zero) -> Paint {
    Paint(gradient, .conic, .clamp, Transform2D(translation: center).rotated(by: angle.radians))
  }

  /// Tiles of the unit `sourceRect` of an image, at `scale` points a pixel, from the layer's origin.
  public static func image(
    _ image: Image, sourceRect: Rect = Rect(x: 0, y: 0, width: 1, height: 1), scale: Double = 1,
    wrap: WrapMode = .repeat,
    filter: ImageFilter = .best
  ) -> Paint {
    tiles(of: image.store, sourceRect: sourceRect, scale: scale, wrap: wrap, filter: filter)
  }

  package static func tiles(of image: ImageStore, sourceRect: Rect, scale: Double, wrap: WrapMode, filter: ImageFilter)
    -> Paint
  {
    let tile = Transform2D(
      scaleX: image.size.width * sourceRect.width * scale, y: image.size.height * sourceRect.height * scale)
    return Paint(.image(.image(image, part: sourceRect, wrap: wrap, filter: filter), tile))
  }

  /// The paint moved, turned or scaled.
  public func applying(_ next: Transform2D) -> Paint {
    switch kind {
    case .color: self
    case .gradient(let gradient, let form, let wrap, let own):
      Paint(.gradient(gradient, form, wrap, own.concatenating(next)))
    case .image(let picture, let own): Paint(.image(picture, own.concatenating(next)))
    case .pattern(let layer, let tile, let wrap, let own):
      Paint(.pattern(layer, tile: tile, wrap, own.concatenating(next)))
    }
  }

  /// A gradient through the circles between two.
  package static func focalGradient(
    _ gradient: Gradient, focus: Point, focalRadius: Double, center: Point, radius: Double, wrap: WrapMode
  ) -> Paint {
    guard focus != center || focalRadius != 0 else {
      return .radialGradient(gradient, center: center, radius: radius, wrap: wrap)
    }
    if focus == center, focalRadius == radius, let first = gradient.stops.first, let last = gradient.stops.last {
      // Between two equal circles, all the stops lie on one line.
      let step = Gradient(stops: [first.color, last.color].map { Gradient.Stop(color: $0, location: 0.5) })
      return .radialGradient(step, center: center, radius: 2 * radius)
    }
    let axis = center - focus
    let unit = max(radius, focalRadius)
    let form = GradientShader.Form.focal(
      distance: Float(axis.length / unit), startRadius: Float(focalRadius / unit),
      growth: Float((radius - focalRadius) / unit))
    return Paint(
      gradient, form, wrap,
      Transform2D(translation: focus).rotated(by: atan2(axis.y, axis.x)).scaledBy(x: unit, y: unit))
  }

  /// A gradient of no length is its last colour, as in SVG.
  private init(_ gradient: Gradient, _ form: GradientShader.Form, _ wrap: WrapMode, _ placement: Transform2D) {
    let isFlat = gradient.stops.count < 2 || placement.inverted() == nil
    kind = isFlat ? .color(gradient.stops.last?.color ?? .clear) : .gradient(gradient, form, wrap, placement)
  }
}

/// How a colour animates: with premultiplied alpha, as in CSS, so that a fade from clear has no dark middle.
extension Color: Interpolatable {
  /// The colour at a fraction of the way to another.
  public func interpolated(to other: Color, fraction: Double) -> Color {
    guard fraction != 0, fraction != 1 else { return fraction == 0 ? self : other }
    func weighted(_ color: Color) -> SIMD4<Double> { SIMD4(color.red, color.green, color.blue, 1) * color.opacity }
    let mixed = weighted(self) + (weighted(other) - weighted(self)) * fraction
    return mixed.w == 0
      ? .clear : Color(red: mixed.x / mixed.w, green: mixed.y / mixed.w, blue: mixed.z / mixed.w, opacity: mixed.w)
  }
}
