internal import Lamina
import LaminaRuntime

nonisolated public struct Image: View, Equatable, Sendable {
  public enum Scale: Sendable { case small, medium, large }
  public enum ResizingMode: Sendable { case tile, stretch }
  public enum TemplateRenderingMode: Sendable { case template, original }
  public enum Interpolation: Sendable { case none, low, medium, high }

  private let source: ImageSource
  /// One of UIKit's with a tint of its own, which is shown as UIKit would show it.
  private var tintedImage: UIImage?
  private(set) var resizing: ResizingMode?
  private(set) var renderingMode: TemplateRenderingMode?
  private(set) var symbolRenderingMode: SymbolRenderingMode?
  private var capInsets = EdgeInsets()
  private var interpolation = Interpolation.high
  private var isAntialiased = true

  /// That of the block which stands for an image in a placeholder.
  static let placeholderOpacity = 0.16

  private var label: Text?
  private var isDecorative = false

  init(artwork: Artwork, scale: Double) { source = .picture(ScaledImage(artwork, scale: scale)) }

  public init(_ name: String, bundle: Bundle? = nil) { source = .named(AssetName(name, in: bundle)) }
  public init(_ name: String, bundle: Bundle? = nil, label: Text) {
    self.init(name, bundle: bundle)
    self.label = label
  }

  public init(decorative name: String, bundle: Bundle? = nil) {
    source = .named(AssetName(name, in: bundle))
    isDecorative = true
  }

  public init(_ resource: ImageResource) { source = .named(resource.name) }
  public init(systemName: String) { source = .symbol(systemName) }
  public init(decorative image: CGImage, scale: CGFloat) { self.init(artwork: image.artwork, scale: scale) }
  public init(_ image: CGImage, scale: CGFloat, label: Text) {
    self.init(decorative: image, scale: scale)
    self.label = label
  }

  public init(uiImage: UIImage) {
    source = uiImage.source
    tintedImage = uiImage.ownTint == nil ? nil : uiImage
    switch uiImage.renderingMode {
    case .automatic: renderingMode = nil
    case .alwaysOriginal: renderingMode = .original
    case .alwaysTemplate: renderingMode = .template
    }
  }

  public init(systemName: String, variableValue: Double?) {
    if let variableValue, variableValue < 1 { unsupported("a symbol's variable value", instead: "all of it is drawn") }
    self.init(systemName: systemName)
  }

  public init(size: CGSize, label: Text? = nil, opaque: Bool = false, renderer: (inout GraphicsContext) -> Void) {
    let host = Host(on: .current)
    defer { host.end() }
    let layer = GraphicsContext.recording(size: size, isOpaque: opaque, in: host.rootContext, renderer)
    self.init(artwork: Artwork(layer, size: Size(size)), scale: 1)
    self.label = label
  }

  public func resizable(capInsets: EdgeInsets = EdgeInsets(), resizingMode: ResizingMode = .stretch) -> Image {
    with {
      $0.resizing = resizingMode
      $0.capInsets = capInsets
    }
  }

  public func renderingMode(_ mode: TemplateRenderingMode?) -> Image { with { $0.renderingMode = mode } }
  public func interpolation(_ interpolation: Interpolation) -> Image { with { $0.interpolation = interpolation } }
  public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> Image { with { $0.symbolRenderingMode = mode } }
  public func antialiased(_ isAntialiased: Bool) -> Image { with { $0.isAntialiased = isAntialiased } }

  public var body: some View {
    Primitive { context in
      if !isAntialiased { warnOfHardEdges() }
      let leaf = leaf(in: context)
      let region = Wrapper(leaf, in: context) { site in
        var output = leaf.draw(at: site)
        let words = label?.string(in: context.environment) ?? (isDecorative ? nil : source.name)
        output.regions = [Region(.image, frame: leaf.shownFrame(at: site), label: words, body: .solid)]
        return output
      }
      return [region]
    }
  }

  private func leaf(in context: Context) -> Element {
    if tintedImage == nil, let name = source.symbolName { return symbolElement(named: name, in: context) }
    let picture = picture(in: context.environment)
    return Leaf(in: context) { proposal in
      resizing == nil ? picture.size : proposal.taken(ideal: picture.size)
    } draw: { frame in
      pieces(of: picture, in: frame, context)
    }
  }

  func picture(in environment: EnvironmentValues) -> ScaledImage {
    if let tintedImage { return tintedImage.shownPicture(isDark: environment.colorScheme == .dark) }
    return source.picture(
      isDark: environment.colorScheme == .dark,
      isRightToLeft: environment.layoutDirection == .rightToLeft,
      font: environment.textLook.font(in: environment).request,
      at: environment.dynamicTypeSize.core)
  }

  func showsAsTemplate(_ picture: ScaledImage) -> Bool { renderingMode.map { $0 == .template } ?? picture.isTemplate }

  private func pieces(of picture: ScaledImage, in frame: Rect, _ context: Context) -> [Piece] {
    guard frame.width > 0, frame.height > 0, picture.size.width > 0 else { return [] }
    let outline = CorePath(Rect(size: frame.size))
    if context.environment.redactionReasons.contains(.placeholder) {
      let ink = context.ink(of: ForegroundStyle()).faded(to: Self.placeholderOpacity)
      return ink.pieces(outline, in: frame)
    }
    let layer = layer(of: picture, in: frame)
    guard showsAsTemplate(picture) else { return [Piece(layer)] }
    let flood = context.ink(of: ForegroundStyle()).pieces(outline, in: frame)
    return flood.masked(by: layer)
  }

  private func layer(of picture: ScaledImage, in frame: Rect) -> Layer {
    var picture = picture
    if capInsets != EdgeInsets() {
      picture.caps = Insets(
        top: capInsets.top, right: capInsets.trailing, bottom: capInsets.bottom, left: capInsets.leading)
      picture.tiles = false
    }
    if resizing == .tile { picture.tiles = true }
    return picture.layer(in: frame, filter: interpolation == .none ? .nearest : .best)
  }

  private func with(_ change: (inout Image) -> Void) -> Image {
    var image = self
    change(&image)
    return image
  }
}
