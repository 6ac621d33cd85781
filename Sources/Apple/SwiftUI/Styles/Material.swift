internal import Lamina

/// A blur of what lies behind, under a veil.
public struct Material: ShapeStyle {
  /// iOS lays a tint over the blur and blends a grey into that. The two steps come to one translucent colour.
  private let veil: Color

  private static let blur = 24.0

  public static let ultraThin = Material(veil: Color(0xD8D8D8, 0x373737, opacities: (0.41, 0.45))),
    thin = Material(veil: Color(0xE8E8E8, 0x323232, opacities: (0.625, 0.633))),
    regular = Material(veil: Color(0xF5F5F5, 0x2A2A2A, opacities: (0.769, 0.802))),
    thick = Material(veil: Color(0xF4F4F4, 0x242424, opacities: (0.953, 0.903))), ultraThick = thick

  public func resolve(in environment: EnvironmentValues) -> some ShapeStyle {
    var ink = veil.ink(in: environment)
    ink.backdropBlur = Self.blur
    return ink
  }
}

extension ShapeStyle where Self == Material {
  public static var ultraThinMaterial: Material { .ultraThin }
  public static var thinMaterial: Material { .thin }
  public static var regularMaterial: Material { .regular }
  public static var thickMaterial: Material { .thick }
  public static var ultraThickMaterial: Material { .ultraThick }
  public static var bar: Material { .regular }
}

public struct ImagePaint: ShapeStyle {
  public var image: Image
  public var sourceRect: CGRect
  public var scale: CGFloat

  public init(image: Image, sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1), scale: CGFloat = 1) {
    self.image = image
    self.sourceRect = sourceRect
    self.scale = scale
  }

  public func resolve(in environment: EnvironmentValues) -> some ShapeStyle {
    let picture = image.picture(in: environment)
    return Ink(numbers: [scale]) { _, numbers, bounds in
      picture.image.tiles(of: Rect(sourceRect), scale: numbers[0] / picture.scale).applying(
        Transform2D(translation: bounds.origin))
    }
  }
}

extension ShapeStyle where Self == ImagePaint {
  public static func image(
    _ image: Image, sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1), scale: CGFloat = 1
  ) -> Self {
    Self(image: image, sourceRect: sourceRect, scale: scale)
  }
}
