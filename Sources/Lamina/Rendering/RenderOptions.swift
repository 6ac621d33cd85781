/// How a scene is drawn and written.
public struct RenderOptions: Sendable {
  /// The picture's extent in pixels, in place of a scale. One of the two keeps the scene's aspect; both give exactly
  /// that size, with the scene fitted and centred.
  public var width, height: Int?
  /// How many threads may draw. Nil leaves it to the renderer. The pixels are the same at any number.
  public var threads: Int?
  /// How edges are drawn. Nil leaves it to the scene.
  public var antialias: Antialiasing?
  /// Whether gradients are dithered. Nil leaves it to the scene.
  public var dither: Bool?
  /// How hard PNG encoding tries.
  public var compression = PNGCompression.default
  /// Of JPEG and WebP files, from 1 to 100. At 100, WebP loses nothing.
  public var quality = 90
  /// The frames of an animation to write, counted from 0. Nil writes all.
  public var frames: ClosedRange<Int>?
  /// Bounds on what a frame may ask for.
  public var limits = Limits()
  /// When the call gives up, with an error of kind `timedOut`.
  public var deadline: ContinuousClock.Instant?
  /// Stops the call from another thread, with an error of kind `cancelled`.
  public var cancellation: Cancellation?
  /// Is told once of each kind of thing that is not drawn. By default it prints to standard error.
  public var onWarning: @Sendable (String) -> Void = Warnings.print
  /// Is told after each frame of an animation how many are written, and of how many.
  public var onProgress: @Sendable (_ done: Int, _ total: Int) -> Void = { _, _ in }

  package var kernels: any Kernels = KernelChoice.current
  package var cullsHidden = true
  package var mostSurfacePixels: Int?

  /// The default options.
  public init(width: Int? = nil, height: Int? = nil, threads: Int? = nil) {
    self.width = width
    self.height = height
    self.threads = threads
  }

  package var threadCount: Int { Job(threads: threads).threads }
}
