import LaminaLowering

/// Draws frames of one scene at one size, one after another. What it remembers of a frame only spares work in the next:
/// the pixels are those of a still at that time.
final class Stage {
  let viewport: Viewport
  private let scene: Scene
  private let warnings: Warnings
  private let caches: RenderCaches
  private let lowering: Lowering
  private var settings: RasterSettings
  private var last: (commands: [Command], pixels: PixelBuffer)?

  init(
    _ scene: Scene, scale: Double, options: RenderOptions, renderer: Renderer, limit: Limit, warnings: Warnings? = nil
  ) throws {
    viewport = try Viewport(showing: scene.size, scale: scale, options: options, limit: limit)
    self.scene = scene
    self.warnings = warnings ?? Warnings(options.onWarning)
    caches = renderer.caches
    let antialias = options.antialias ?? scene.antialias
    lowering = Lowering(limits: options.limits, warnings: self.warnings, caches: caches, antialias: antialias)
    settings = RasterSettings(limits: options.limits, workspaces: renderer.workspaces)
    settings.antialias = antialias
    settings.dithers = options.dither ?? scene.dither
    settings.kernels = options.kernels
    settings.cullsHidden = options.cullsHidden
    if let most = options.mostSurfacePixels { settings.mostSurfacePixels = most }
  }

  /// A frame that is yet to be drawn.
  func frame(at time: Double) throws -> Frame {
    let environment = Environment(
      budget: Budget(settings.limits), shaper: TextShaper(cache: caches.text, warnings: warnings))
    var root = try scene.makeLayer(time, environment)
    if viewport.hasMargins { root = root.wrapped { $0.masksToBounds = true } }
    let list = try lowering.displayList(
      for: root, size: scene.size, transform: viewport.transform, viewport: viewport.box, background: scene.background)
    // Whoever has just been warned may have cancelled.
    try Job.current.check()
    return Frame(list, width: viewport.width, height: viewport.height, background: scene.background, settings: settings)
  }

  /// A frame's pixels, which the next call draws over.
  func image(at time: Double) throws -> Image { try image(of: frame(at: time)) }

  /// The same, or nil if they are those of the last frame.
  func changedImage(at time: Double) throws -> Image? {
    let frame = try frame(at: time)
    return last.map { frame.differs(from: $0.commands) } == false ? nil : try image(of: frame)
  }

  private func image(of frame: Frame) throws -> Image {
    let earlier = last
    // A frame that fails leaves its pixels half drawn.
    last = nil
    let image = try earlier.map { try frame.image(updating: $0.pixels, from: $0.commands) } ?? frame.image()
    last = (frame.commands, image.buffer)
    return image
  }
}
