import Lamina
import LaminaDevices

/// The options of `lamina preview`. The command checks them at once, and the program that it starts obeys them.
package struct PreviewOptions {
  package let drawing: DrawingOptions
  package let inputs, assets, packages: [String]
  package let name, target: String?
  /// An expression that is drawn in the place of the previews.
  package let view: String?
  package let shard: Shard
  package let variants: Variants
  /// Where the page of all the pictures is written.
  package let report: String?
  /// That of a still, or of an animation's first frame. Nil is a still of the view at rest.
  package let time: Double?
  /// The variables that the preview's code is given.
  package let environment: [String: String]
  /// Nil if no picture is written.
  package let destination: Destination?
  /// Where what is on the screen is written.
  package let tree: String?
  /// Nil for a film that is as long as its steps.
  package let frameCount: Int?
  /// Those of `--do`.
  private let ownSteps: [UserStep]
  private let stepsFile: String?
  package var framesPerSecond: Double { drawing.framesPerSecond ?? Self.usualFramesPerSecond }
  package let fits, watches, isSandboxed, printsJSON, startsApp, onlyLists, showsTouches: Bool

  private static let usualFramesPerSecond = 30.0

  /// The first arguments by which the command starts the kit's program as a server.
  package static let liveFlag = "--live"
  package static let mcpFlag = "--mcp"

  private static func options(_ names: String...) -> [Option] { all.filter { names.contains($0.name) } }

  package static let mcp = options("--packages", "--assets", "--env", "--no-sandbox", "--font", "--timeout", "--limit")
  package static let live =
    [
      Option("--port", "N", "Where it listens, on 127.0.0.1 (any that is free)."),
      Option("--scale", "S", "Pixels a point (2)."),
    ]
    + options("--name", "--target", "--view", "--app", "--fit", "--quiet") + mcp + Variants.options

  /// In an output's name, it stands for each preview's.
  package static let namePlaceholder = "{{name}}"

  package static let all =
    [
      Option("--name", "NAME", "Which preview is drawn (the first); \(namePlaceholder) in OUT draws them all."),
      Option("--list", nil, "Names the previews, with nothing compiled."),
      Option("--target", "NAME", "Which target of a project or a package (the iOS app; else each library)."),
      Option("--view", "EXPRESSION", "Draws a view or a controller that has no preview."),
      Option("--app", nil, "Starts the app, and draws what it shows."),
      Option("--packages", "DIR", "Where remote packages are checked out; may be repeated."),
      Option("--json", nil, "Prints what has become of each preview."),
      Option("--shard", "K/N", "Draws only the Kth of N even shares of the pictures."),
      Option(
        "--report", "FILE.html", "Writes a page of all the pictures; without -o, they go into a folder beside it."),
      Option("--fit", nil, "Makes the picture the view's own size."),
      Option("--duration", "SECONDS", "The length of an animation (3; with steps, the whole way)."),
      Option(
        "--do", "STEP", "Takes a step, such as 'tap \"Add\"', before the picture or in the film; may be repeated."),
      Option("--steps", "FILE", "Takes the steps of a file, one on each line, before those of --do."),
      Option("--show-touches", nil, "Draws the finger while it is down."),
      Option("--tree", "FILE.json", "Writes what VoiceOver would meet, with frames; - is standard output."),
      Option(
        "--assets", "PATH",
        "A catalogue, or a folder of images and strings (those beside the first file); may be repeated."),
      Option("--watch", nil, "Draws again on each save."),
      Option(
        "--env", "NAME[=VALUE]", "Gives the code a variable, with your value unless one is given; may be repeated."),
      Option("--no-sandbox", nil, "Lets the code use your files, the network and other programs."),
    ] + Variants.options + DrawingOptions.options

  package init(_ arguments: Arguments) throws {
    var drawing = try DrawingOptions(arguments)
    inputs = arguments.operands
    assets = arguments.texts("--assets")
    name = arguments.text("--name")
    target = arguments.text("--target")
    view = arguments.text("--view")
    startsApp = arguments.has("--app")
    guard view == nil || !startsApp else { throw LaminaError("--view and --app cannot go together") }
    packages = arguments.texts("--packages")
    shard = try arguments.parsed("--shard", Shard.init) ?? Shard()
    printsJSON = arguments.has("--json")
    variants = try Variants(arguments)
    report = arguments.text("--report")
    environment = Dictionary(try arguments.texts("--env").compactMap(Self.variable)) { $1 }
    isSandboxed = !arguments.has("--no-sandbox")
    fits = arguments.has("--fit")
    watches = arguments.has("--watch")
    for path in inputs where Files.kind(of: path) == nil { throw LaminaError.system("cannot read \(path)") }
    for path in assets where !Files.isFolder(path) { throw LaminaError("--assets: \(path) is not a folder") }
    for path in packages where !Files.isFolder(path) { throw LaminaError("--packages: \(path) is not a folder") }
    if let report {
      guard !arguments.has("--list") else { throw LaminaError("--report and --list cannot go together") }
      guard Files.suffix(of: report).hasPrefix("htm") else { throw LaminaError("--report: name an .html file") }
      drawing.output = drawing.output ?? Self.output(beside: report, varying: variants.varying)
    }
    self.drawing = drawing
    onlyLists = arguments.has("--list")
    showsTouches = arguments.has("--show-touches")
    ownSteps = try arguments.texts("--do").map { text in try naming("--do") { try UserStep(text) } }
    stepsFile = arguments.text("--steps")
    tree = onlyLists ? nil : arguments.text("--tree")
    let output = onlyLists || drawing.output == nil ? nil : try drawing.checkedOutput()
    try Self.check(output: output, tree: tree, variants: variants, in: arguments)
    destination = try output.map(Destination.init)
    let hasSteps = arguments.has("--do") || stepsFile != nil
    let duration = try arguments.number("--duration", .positive) ?? (hasSteps ? nil : 3)
    let rate = drawing.framesPerSecond ?? Self.usualFramesPerSecond
    let count = destination?.isStill == false ? duration.map { max(($0 * rate).rounded(), 1) } : 1
    if let count { try drawing.reading.limits.check(count, against: .frames, "an animation of \(count.text) frames") }
    frameCount = count.map(Int.init)
    time = destination?.isStill == false || arguments.has("--time") ? drawing.time : nil
  }

  /// A server has none.
  package func requireOutput() throws { if !onlyLists, tree == nil { _ = try drawing.checkedOutput() } }

  /// It reads the file of `--steps`, which may be a pipe, so it is called once.
  package func readSteps() throws -> [UserStep] {
    guard let stepsFile else { return ownSteps }
    let bytes = try Files.read(stepsFile, limits: drawing.reading.limits)
    let text = String(decoding: try naming(stepsFile) { try TextEncoding.utf8(from: bytes) }, as: UTF8.self)
    return try UserStep.list(text, named: stepsFile) + ownSteps
  }

  private static func check(output: String?, tree: String?, variants: Variants, in arguments: Arguments) throws {
    try output.map { try variants.check(output: $0, as: "OUT") }
    try tree.map { try variants.check(output: $0, as: "the name of --tree") }
    if let tree, output?.contains(namePlaceholder) == true, !tree.contains(namePlaceholder) {
      throw LaminaError("OUT has \(namePlaceholder), so the name of --tree needs it too")
    }
    let printsTree = tree.map(OutputTarget.isStandardOutput) == true
    for option in ["--watch", "--json", "--report"] where arguments.has(option) {
      if output.map(OutputTarget.isStandardOutput) == true { throw LaminaError("\(option) needs a file as -o OUT") }
      if printsTree, option == "--json" { throw LaminaError("--json needs a file as --tree") }
    }
    if printsTree, output.map(OutputTarget.isStandardOutput) == true {
      throw LaminaError("the picture and the tree cannot both go to standard output")
    }
  }

  /// The pictures of `gallery.html` are in `gallery/`.
  private static func output(beside report: String, varying axes: [Variants.Axis]) -> String {
    let folder = report.dropLast(Files.suffix(of: report).count + 1)
    let name = ([namePlaceholder] + axes.map(\.placeholder)).joined(separator: ".")
    return "\(folder)/\(name).png"
  }

  /// Nil if it asks for a variable that the caller does not have.
  private static func variable(_ text: String) throws -> (name: String, value: String)? {
    let parts = text.utf8.split(separator: UInt8(ascii: "="), maxSplits: 1, omittingEmptySubsequences: false)
      .map { String(decoding: $0, as: UTF8.self) }
    guard !parts[0].isEmpty else { throw LaminaError("--env: expected NAME or NAME=VALUE, found \(text.quoted)") }
    return (parts.count == 2 ? parts[1] : environmentVariable(parts[0])).map { (parts[0], $0) }
  }
}
