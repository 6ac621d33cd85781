// swift-format-ignore-file: AlwaysUseLowerCamelCase

internal import Lamina
import LaminaRuntime

public final class UIGraphicsImageRendererFormat: NSObject {
  public var scale: CGFloat = Device.current.scale
  public var opaque = false

  public static func `default`() -> Self { Self() }
  public static func preferred() -> Self { Self() }
}

public final class UIGraphicsImageRendererContext {
  public let cgContext: CGContext
  private let size: CGSize
  private let scale: CGFloat

  fileprivate init(_ bounds: CGRect, scale: CGFloat, isOpaque: Bool) {
    size = bounds.size
    self.scale = scale > 0 ? scale : Device.current.scale
    cgContext = CGContext(Sketch(size: Size(size)))
    cgContext.translateBy(x: -bounds.minX, y: -bounds.minY)
    if isOpaque { cgContext.fill(bounds) }
  }

  public var currentImage: UIImage {
    UIImage(source: .picture(ScaledImage(cgContext.state.sketch.recorded, size: Size(size), scale: scale)))
  }

  public func fill(_ rect: CGRect) { cgContext.fill(rect) }
  public func stroke(_ rect: CGRect) { cgContext.stroke(rect) }
}

public final class UIGraphicsImageRenderer {
  public typealias _Actions = (UIGraphicsImageRendererContext) -> Void

  public let format: UIGraphicsImageRendererFormat
  private let bounds: CGRect

  public init(bounds: CGRect, format: UIGraphicsImageRendererFormat = .default()) {
    self.bounds = bounds
    self.format = format
  }

  public convenience init(size: CGSize, format: UIGraphicsImageRendererFormat = .default()) {
    self.init(bounds: CGRect(origin: .zero, size: size), format: format)
  }

  public func image(actions: _Actions) -> UIImage {
    let context = UIGraphicsImageRendererContext(bounds, scale: format.scale, isOpaque: format.opaque)
    context.cgContext.whileCurrent { actions(context) }
    return context.currentImage
  }

  public func pngData(actions: _Actions) -> Data { image(actions: actions).pngData() ?? Data() }

  public func jpegData(withCompressionQuality quality: CGFloat, actions: _Actions) -> Data {
    image(actions: actions).jpegData(compressionQuality: quality) ?? Data()
  }
}

private final class OpenImages: DeviceService {
  var stack: [UIGraphicsImageRendererContext] = []
}

public func UIGraphicsBeginImageContext(_ size: CGSize) { UIGraphicsBeginImageContextWithOptions(size, false, 1) }

public func UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ isOpaque: Bool, _ scale: CGFloat) {
  let context = UIGraphicsImageRendererContext(CGRect(origin: .zero, size: size), scale: scale, isOpaque: isOpaque)
  Device.current[OpenImages.self].stack.append(context)
  UIGraphicsPushContext(context.cgContext)
}

public func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? {
  Device.current[OpenImages.self].stack.last?.currentImage
}

public func UIGraphicsEndImageContext() {
  if Device.current[OpenImages.self].stack.popLast() != nil { UIGraphicsPopContext() }
}
