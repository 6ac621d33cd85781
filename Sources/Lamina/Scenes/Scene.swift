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
  /// Whether the last frame shows the scene after an infinite time, and not a frame short of its duration.
  var endsAtRest = false
  private let makeLayer: @Sendable (_ time: Double, Environment) throws -> Layer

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
    (size, self.background, self.duration, self.framesPerSecond) = (
      Size(width: width, height: height), background, duration, framesPerSecond
    )
    makeLayer = { [size] time, environment in
      try AnyView(content(time)).asOne.frame(width: size.width, height: size.height).node.layout(environment).layer(
        size)
    }
  }

  /// Reads a scene file, an SVG or an image, told apart by content. "-" is standard input.
  public init(contentsOfFile path: String, options: ReadOptions = ReadOptions()) throws {
    options.onRead(path)
    let (folder, name) = path == "-" ? (nil, "standard input") : (Files.folder(of: path), path)
    try self.init(bytes: Files.read(path, limits: options.limits), folder: folder, name: name, options: options)
  }

  /// Reads the bytes of a scene file, an SVG or an image. The files that it names are looked for in `folder`.
  public init(data: some Collection<UInt8>, folder: String? = nil, options: ReadOptions = ReadOptions()) throws {
    try options.limits.check(Double(data.count), against: .fileBytes, "the data has \(data.count) bytes")
    try self.init(bytes: Array(data), folder: folder, name: "the data", options: options)
  }

  private init(bytes: [UInt8], folder: String?, name: String, options: ReadOptions) throws {
    let document = try Threads.withStack(forNesting: options.limits.nesting) {
      try Document(data: bytes, folder: folder, name: name, options: options)
    }
    (size, background, duration, framesPerSecond) = (
      document.size, document.background, document.duration, document.framesPerSecond
    )
    makeLayer = { time, _ in try document.layer(time) }
  }

  /// Draws the scene at `scale` pixels a point.
  public func render(scale: Double = 1, time: Double = 0, options: RenderOptions = RenderOptions()) throws -> Image {
    try frame(scale: scale, time: time, options: options, warnings: Warnings(options.onWarning), limit: .pixels).image()
  }

  /// Draws the scene into the memory of `image` if that has the right size, which spares a loop of renders the cost of
  /// fresh pages. Copies of the image are not changed.
  public func render(
    into image: inout Image, scale: Double = 1, time: Double = 0, options: RenderOptions = RenderOptions()
  ) throws {
    let frame = try frame(
      scale: scale, time: time, options: options, warnings: Warnings(options.onWarning), limit: .pixels)
    image = try frame.image(reusing: image.reusableBuffer(width: frame.width, height: frame.height))
  }

  /// The picture's size, and the transform from points to it.
  func canvas(scale: Double, options: RenderOptions, limit: Limit) throws -> (
    width: Int, height: Int, transform: Transform2D
  ) {
    guard size.width > 0, size.height > 0, size.width.isFinite, size.height.isFinite else {
      throw LaminaError("a scene's size must be above 0 and finite, not \(size.width.text)×\(size.height.text)")
    }
    let fits = [options.width.map { Double($0) / size.width }, options.height.map { Double($0) / size.height }]
    let scale = fits.compactMap { $0 }.min() ?? scale
    guard scale > 0 else { throw LaminaError("the scale, width and height must be above 0") }
    let width = options.width.map(Double.init) ?? max((size.width * scale).rounded(), 1)
    let height = options.height.map(Double.init) ?? max((size.height * scale).rounded(), 1)
    try PixelBuffer.check(width: width, height: height, against: limit, of: options.limits)
    // Less than a pixel to spare is taken up, or a scene's own background would end in a faint line.
    let drawn = Point(
      width - size.width * scale < 1 ? width : size.width * scale,
      height - size.height * scale < 1 ? height : size.height * scale)
    let target = Rect(x: (width - drawn.x) / 2, y: (height - drawn.y) / 2, width: drawn.x, height: drawn.y)
    return (Int(width), Int(height), Transform2D(from: Rect(size: size), to: target))
  }

  func frame(scale: Double, time: Double, options: RenderOptions, warnings: Warnings, limit: Limit) throws -> Frame {
    let (width, height, transform) = try canvas(scale: scale, options: options, limit: limit)
    var settings = RasterSettings(threads: options.threadCount, limits: options.limits)
    (settings.kernels, settings.cullsHidden) = (options.kernels, options.cullsHidden)
    return try Threads.withStack(forNesting: options.limits.nesting) {
      var root = try makeLayer(time, Environment(limits: options.limits, warnings: warnings))
      if transform.tx > 0 || transform.ty > 0 { root = root.wrapped { $0.masksToBounds = true } }
      let viewport = Box(min: .zero, max: Point(Double(width), Double(height)))
      let commands = try Lowering(limits: options.limits, warnings: warnings).commands(
        for: root, size: size, transform: transform, viewport: viewport)
      return try Frame(commands, width: width, height: height, background: background, settings: settings)
    }
  }
}
