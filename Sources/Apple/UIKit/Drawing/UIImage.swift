internal import Lamina
import LaminaRuntime

public final class UIImage: Equatable, Sendable, _ExpressibleByImageLiteral {
  public enum ResizingMode: Sendable { case tile, stretch }
  public enum RenderingMode: Sendable { case automatic, alwaysOriginal, alwaysTemplate }

  package let source: ImageSource
  public let renderingMode: RenderingMode

  package init(source: ImageSource, renderingMode: RenderingMode = .automatic) {
    self.source = source
    self.renderingMode = renderingMode
  }

  package convenience init(artwork: Artwork, scale: Double) {
    self.init(source: .picture(ScaledImage(artwork, scale: scale)))
  }

  public convenience init() { self.init(source: .picture(.empty)) }
  public convenience init(cgImage: CGImage) { self.init(artwork: cgImage.artwork, scale: 1) }
  public convenience init(resource: ImageResource) { self.init(source: .named(resource.name)) }
  public convenience init(imageLiteralResourceName name: String) { self.init(source: .named(AssetName(name))) }

  /// Never nil, since a phone may have a symbol that is unknown here. That is drawn as a box, with a warning.
  public convenience init?(systemName name: String) { self.init(source: .symbol(name)) }

  public convenience init?(named name: String) { self.init(named: name, in: nil, compatibleWith: nil) }

  public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traits: UITraitCollection?) {
    let asset = AssetName(name, in: bundle)
    let assets = Device.current.assets
    guard assets.hasSymbol(named: asset) || assets.picture(named: asset, isDark: false) != nil else { return nil }
    self.init(source: traits.map { .picture(ImageSource.named(asset).picture(isDark: $0.isDark)) } ?? .named(asset))
  }

  public convenience init?(contentsOfFile path: String) {
    guard let artwork = try? Artwork(contentsOfFile: path, on: .current) else { return nil }
    self.init(artwork: artwork, scale: 1)
  }

  public convenience init?(data: Data, scale: CGFloat = 1) {
    guard let image = try? CoreImage(data: data, limits: Device.current.limits) else { return nil }
    self.init(artwork: Artwork(image), scale: scale)
  }

  public var size: CGSize { CGSize(picture.size) }
  public var scale: CGFloat { picture.scale }
  public var cgImage: CGImage? { CGImage(picture.artwork) }

  public static func == (a: UIImage, b: UIImage) -> Bool { a.source == b.source && a.renderingMode == b.renderingMode }

  public func withRenderingMode(_ mode: RenderingMode) -> UIImage { UIImage(source: source, renderingMode: mode) }

  public func withTintColor(_ color: UIColor, renderingMode: RenderingMode = .automatic) -> UIImage {
    UIImage(source: .picture(picture.tinted(color.cgColor.core)), renderingMode: renderingMode)
  }

  public func resizableImage(withCapInsets insets: UIEdgeInsets, resizingMode: ResizingMode = .tile) -> UIImage {
    var picture = picture
    picture.caps = Insets(top: insets.top, right: insets.right, bottom: insets.bottom, left: insets.left)
    picture.tiles = resizingMode == .tile
    return UIImage(source: .picture(picture), renderingMode: renderingMode)
  }

  public func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: size)) }

  /// A template takes the context's fill colour.
  public func draw(in rect: CGRect) {
    guard let context = UIGraphicsGetCurrentContext() else { return }
    context.draw(layer(in: Rect(rect), tint: context.state.fillColor), within: Rect(rect))
  }

  public func pngData() -> Data? {
    do {
      return Data(try picture.artwork.pixels(on: .current).pngData())
    } catch {
      Device.current.warn("\(error)")
      return nil
    }
  }

  /// Only a template takes the tint.
  func layer(in frame: Rect, tint: CoreColor) -> Layer {
    let picture = picture
    let isTemplate = renderingMode == .automatic ? picture.isTemplate : renderingMode == .alwaysTemplate
    return picture.layer(in: frame, tint: isTemplate ? tint : nil)
  }

  private var picture: ScaledImage { source.picture(isDark: UITraitCollection.current.isDark) }
}
