import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

package struct RasterSettings: Sendable {
  package var limits: Limits
  package var workspaces: WorkspacePool
  package var kernels: any Kernels = KernelChoice.current
  package var antialias = Antialiasing.area
  package var dithers = false
  /// Whether what opaque shapes hide is skipped. It changes no pixel.
  package var cullsHidden = true
  /// A frame whose surfaces have more pixels than this is drawn in slices. It changes no pixel.
  package var mostSurfacePixels = 16_000_000

  package init(limits: Limits, workspaces: WorkspacePool) {
    self.limits = limits
    self.workspaces = workspaces
  }
}

/// What is shared by a canvas and all its surfaces while they are prepared.
struct Pass {
  let settings: RasterSettings
  let budget: Budget
  /// Nil if every surface is drawn whole.
  let plan: SlicePlan?
  let mayHaveBatches: Bool
  /// A slice answers for the whole frame, so that too much painting is refused in the first and not in the last.
  let paintingFactor: Double
  /// False within a surface.
  var isWholeFrame = true
}

/// A whole picture of a display list.
package final class Frame {
  package let commands: [Command]
  package let isOpaque: Bool
  /// How many rows should be prepared at a time: all, unless the surfaces are large.
  package let sliceHeight: Int
  private let needsNoSearches: Bool
  private let canvas: Canvas
  private let surfaceUses: [SurfaceUse]
  private var plan: SlicePlan?
  private var preparedRows = 0..<0

  package var width: Int { canvas.width }
  package var height: Int { canvas.height }
  package var threads: Int { canvas.threads }

  /// Below this, a blur's margins would be most of the work.
  private static let leastSliceHeight = 4 * Grid.bandHeight

  package init(_ list: DisplayList, width: Int, height: Int, background: Color, settings: RasterSettings) {
    // The background lies behind everything, so no operator cuts into it.
    commands = list.needsNoSearches ? list.commands : list.commands.containingCuts
    needsNoSearches = list.needsNoSearches
    assert(!list.needsNoSearches || (list.commands.surfaceUses.isEmpty && list.commands.mixings.isEmpty))
    isOpaque = background.isOpaque
    canvas = Canvas(
      width: width, height: height, background: background, shapeCount: commands.shapeCount, settings: settings,
      mayFork: true)
    surfaceUses = needsNoSearches ? [] : commands.surfaceUses
    let pixels = SlicePlan(for: surfaceUses, in: canvas.box(of: 0..<height)).pixels
    if pixels > settings.mostSurfacePixels {
      let rows = Int(Double(height) * Double(settings.mostSurfacePixels / 4) / Double(pixels))
      sliceHeight = max(rows / Grid.bandHeight * Grid.bandHeight, Self.leastSliceHeight)
    } else {
      sliceHeight = height
    }
  }

  package var isSliced: Bool { sliceHeight < height }

  /// Makes rows ready to be drawn, in place of any others.
  package func prepare(_ wanted: Range<Int>) throws {
    let rows = isSliced ? wanted : 0..<height
    guard rows != preparedRows else { return }
    if isSliced {
      canvas.forgetSteps()
      let next = SlicePlan(for: surfaceUses, in: canvas.box(of: rows))
      for surface in plan?.surfaces ?? [] where next[surface].map(surface.has) != true { surface.forget() }
      plan = next
    }
    try prepare(interest: canvas.box(of: rows))
    preparedRows = rows
  }

  /// Draws prepared rows that start at a band's top, with straight alpha. Each worker number may be in use on one thread
  /// at a time.
  package func draw(_ rows: Range<Int>, to result: PixelRows, worker: Int) throws {
    assert(rows.clamped(to: preparedRows) == rows)
    try canvas.draw(rows, to: result, straightens: true, worker: worker)
  }

  package func image(reusing memory: PixelBuffer? = nil) throws -> Image {
    let buffer = try memory ?? PixelBuffer(checkingWidth: width, height: height, limits: canvas.settings.limits)
    for top in stride(from: 0, to: height, by: sliceHeight) {
      let rows = top..<min(top + sliceHeight, height)
      try prepare(rows)
      try canvas.draw(rows, inParallelTo: buffer.rows.part(y: top, height: rows.count), straightens: true)
    }
    return Image(buffer, hasAlpha: !isOpaque)
  }

  package func differs(from earlier: [Command]) -> Bool {
    !Damage(from: earlier, to: commands, width: width, height: height).isEmpty
  }

  /// Turns the picture of `earlier` commands into this one, by drawing only where they differ.
  package func image(updating buffer: PixelBuffer, from earlier: [Command]) throws -> Image {
    guard !isSliced else { return try image(reusing: buffer) }
    let damage = Damage(from: earlier, to: commands, width: width, height: height)
    if !damage.isEmpty {
      preparedRows = 0..<0
      try prepare(interest: damage.bounds)
      try canvas.forEachBand(in: 0..<height) { rows, worker in
        guard case let columns = damage.columns[rows.lowerBound / Grid.bandHeight], !columns.isEmpty else { return }
        let part = buffer.rows.part(x: columns.lowerBound, y: rows.lowerBound, width: columns.count, height: rows.count)
        try canvas.draw(rows, columns: columns, to: part, straightens: true, worker: worker)
      }
    }
    return Image(buffer, hasAlpha: !isOpaque)
  }

  private func prepare(interest: Box) throws {
    // One slice may well have twice its share.
    let pass = Pass(
      settings: canvas.settings, budget: Budget(canvas.settings.limits), plan: plan, mayHaveBatches: !needsNoSearches,
      paintingFactor: max(Double(height) / Double(2 * sliceHeight), 1))
    try canvas.prepare(commands, interest: interest, pass: pass)
  }
}
