internal import Lamina
import LaminaRuntime

public final class UIImage: Equatable, Sendable {
  public enum RenderingMode: Sendable { case automatic, alwaysOriginal, alwaysTemplate }

  let image: Image

  init(_ image: Image) { self.image = image }

  public convenience init() { self.init(Image(source: .picture(.empty))) }
  public convenience init(cgImage: CGImage) { self.init(Image(decorative: cgImage, scale: 1)) }
  public convenience init(resource: ImageResource) { self.init(Image(resource)) }
  public convenience init(imageLiteralResourceName name: String) { self.init(Image(name)) }
  public convenience init?(systemName name: String) { self.init(Image(systemName: name)) }

  public convenience init?(named name: String) {
    guard Device.current.assets.picture(named: name, in: .light) != nil else { return nil }
    self.init(Image(name))
  }

  public convenience init?(contentsOfFile path: String) {
    guard let image = try? CGImage(contentsOfFile: path, on: .current) else { return nil }
    self.init(cgImage: image)
  }

  public convenience init?(data: Data, scale: CGFloat = 1) {
    guard let image = try? CoreImage(data: data, limits: Device.current.limits) else { return nil }
    self.init(Image(decorative: CGImage(image), scale: scale))
  }

  private var picture: Picture { image.picture(in: Host(EmptyView(), on: .current).rootContext.environment) }

  public var size: CGSize { CGSize(picture.size) }
  public var scale: CGFloat { picture.scale }
  public var cgImage: CGImage? { picture.image }

  public static func == (a: UIImage, b: UIImage) -> Bool { a.image == b.image }
  public func withRenderingMode(_ mode: RenderingMode) -> UIImage {
    UIImage(image.renderingMode(mode == .automatic ? nil : mode == .alwaysTemplate ? .template : .original))
  }
  public func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: size)) }
  public func draw(in rect: CGRect) {
    UIGraphicsGetCurrentContext()?.canvas.add([Piece(image.resizable().layer(in: rect))])
  }

  public func withTintColor(_ color: UIColor, renderingMode: RenderingMode = .automatic) -> UIImage {
    let tinted = image.renderingMode(.template).foregroundStyle(color.color).layer(
      in: CGRect(origin: .zero, size: size))
    return UIImage(cgImage: CGImage(tinted, size: Size(size))).withRenderingMode(renderingMode)
  }

  public func pngData() -> Data? {
    do { return Data(try picture.image.pixels(on: .current).pngData()) } catch { Device.current.warn("\(error)") }
    return nil
  }
}

extension UIImage: _ExpressibleByImageLiteral {}

/// `#imageLiteral` makes a `UIImage`.
public typealias _ImageLiteralType = UIImage

public final class UIGraphicsImageRendererContext {
  public let cgContext: CGContext

  fileprivate init(_ context: CGContext) { cgContext = context }

  public func fill(_ rect: CGRect) { cgContext.fill(rect) }
  public func stroke(_ rect: CGRect) { cgContext.stroke(rect) }
}

public final class UIGraphicsImageRenderer {
  private let bounds: CGRect

  public init(bounds: CGRect) { self.bounds = bounds }
  public init(size: CGSize) { bounds = CGRect(origin: .zero, size: size) }

  public func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
    let layer = CGContext.recording(size: bounds.size) { context in
      context.translateBy(x: -bounds.minX, y: -bounds.minY)
      actions(UIGraphicsImageRendererContext(context))
    }
    return UIImage(Image(layer, size: Size(bounds.size), scale: Device.current.scale))
  }
}

nonisolated extension Image {
  /// A drawing of a size in points.
  init(_ layer: Layer, size: Size, scale: Double) {
    let pixels = Size(width: size.width * scale, height: size.height * scale)
    self.init(decorative: CGImage(layer.applying(Transform2D(scaleX: scale, y: scale)), size: pixels), scale: scale)
  }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func UIGraphicsGetCurrentContext() -> CGContext? { Device.current[OpenDrawing.self].graphicsContexts.last }
// swift-format-ignore: AlwaysUseLowerCamelCase
public func UIRectFill(_ rect: CGRect) { UIGraphicsGetCurrentContext()?.fill(rect) }
