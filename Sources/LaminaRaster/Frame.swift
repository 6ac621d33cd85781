import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

package struct RasterSettings: Sendable {
  package var threads: Int
  package var limits: Limits
  package var kernels: any Kernels = KernelChoice.current
  /// Whether what opaque shapes hide is skipped. It changes no pixel.
  package var cullsHidden: Bool = true

  package init(threads: Int, limits: Limits) { (self.threads, self.limits) = (min(max(threads, 1), 256), limits) }
}

/// A display list with its geometry worked out, ready to be drawn a band at a time, in any order, on any thread.
package final class Frame {
  package let width, height: Int
  package let isOpaque: Bool
  let settings: RasterSettings
  let allowance: Allowance
  private(set) var workspaces: [Workspace]
  private let background: UInt32
  private var steps: StepList?

  package var threads: Int { workspaces.count }
  var kernels: any Kernels { settings.kernels }

  package convenience init(_ commands: [Command], width: Int, height: Int, background: Color, settings: RasterSettings)
    throws
  {
    try self.init(
      commands, width: width, height: height, background: background, settings: settings,
      allowance: Allowance(limits: settings.limits))
  }

  init(
    _ commands: [Command], width: Int, height: Int, background: Color = .clear, settings: RasterSettings,
    allowance: Allowance
  ) throws {
    (self.width, self.height, self.settings, self.allowance) = (width, height, settings, allowance)
    (self.background, isOpaque) = (background.premultiplied, background.isOpaque)
    // Starting a thread costs more than a small picture does.
    workspaces = Workspace.take(min(settings.threads, 1 + width * height / 40_000 + commands.count / 200), width: width)
    steps = try Preparer(frame: self, worker: 0, mayFork: true).prepare(commands)
  }

  deinit { Workspace.giveBack(workspaces) }

  /// Draws rows that start at a band's top. Each worker number may be in use on one thread at a time.
  package func draw(_ rows: Range<Int>, to result: PixelRows, straightens: Bool, worker: Int) {
    let painter = BandPainter(workspace: workspaces[worker], kernels: kernels)
    for top in stride(from: rows.lowerBound, to: rows.upperBound, by: Grid.bandHeight) {
      let part = result.part(y: top - rows.lowerBound, height: min(Grid.bandHeight, rows.upperBound - top))
      painter.withBand(top: top, width: width, height: part.height) { target in
        if let steps { painter.draw(steps, on: target, background: background) }
        kernels.export(target.sheet, to: part, straightens: straightens && !isOpaque)
      }
    }
  }

  func forEachBand(_ body: (_ rows: Range<Int>, _ worker: Int) -> Void) throws {
    try Threads.forEach(height.dividedRoundingUp(by: Grid.bandHeight), threads: threads) { band, worker in
      body(band * Grid.bandHeight..<min((band + 1) * Grid.bandHeight, height), worker)
    }
  }

  func draw(to result: PixelRows, straightens: Bool) throws {
    try forEachBand {
      draw($0, to: result.part(y: $0.lowerBound, height: $0.count), straightens: straightens, worker: $1)
    }
  }

  package func image(reusing memory: PixelBuffer? = nil) throws -> Image {
    let buffer = try memory ?? PixelBuffer(checkingWidth: width, height: height, limits: settings.limits)
    try draw(to: buffer.rows, straightens: true)
    return Image(buffer, hasAlpha: !isOpaque)
  }
}
