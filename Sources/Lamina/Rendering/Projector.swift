import Synchronization

/// Draws pictures that are not known in advance, each only where it differs from the last.
package final class Projector {
  private final class Slide: Sendable {
    let layer = Mutex(Layer())
  }

  private let scale: Double
  private let options: RenderOptions
  private let slide = Slide()
  private var setting: (stage: Stage, size: Size, background: Color)?

  package init(scale: Double, options: RenderOptions) {
    self.scale = scale
    self.options = options
  }

  /// Nil if it looks as the last did.
  package func png(of layer: Layer, size: Size, on background: Color) throws -> [UInt8]? {
    slide.layer.withLock { $0 = layer }
    return try Renderer.shared.run(options) {
      if setting?.size != size || setting?.background != background {
        var scene = Scene(size: size) { [slide] _ in slide.layer.withLock { $0 } }
        scene.background = background
        setting = (
          try Stage(scene, scale: scale, options: options, renderer: .shared, limit: .pixels), size, background
        )
      }
      return try setting?.stage.changedImage(at: 0)?.pngData(compression: options.compression)
    }
  }
}
