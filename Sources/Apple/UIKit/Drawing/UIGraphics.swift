// swift-format-ignore-file: AlwaysUseLowerCamelCase

internal import Lamina
import LaminaRuntime

private final class OpenContexts: DeviceService {
  var stack: [CGContext] = []
}

public func UIGraphicsGetCurrentContext() -> CGContext? { Device.current[OpenContexts.self].stack.last }
public func UIGraphicsPushContext(_ context: CGContext) { Device.current[OpenContexts.self].stack.append(context) }
public func UIGraphicsPopContext() { _ = Device.current[OpenContexts.self].stack.popLast() }

/// It copies the fill colour, so a clear one erases.
public func UIRectFill(_ rect: CGRect) { UIRectFillUsingBlendMode(rect, .copy) }

public func UIRectFillUsingBlendMode(_ rect: CGRect, _ mode: CGBlendMode) {
  guard let context = UIGraphicsGetCurrentContext() else { return }
  context.whileBlending(mode) { context.fill(rect) }
}

extension CGContext {
  func whileCurrent(_ draw: () -> Void) {
    UIGraphicsPushContext(self)
    draw()
    UIGraphicsPopContext()
  }
}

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
    let layer = CGContext.recording(bounds) { context in
      context.whileCurrent { actions(UIGraphicsImageRendererContext(context)) }
    }
    return UIImage(source: .picture(ScaledImage(layer, size: Size(bounds.size), scale: Device.current.scale)))
  }
}
