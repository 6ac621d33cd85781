import Lamina
import LaminaCommand
import Synchronization

/// Draws many scenes in one process, a scene on each core. One that fails does not stop the rest.
struct BatchRun {
  private struct Tally {
    var done = 0
    var failures: [String: Int] = [:]
    var warningsOfRows: Set<String> = []
  }

  private struct Picture {
    let destination: Destination
    let paths: [String]
    let scale: Double
    let options: RenderOptions
  }

  private let plan: BatchPlan
  private let items: [BatchPlan.Item]
  private var drawing: DrawingOptions
  /// Few texts come again, so keeping many would only let the memory grow.
  private let renderer = Renderer(keepingCharacters: 4000)

  /// A fault of the template is that of every row.
  private static let mostRepeatsOfMessage = 10

  /// Whether a `render` asks for more than one picture of one file.
  static func isWanted(by arguments: Arguments, drawing: DrawingOptions) -> Bool {
    arguments.has("--data") || arguments.has("--shard") || arguments.operands.count > 1 || drawing.sizes.count > 1
      || Files.isFolder(arguments.operands[0])
      || Placeholders(drawing.output ?? "").names.contains(where: BatchPlan.ownNames.contains)
  }

  init(_ arguments: Arguments, drawing: DrawingOptions) throws {
    let shard = try arguments.parsed("--shard", Shard.init) ?? Shard()
    let data = arguments.text("--data")
    plan = try drawing.timed(mayEndProcess: true) {
      try BatchPlan(operands: arguments.operands, data: data, drawing: $0)
    }
    items = shard.share(of: plan.items)
    self.drawing = drawing
    self.drawing.reading.shelf = AssetShelf()
    self.drawing.reading.folderOfData = data.map(Files.folder)
  }

  /// Returns the exit status.
  func run() throws -> Int32 {
    let threads = drawing.rendering.threadCount
    if items.count > 1, plan.mayReplaceFiles { try Job(threads: threads).enter(checkThatNoInputIsReplaced) }
    // A few large pictures are better served by all threads, one after another.
    let lanes = items.count >= threads ? threads : 1
    let tally = Mutex(Tally())
    let showProgress = drawing.showsProgress ? Progress.bar(counting: "pictures") : nil
    try Job(threads: lanes).enter {
      try Threads.forEach(items.count) { index, _ in
        let item = items[index]
        let result = Result { try draw(item, threads: threads / lanes) }
        tally.withLock { tally in
          report(result, of: item, to: &tally)
          tally.done += 1
          showProgress?(tally.done * plan.sizes.count, items.count * plan.sizes.count)
        }
      }
    }
    let failures = tally.withLock { $0.failures.values.reduce(0, +) }
    guard failures > 0 else { return 0 }
    if items.count > 1 {
      printError("lamina: \(failures) of \(items.count) \(items[0].entry == nil ? "files" : "rows") failed")
    }
    return 2
  }

  /// One picture's output may be a file that another names, so all are read before any is written. Reading only that far
  /// is quick, and a scene that fails is reported when it is drawn.
  private func checkThatNoInputIsReplaced() throws {
    var survey = drawing
    survey.reading.decodesPictures = false
    survey.reading.shelf = AssetShelf()
    survey.reading.threads = 1
    survey.reading.onWarning = { _ in }
    let outputs = try Threads.map(items.count) { index, _ -> [String] in
      let item = items[index]
      // A pipe can be read only once.
      guard item.template != nil || Files.kind(of: item.input.path) == S_IFREG else { return [] }
      let paths = try? survey.timed(mayEndProcess: false) { survey in
        try pictures(of: scene(of: item, drawing: survey), item: item, drawing: survey).flatMap(\.paths)
      }
      return paths?.filter { Files.kind(of: $0) != nil } ?? []
    }
    try outputs.joined().forEach(Inputs.check)
  }

  /// Returns the warnings.
  private func draw(_ item: BatchPlan.Item, threads: Int) throws -> [String] {
    let warnings = WarningList()
    var own = drawing
    own.reading.threads = threads
    own.rendering.threads = threads
    own.reading.onWarning = warnings.add
    own.rendering.onWarning = warnings.add
    try own.attempt(mayEndProcess: false) { drawing in
      let scene = try scene(of: item, drawing: drawing)
      let pictures = try pictures(of: scene, item: item, drawing: drawing)
      try pictures.flatMap(\.paths).forEach(Inputs.check)
      for picture in pictures {
        try renderer.write(
          scene, to: picture.destination, scale: picture.scale, time: drawing.time, options: picture.options)
      }
    }
    return warnings.all
  }

  private func scene(of item: BatchPlan.Item, drawing: DrawingOptions) throws -> Scene {
    var reading = drawing.reading
    reading.row = try item.entry?.row.get()
    reading.row?.warning.map(reading.onWarning)
    let path = item.input.path
    return drawing.adjusted(
      try item.template.map { try Scene(bytes: $0, ofFile: path, options: reading) }
        ?? Scene(contentsOfFile: path, options: reading))
  }

  /// One for each size.
  private func pictures(of scene: Scene, item: BatchPlan.Item, drawing: DrawingOptions) throws -> [Picture] {
    try plan.sizes.map { size in
      let options = size.applied(to: drawing.rendering)
      let pixels = try scene.pixelSize(scale: size.scale, options: options)
      let destination = try plan.destination(of: item, size: size, pixels: pixels)
      return Picture(
        destination: destination, paths: try destination.paths(for: scene, options: options), scale: size.scale,
        options: options)
    }
  }

  private func report(_ result: Result<[String], any Error>, of item: BatchPlan.Item, to tally: inout Tally) {
    switch result {
    case .success(let warnings):
      for warning in warnings where item.entry == nil || tally.warningsOfRows.insert(warning).inserted {
        drawing.rendering.onWarning("\(item.label): \(warning)")
      }
    case .failure(let error):
      let message = "\(error)"
      tally.failures[message, default: 0] += 1
      guard item.entry == nil || tally.failures[message, default: 0] <= Self.mostRepeatsOfMessage else { return }
      Progress.clear()
      printError("lamina: " + (message.hasPrefix(item.label + ": ") ? message : "\(item.label): \(message)"))
    }
  }
}

/// Each warning once, however many sizes give it.
private final class WarningList: Sendable {
  private let messages = Mutex<[String]>([])

  var all: [String] { messages.withLock { $0 } }

  @Sendable func add(_ message: String) { messages.withLock { if !$0.contains(message) { $0.append(message) } } }
}
