internal import Lamina
import LaminaRuntime

nonisolated public struct Image: View, Equatable, Sendable {
  public enum Scale: Sendable { case small, medium, large }
  public enum ResizingMode: Sendable { case tile, stretch }
  public enum TemplateRenderingMode: Sendable { case template, original }
  public enum Interpolation: Sendable { case none, low, medium, high }

  enum Source: Equatable, Sendable {
    case named(String)
    case symbol(String)
    case picture(Picture)
  }

  let source: Source
  private(set) var resizing: ResizingMode?
  private(set) var capInsets = EdgeInsets()
  private(set) var renderingMode: TemplateRenderingMode?
  private(set) var interpolation = Interpolation.high
  private(set) var symbolRenderingMode: SymbolRenderingMode?

  init(source: Source) { self.source = source }

  public init(_ name: String, bundle: Bundle? = nil) { source = .named(name) }
  public init(_ name: String, bundle: Bundle? = nil, label: Text) { source = .named(name) }
  public init(decorative name: String, bundle: Bundle? = nil) { source = .named(name) }
  public init(_ resource: ImageResource) { source = .named(resource.name) }
  public init(systemName: String) { source = .symbol(systemName) }
  public init(uiImage: UIImage) { self = uiImage.image }
  public init(decorative image: CGImage, scale: CGFloat) { source = .picture(Picture(image: image, scale: scale)) }
  public init(_ image: CGImage, scale: CGFloat, label: Text) { self.init(decorative: image, scale: scale) }

  public init(systemName: String, variableValue: Double?) {
    if let variableValue, variableValue < 1 { Device.current.warn(notDrawn: "a symbol's variable value") }
    self.init(systemName: systemName)
  }

  public init(size: CGSize, label: Text? = nil, opaque: Bool = false, renderer: (inout GraphicsContext) -> Void) {
    var canvas = GraphicsContext(size: size, context: nil)
    renderer(&canvas)
    self.init(decorative: CGImage(canvas.recorded, size: Size(size)), scale: 1)
  }

  public func resizable(capInsets: EdgeInsets = EdgeInsets(), resizingMode: ResizingMode = .stretch) -> Image {
    with(\.resizing, resizingMode).with(\.capInsets, capInsets)
  }

  public func renderingMode(_ mode: TemplateRenderingMode?) -> Image { with(\.renderingMode, mode) }
  public func interpolation(_ interpolation: Interpolation) -> Image { with(\.interpolation, interpolation) }
  public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> Image { with(\.symbolRenderingMode, mode) }
  public func antialiased(_ isAntialiased: Bool) -> Image { self }

  public var body: some View {
    Primitive { context in
      if case .symbol(let name) = source { return [symbolElement(named: name, in: context)] }
      let picture = picture(in: context.environment)
      return [
        Leaf(in: context) {
          resizing == nil ? picture.size : $0.taken(ideal: picture.size)
        } draw: {
          pieces(of: picture, in: $0, context)
        }
      ]
    }
  }

  func picture(in environment: EnvironmentValues) -> Picture {
    switch source {
    case .picture(let picture): return picture
    case .named(let name): return Device.current.assets.picture(named: name, in: environment.colorScheme) ?? .empty
    case .symbol(let name):
      let element = symbolElement(named: name, in: Host(EmptyView(), on: .current).rootContext(in: environment))
      let frame = Rect(size: element.size(.ideal))
      let layer = Layer(sublayers: element.draw(at: Site(origin: .zero, proposal: .ideal, window: frame)).layers)
      return Picture(image: CGImage(layer, size: frame.size), scale: 1, isTemplate: true)
    }
  }

  private func pieces(of picture: Picture, in frame: Rect, _ context: Context) -> [Piece] {
    guard frame.width > 0, frame.height > 0, picture.size.width > 0 else { return [] }
    let outline = CorePath(Rect(size: frame.size))
    if context.environment.redactionReasons.contains(.placeholder) {
      return context.ink(of: ForegroundStyle()).faded(to: 0.16).pieces(outline, in: frame)
    }
    let layer =
      resizing == .tile
      ? Layer(frame: frame, content: .path(outline, fill: picture.image.tiles(scale: 1 / picture.scale)))
      : picture.layer(in: frame, capInsets: capInsets, filter: interpolation == .none ? .nearest : .best)
    guard renderingMode.map({ $0 == .template }) ?? picture.isTemplate else { return [Piece(layer)] }
    return context.ink(of: ForegroundStyle()).pieces(outline, in: frame).masked(by: layer)
  }

  private func with<Value>(_ keyPath: WritableKeyPath<Image, Value>, _ value: Value) -> Image {
    var image = self
    image[keyPath: keyPath] = value
    return image
  }
}
