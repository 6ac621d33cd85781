internal import Lamina
import LaminaRuntime

/// Draws a view into an image of the view's own size.
@MainActor public final class ImageRenderer<Content: View> {
  public var content: Content
  public var proposedSize = ProposedViewSize.unspecified
  /// Pixels a point.
  public var scale: CGFloat = 1
  /// Whether black lies behind the view.
  public var isOpaque = false

  // Apple's renderer has none of these three.
  /// Seconds after the view appeared.
  public var time: TimeInterval = 0
  /// The asset catalogues and plain folders in which images and colours are looked up by name.
  public var assets: [String] = Device.current.assets.folders
  /// Hears of what is not drawn. By default it is printed to standard error.
  public var onWarning: @Sendable (String) -> Void = Device.current.onWarning

  /// Within a preview, it draws as that preview's device does.
  private let variant = Device.current.variant

  public init(content: Content) { self.content = content }

  /// Nil, after a warning, if the view cannot be drawn.
  public var uiImage: UIImage? { cgImage.map { UIImage(artwork: $0.artwork, scale: scale) } }

  public var cgImage: CGImage? {
    do { return CGImage(Artwork(try pixels())) } catch { onWarning("\(error)") }
    return nil
  }

  /// The context gets pixels, where a phone would give it outlines.
  public func render(rasterizationScale: CGFloat = 1, renderer: (CGSize, (CGContext) -> Void) -> Void) {
    let usual = scale
    scale = max(usual, rasterizationScale)
    defer { scale = usual }
    guard let image = cgImage else { return }
    let size = CGSize(width: CGFloat(image.width) / scale, height: CGFloat(image.height) / scale)
    renderer(size) { $0.draw(image, in: CGRect(origin: .zero, size: size)) }
  }

  /// The same as `uiImage?.pngData()`, but it throws the reason for a failure.
  public func pngData() throws -> Data { Data(try pixels().pngData()) }

  private func pixels() throws -> LaminaPaint.Image {
    var plain = variant
    plain.safeArea = Insets()
    plain.isDark = false
    var still = ViewStill(variant: plain, scale: scale, time: time, assets: assets, onWarning: onWarning)
    still.proposal = proposedSize
    still.background = isOpaque ? .black : nil
    return try still.pixels { content }
  }
}
