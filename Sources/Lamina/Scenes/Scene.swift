/// A picture or an animation of a given size, ready to be drawn at any scale and time.
public struct Scene: Sendable {
  /// The size in points.
  public let size: Size
  /// What lies behind everything. If it is opaque, files have no alpha channel.
  public var background: Color
  /// The length of the animation in seconds; 0 for a still.
  public var duration: Double
  /// The rate of the animation. Frame k shows time k / framesPerSecond.
  public var framesPerSecond: Double
  /// How edges are drawn.
  public var antialias = Antialiasing.area
  /// Whether gradients get a fine, fixed pattern that hides their bands.
  public var dither = false
  /// Whether the last frame shows the scene after an infinite time, and not a frame short of its duration.
  var endsAtRest = false
  let makeLayer: @Sendable (_ time: Double, Environment) throws -> Layer

  /// A still of views, which are offered the scene's size and centred in it.
  public init(width: Double, height: Double, background: Color = .clear, @ViewBuilder content: () throws -> some View)
    rethrows
  {
    let view = AnyView(try content())
    self.init(width: width, height: height, background: background, duration: 0) { _ in view }
  }

  /// An animation of views that are a function of the time in seconds.
  public init(
    width: Double, height: Double, background: Color = .clear, duration: Double, framesPerSecond: Double = 30,
    @ViewBuilder content: @escaping @Sendable (_ time: Double) throws -> some View
  ) {
    size = Size(width: width, height: height)
    self.background = background
    self.duration = duration
    self.framesPerSecond = framesPerSecond
    makeLayer = { [size] time, environment in
      try AnyView(content(time)).asOne.frame(width: size.width, height: size.height).node.layout(environment).layer(
        size)
    }
  }

  package init(
    size: Size, duration: Double = 0, framesPerSecond: Double = 30,
    layer: @escaping @Sendable (_ time: Double) throws -> Layer
  ) {
    self.size = size
    background = .clear
    self.duration = duration
    self.framesPerSecond = framesPerSecond
    makeLayer = { time, _ in try layer(time) }
  }

  /// Reads a scene file, an SVG, a model or an image, told apart by content. "-" is standard input.
  public init(contentsOfFile path: String, options: ReadOptions = ReadOptions()) throws {
    options.onRead(path)
    try self.init(bytes: Files.read(path, limits: options.limits), ofFile: path, options: options)
  }

  package init(bytes: [UInt8], ofFile path: String, options: ReadOptions) throws {
    let (folder, name) = path == "-" ? (nil, "standard input") : (Files.folder(of: path), path)
    try self.init(bytes: bytes, folder: folder, name: name, options: options)
  }

  /// Reads the bytes of a scene file, an SVG, a model or an image. The files that it names are looked for in `folder`.
  public init(data: some Collection<UInt8>, folder: String? = nil, options: ReadOptions = ReadOptions()) throws {
    try options.limits.check(Double(data.count), against: .fileBytes, "the data has \(data.count) bytes")
    try self.init(bytes: Array(data), folder: folder, name: "the data", options: options)
  }

  private init(bytes: [UInt8], folder: String?, name: String, options: ReadOptions) throws {
    let document = try Document(data: bytes, folder: folder, name: name, options: options)
    size = document.size
    background = document.background
    duration = document.duration
    framesPerSecond = document.framesPerSecond
    antialias = document.antialias
    dither = document.dither
    makeLayer = { time, _ in try document.layer(time) }
  }

  package func pixelSize(scale: Double, options: RenderOptions) throws -> (width: Int, height: Int) {
    let viewport = try Viewport(showing: size, scale: scale, options: options, limit: .outputPixels)
    return (viewport.width, viewport.height)
  }

  /// Draws the scene at `scale` pixels a point.
  public func render(scale: Double = 1, time: Double = 0, options: RenderOptions = RenderOptions()) throws -> Image {
    try Renderer.shared.render(self, scale: scale, time: time, options: options)
  }

  /// Draws the scene into the memory of `image` if that has the right size, which spares a loop of renders the cost of
  /// fresh pages. Copies of the image are not changed.
  public func render(
    into image: inout Image, scale: Double = 1, time: Double = 0, options: RenderOptions = RenderOptions()
  ) throws {
    try Renderer.shared.render(self, into: &image, scale: scale, time: time, options: options)
  }

  /// Writes what the file's name asks for, and makes its folders. An existing file is replaced only by a whole new one.
  ///
  /// - `x.png`, or `-` for standard output: a still at `time`, drawn and encoded band by band.
  /// - `x.jpg`, which is drawn over white, and `x.webp`: a still.
  /// - `folder/%04d.png`: one file a frame. `%%d` stands for a plain `%d`.
  /// - `x.apng`: a looping animated PNG.
  /// - `x.gif`, `x.mp4`, `x.webm`: made by `ffmpeg`.
  public func write(toFile path: String, scale: Double = 1, time: Double = 0, options: RenderOptions = RenderOptions())
    throws
  {
    try Renderer.shared.write(self, toFile: path, scale: scale, time: time, options: options)
  }
}
