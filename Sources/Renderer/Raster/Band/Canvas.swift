import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

/// Commands with their geometry worked out, ready to be drawn a band at a time, in any order, on any thread.
final class Canvas {
  let width, height: Int
  let settings: RasterSettings
  let workspaces: [Workspace]
  private let background: Color
  private var steps: StepList?
  private let job = Job.current

  var threads: Int { workspaces.count }
  var kernels: any Kernels { settings.kernels }

  /// Waking a thread costs about as much as drawing this much.
  private static let pixelsPerThread = 40_000
  private static let shapesPerThread = 200

  /// `mayFork` is false while the job's other threads are busy.
  init(width: Int, height: Int, background: Color = .clear, shapeCount: Int, settings: RasterSettings, mayFork: Bool) {
    self.width = width
    self.height = height
    self.background = background
    self.settings = settings
    let worthwhile = 1 + width * height / Self.pixelsPerThread + shapeCount / Self.shapesPerThread
    workspaces = settings.workspaces.take(mayFork ? min(job.threads, worthwhile) : 1, width: width)
  }

  deinit { settings.workspaces.giveBack(workspaces) }

  func box(of rows: Range<Int>) -> Box {
    Box(min: Point(0, Double(rows.lowerBound)), max: Point(Double(width), Double(rows.upperBound)))
  }

  func forgetSteps() {
    steps = nil
    for workspace in workspaces { workspace.empty() }
  }

  /// Only pixels in `interest` may be drawn afterwards. They are the same whatever it is.
  func prepare(_ commands: [Command], transform: Transform2D = .identity, interest: Box, pass: Pass) throws {
    forgetSteps()
    steps = try Preparer(canvas: self, pass: pass, interest: interest).seeing(through: transform)?.prepare(commands)
    let whole = PixelBounds(left: 0, top: 0, right: Int32(width), bottom: Int32(height))
    try pass.spend(painting: PaintingCost.of(steps ?? .empty, within: PixelBounds(interest, in: whole), pass: pass))
  }

  /// Draws rows that start at a band's top, from a tile's left. Each worker may be in use on one thread at a time.
  func draw(_ rows: Range<Int>, columns: Range<Int>? = nil, to result: PixelRows, straightens: Bool, worker: Int) throws
  {
    let columns = columns ?? 0..<width
    let painter = BandPainter(workspace: workspaces[worker], settings: settings, job: job)
    for top in stride(from: rows.lowerBound, to: rows.upperBound, by: Grid.bandHeight) {
      let part = result.part(y: top - rows.lowerBound, height: min(Grid.bandHeight, rows.upperBound - top))
      try painter.withBand(top: top, columns: columns, height: part.height) { target in
        switch settings.antialias {
        case .area: painter.draw(steps ?? .empty, on: target, background: background.premultiplied)
        case .exact: painter.drawExactly(steps ?? .empty, on: target, background: background)
        }
        var shown = target.sheet
        shown.rows += columns.lowerBound
        kernels.export(shown, to: part, straightens: straightens && !background.isOpaque)
      }
    }
  }

  func forEachBand(in rows: Range<Int>, _ body: (_ rows: Range<Int>, _ worker: Int) throws -> Void) throws {
    try Threads.forEach(rows.count.dividedRoundingUp(by: Grid.bandHeight), threads: threads) { band, worker in
      let top = rows.lowerBound + band * Grid.bandHeight
      try body(top..<min(top + Grid.bandHeight, rows.upperBound), worker)
    }
  }

  /// `result` starts at the first of the rows.
  func draw(_ rows: Range<Int>, inParallelTo result: PixelRows, straightens: Bool) throws {
    try forEachBand(in: rows) { band, worker in
      let part = result.part(y: band.lowerBound - rows.lowerBound, height: band.count)
      try draw(band, to: part, straightens: straightens, worker: worker)
    }
  }
}
