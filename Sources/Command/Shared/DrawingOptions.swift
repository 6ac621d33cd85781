import Lamina

/// The options that every drawing command has.
package struct DrawingOptions {
  package var reading = ReadOptions()
  package var rendering = RenderOptions()
  /// Only a batch has several.
  package let sizes: [PictureSize]
  package var scale: Double { sizes[0].scale }
  package var time: Double
  package let background: Color?
  package let framesPerSecond: Double?
  package var output: String?
  package private(set) var timeout: Double?
  private let isStrict: Bool

  package static let limit = Option(
    "--limit", "NAME=N", "Raises a limit: \(Limit.allCases.map(\.rawValue).joined(separator: ", ")).")
  package static let outsideFiles = Option(
    "--allow-outside-files", nil, "Lets a scene, its data, an SVG or a model name any file.")
  package static let color = Option("--color", "COLOR", "What currentColor is in an SVG (black).")
  package static let fileOptions = [
    Option("--set", "LAYER.PROPERTY=VALUE", "Changes a named layer of a scene; may be repeated."), outsideFiles, color,
  ]

  package static let pictureOptions = [
    Option("--scale", "S", "Pixels a point (1)."),
    Option("--width", "W", "Pixels across; with --height, the scene is fitted and centred."),
    Option("--height", "H", "Pixels down."),
    Option("--background", "COLOR", "A CSS colour behind everything; an opaque one leaves no alpha channel."),
    Option("--antialias", "area|exact", "How edges are drawn; exact leaves no seams (the scene's, or area)."),
    Option("--dither", nil, "Hides the bands of gradients with a fine, fixed pattern."),
    Option("--time", "SECONDS", "The moment that a still shows (0; for a preview, when it is at rest)."),
    Option("--threads", "N", "How many may draw (every core, within a container's quota)."),
    Option("--timeout", "SECONDS", "Gives up after so long, reading included."),
    Option("--compression", "fast|default|small", "How hard PNG encoding tries."),
    Option("--font", "PATH", "Adds the families of a font file or a folder; may be repeated."),
    Option("--no-system-fonts", nil, "Uses no installed font."),
    limit,
    Option("--strict", nil, "Makes every warning an error."),
    Option("--quiet", nil, "Shows no warnings and no progress."),
  ]

  package static let options =
    [
      Option(
        "--output", "OUT", "x.png, x.jpg, x.webp, - for standard output, dir/%04d.png, x.apng, x.gif, x.mp4 or x.webm.")
    ]
    + pictureOptions + [
      Option("--quality", "Q", "Of JPEG and WebP, from 1 to 100 (90); at 100, WebP loses nothing."),
      Option("--fps", "N", "Frames a second (the scene's)."),
      Option("--frames", "A..B", "Writes only these frames, counted from 0."),
    ]

  package init(_ arguments: Arguments, takesSeveralSizes: Bool = false) throws {
    sizes = try PictureSize.all(in: arguments)
    guard takesSeveralSizes || sizes.count == 1 else { throw LaminaError("only render takes a list of sizes") }
    time = try arguments.number("--time", .any) ?? 0
    (background, framesPerSecond) = try (
      arguments.parsed("--background", Color.init(css:)), arguments.number("--fps", .positive)
    )
    output = arguments.text("--output")
    isStrict = arguments.has("--strict")
    timeout = try arguments.number("--timeout", .positive)
    rendering = sizes[0].applied(to: RenderOptions(threads: try arguments.count("--threads")))
    rendering.quality = try arguments.count("--quality", atMost: 100) ?? rendering.quality
    rendering.frames = try arguments.parsed("--frames", Self.frames)
    rendering.compression = try arguments.choice("--compression") ?? .default
    rendering.antialias = try arguments.choice("--antialias")
    if arguments.has("--dither") { rendering.dither = true }
    rendering.limits = try Self.limits(arguments)
    let isQuiet = arguments.has("--quiet")
    rendering.onWarning = { message in
      guard !isQuiet else { return }
      Progress.clear()
      Warnings.print(message)
    }
    reading.limits = rendering.limits
    reading.onWarning = rendering.onWarning
    reading.threads = rendering.threads
    reading.settings = Dictionary(try arguments.pairs("--set").map { ($0, $1) }) { $1 }
    reading.allowsOutsideFiles = arguments.has("--allow-outside-files")
    reading.currentColor = try arguments.parsed("--color", Color.init(css:)) ?? .black
    showsProgress = !isQuiet
    for path in arguments.texts("--font") { try naming("--font") { _ = try Font.register(contentsOf: path) } }
    if arguments.has("--no-system-fonts") { Font.usesSystemFonts = false }
  }

  package private(set) var showsProgress = false

  package static func limits(_ arguments: Arguments) throws -> Limits {
    var limits = Limits()
    for (name, text) in try arguments.pairs("--limit") {
      guard let limit = Limit(rawValue: name) else {
        throw LaminaError(
          "--limit: unknown limit \(name.quoted)\(suggestion(for: name, among: Limit.allCases.map(\.rawValue)))")
      }
      guard let value = Double(text), value >= 1 else {
        throw LaminaError("--limit \(name): expected a number of at least 1, found \(text.quoted)")
      }
      limits[limit] = value.integer(1, 1 << 40)
    }
    return limits
  }

  private static func frames(_ text: String) throws -> ClosedRange<Int> {
    let first = text.prefix { $0 != "." }
    let rest = text.drop { $0 != "." }
    guard let lower = Int(first),
      let upper = rest.isEmpty ? lower : rest.hasPrefix("..") ? Int(rest.dropFirst(2)) : nil, lower >= 0, lower <= upper
    else { throw LaminaError("expected A..B, counted from 0 and with A at most B, found \(text.quoted)") }
    return lower...upper
  }

  /// For a process that has many pictures to draw, each of which something else times.
  package var untimed: DrawingOptions {
    var drawing = self
    drawing.timeout = nil
    return drawing
  }

  package func adjusted(_ scene: Scene) -> Scene {
    var scene = scene
    scene.background = background ?? scene.background
    scene.framesPerSecond = framesPerSecond ?? scene.framesPerSecond
    return scene
  }

  /// Runs `body` under `--strict`, and under a `--timeout` that starts now. With `mayEndProcess`, that holds even for work
  /// that cannot be interrupted.
  package func attempt<Value>(mayEndProcess: Bool = true, _ body: (DrawingOptions) throws -> Value) throws -> Value {
    guard isStrict else { return try timed(mayEndProcess: mayEndProcess, body) }
    let strictness = Strictness()
    var drawing = self
    drawing.reading.onWarning = strictness.add
    drawing.rendering.onWarning = strictness.add
    // Reading goes on, so that all of a file's faults are told at once.
    drawing.rendering.cancellation = strictness.cancellation
    return try strictness.enforce { try drawing.timed(mayEndProcess: mayEndProcess, body) }
  }

  /// The same without `--strict`.
  package func timed<Value>(mayEndProcess: Bool, _ body: (DrawingOptions) throws -> Value) rethrows -> Value {
    guard let timeout else { return try body(self) }
    var drawing = self
    let deadline = Self.deadline(after: timeout)
    drawing.reading.deadline = deadline
    drawing.rendering.deadline = deadline
    return try mayEndProcess ? EndingSignals.exiting(after: timeout) { try body(drawing) } : body(drawing)
  }

  /// Runs a step that waits for other programs, which `--timeout` ends.
  package func withinTimeout<Value>(_ body: () throws -> Value) throws -> Value {
    try Job(deadline: timeout.map(Self.deadline(after:))).enter(body)
  }

  private static func deadline(after seconds: Double) -> ContinuousClock.Instant {
    // A longer time could overflow the clock.
    let longestWait = 1e9
    return .now + .seconds(min(seconds, longestWait))
  }

  package func checkedOutput() throws -> String {
    guard let output else { throw LaminaError("an output is needed: -o OUT") }
    guard !OutputTarget.isStandardOutput(output) || isatty(STDOUT_FILENO) == 0 else {
      throw LaminaError("standard output is a terminal; redirect it, or name a file")
    }
    return output
  }

  /// Writes the scene that `make` gives. `name` is what errors in drawing it are blamed on.
  package func write(_ name: String, _ make: (ReadOptions) throws -> Scene) throws -> Int32 {
    let output = try checkedOutput()
    try attempt { drawing in
      let scene = adjusted(try make(drawing.reading))
      var options = drawing.rendering
      if showsProgress { options.onProgress = Progress.bar(counting: "frames") }
      try naming(name == "-" ? "standard input" : name) {
        try scene.write(toFile: output, scale: scale, time: time, options: options)
      }
    }
    return 0
  }
}
