internal import Lamina
import LaminaRuntime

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
    let picture = tile(in: environment)
    return Ink(numbers: [scale]) { _, numbers, bounds in
      let shownScale = numbers[0]
      let tiles = picture.artwork.tiles(of: Rect(sourceRect), scale: shownScale / picture.scale)
      return tiles.applying(Transform2D(translation: bounds.origin))
    }
  }

  private func tile(in environment: EnvironmentValues) -> ScaledImage {
    let picture = image.picture(in: environment)
    guard image.showsAsTemplate(picture) else { return picture }
    // The foreground may be this very paint, so resolving it might never end.
    let color = environment.foreground?.firstColor ?? .primary
    return picture.tinted(color.core(in: environment))
  }
}

extension ShapeStyle where Self == ImagePaint {
  public static func image(
    _ image: Image, sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1), scale: CGFloat = 1
  ) -> Self {
    Self(image: image, sourceRect: sourceRect, scale: scale)
  }
}
