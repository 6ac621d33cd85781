import LaminaRuntime

/// What a program has begun and not yet ended.
final class OpenDrawing: DeviceService {
  var layerTransactions: [LayerTransaction] = []
  var graphicsContexts: [CGContext] = []
}
