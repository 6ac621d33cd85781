// swift-format-ignore-file: AlwaysUseLowerCamelCase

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
