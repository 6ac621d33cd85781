internal import Lamina
import LaminaRuntime

public final class UIImage: Hashable, Sendable, _ExpressibleByImageLiteral {
  public enum ResizingMode: Sendable { case tile, stretch }
  public enum Orientation: Int, Sendable {
    case up, down, left, right, upMirrored, downMirrored, leftMirrored, rightMirrored
  }
  public enum RenderingMode: Sendable { case automatic, alwaysOriginal, alwaysTemplate }

  package let source: ImageSource
  public let renderingMode: RenderingMode
  public let symbolConfiguration: SymbolConfiguration?
  /// It is applied when the image is shown, since the traits and a symbol's configuration may change until then.
  package let ownTint: UIColor?

  package init(
    source: ImageSource, renderingMode: RenderingMode = .automatic, symbol: SymbolConfiguration? = nil,
    tint: UIColor? = nil
  ) {
    ownTint = tint
    self.source = source
    self.renderingMode = renderingMode
    symbolConfiguration = source.symbolName == nil ? nil : symbol
  }

  package convenience init(artwork: Artwork, scale: Double) {
    self.init(source: .picture(ScaledImage(artwork, scale: scale)))
  }

  public convenience init() { self.init(source: .picture(.empty)) }
  public convenience init(cgImage: CGImage) { self.init(artwork: cgImage.artwork, scale: 1) }

  public convenience init(cgImage: CGImage, scale: CGFloat, orientation: Orientation) {
    if orientation != .up { unsupported("an image's orientation", instead: "it is upright") }
    self.init(artwork: cgImage.artwork, scale: scale)
  }

  public convenience init(resource: ImageResource) { self.init(source: .named(resource.name)) }
  public convenience init(imageLiteralResourceName name: String) { self.init(source: .named(AssetName(name))) }

  /// Never nil, since a phone may have a symbol that is unknown here. That is drawn as a box, with a warning.
  public convenience init?(systemName name: String) { self.init(source: .symbol(name)) }

  public convenience init?(systemName name: String, withConfiguration configuration: Configuration?) {
    self.init(source: .symbol(name), symbol: configuration)
  }

  public convenience init?(named name: String, in bundle: Bundle?, with configuration: Configuration?) {
    guard let image = UIImage(named: name, in: bundle, compatibleWith: nil) else { return nil }
    self.init(source: image.source, symbol: configuration)
  }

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

  public var imageOrientation: Orientation { .up }
  public var isSymbolImage: Bool { source.symbolName != nil }

  public static func == (a: UIImage, b: UIImage) -> Bool {
    a.source == b.source && a.renderingMode == b.renderingMode && a.symbolConfiguration == b.symbolConfiguration
      && a.ownTint == b.ownTint
  }

  public func hash(into hasher: inout Hasher) { hasher.combine(source.symbolName) }

  public func withRenderingMode(_ mode: RenderingMode) -> UIImage {
    UIImage(source: source, renderingMode: mode, symbol: symbolConfiguration, tint: ownTint)
  }

  public func withConfiguration(_ configuration: Configuration) -> UIImage {
    UIImage(
      source: source, renderingMode: renderingMode,
      symbol: symbolConfiguration?.applying(configuration) ?? configuration, tint: ownTint)
  }

  public func applyingSymbolConfiguration(_ configuration: SymbolConfiguration) -> UIImage? {
    withConfiguration(configuration)
  }

  /// With a configuration for what its own leaves open.
  func preferring(_ configuration: SymbolConfiguration?) -> UIImage {
    guard let configuration else { return self }
    return UIImage(
      source: source, renderingMode: renderingMode, symbol: configuration.applying(symbolConfiguration), tint: ownTint)
  }

  public func withTintColor(_ color: UIColor, renderingMode: RenderingMode = .automatic) -> UIImage {
    let mode = renderingMode == .automatic ? self.renderingMode : renderingMode
    return UIImage(source: source, renderingMode: mode, symbol: symbolConfiguration, tint: color)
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

  public func preparingThumbnail(of size: CGSize) -> UIImage? {
    let scale = min(size.width / self.size.width, size.height / self.size.height)
    let fitted = CGRect(x: 0, y: 0, width: scale * self.size.width, height: scale * self.size.height)
    return scale.isFinite ? UIGraphicsImageRenderer(bounds: fitted).image { _ in draw(in: fitted) } : nil
  }

  public func pngData() -> Data? { encoded { try $0.pngData() } }

  public func jpegData(compressionQuality: CGFloat) -> Data? {
    let format = UIGraphicsImageRendererFormat()
    format.scale = scale
    // JPEG has no alpha.
    let opaque = UIGraphicsImageRenderer(size: size, format: format).image { context in
      UIColor.white.setFill()
      context.fill(CGRect(origin: .zero, size: size).insetBy(dx: -1, dy: -1))
      draw(at: .zero)
    }
    return opaque.encoded {
      try ImageFormat.jpeg.encode($0, quality: (100 * Double(compressionQuality)).rounded().integer(1, 100))
    }
  }

  private func encoded(by encode: (CoreImage) throws -> [UInt8]) -> Data? {
    do {
      return Data(try encode(picture.artwork.pixels(on: .current)))
    } catch {
      Device.current.warn("\(error)")
      return nil
    }
  }

  /// Only a template takes the tint.
  func layer(in frame: Rect, tint: CoreColor) -> Layer {
    let picture = picture
    if let color = symbolConfiguration?.color { return picture.layer(in: frame, tint: color.cgColor.core) }
    let isTemplate = renderingMode == .automatic ? picture.isTemplate : renderingMode == .alwaysTemplate
    return picture.layer(in: frame, tint: isTemplate ? tint : nil)
  }

  package func shownPicture(isDark: Bool) -> ScaledImage {
    let plain = source.picture(isDark: isDark, font: (symbolConfiguration ?? .unspecified).scaledFont)
    guard let ownTint else { return plain }
    return plain.tinted(ownTint.core(with: UITraitCollection.current.overriding(isDark ? .dark : .light)))
  }

  private var picture: ScaledImage { shownPicture(isDark: UITraitCollection.current.isDark) }
}
