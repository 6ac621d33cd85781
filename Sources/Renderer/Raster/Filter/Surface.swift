import LaminaGeometry
import LaminaSupport
import Synchronization

/// A display list that is drawn offscreen, and perhaps filtered. However many commands show it, and in however
/// many frames, it is drawn once.
package final class Surface: Equatable, Sendable {
  package struct Recipe: Equatable, Sendable {
    package enum Process: Equatable, Sendable {
      case none
      case blur(Blur)
      /// Grows by so many pixels along each axis, or shrinks if they are negative.
      case spread(SIMD2<Int>)
      case filter(PixelFilter)
    }

    package var commands: [Command]
    /// From the commands' pixels to those that are drawn.
    package var transform: Transform2D
    /// The size that is drawn. A blur's result is smaller by its reduction, and larger by its margin.
    package var width, height: Int
    package var process = Process.none
    package var wrap = WrapMode.clamp

    package init(_ commands: [Command], transform: Transform2D = .identity, width: Int, height: Int) {
      self.commands = commands
      self.transform = transform
      self.width = width
      self.height = height
    }

    /// In the commands' pixels.
    var surfaceUses: [SurfaceUse] {
      guard case .filter(let filter) = process, case .displacement(_, let map) = filter.kind else {
        return commands.surfaceUses
      }
      return commands.surfaceUses + map.surfaceUses
    }
  }

  package let recipe: Recipe
  /// Greater than that of every surface that this one shows.
  let serial = Surface.count.add(1, ordering: .relaxed).newValue
  /// The texture, and which of its rows are right.
  private let drawn = Mutex<(texture: Texture, rows: Range<Int>)?>(nil)

  private static let count = Atomic<Int>(0)
  /// A surface of more pixels than this may be drawn a few rows at a time.
  private static let largestWhole = 2_000_000

  package init(_ recipe: Recipe) { self.recipe = recipe }

  package static func == (a: Surface, b: Surface) -> Bool { a === b }

  /// The size of the texture.
  var size: (width: Int, height: Int) {
    guard case .blur(let blur) = recipe.process else { return (recipe.width, recipe.height) }
    return (recipe.width / blur.reduction + 2 * blur.margin, recipe.height / blur.reduction + 2 * blur.margin)
  }

  var isDivisible: Bool { recipe.wrap == .clamp && recipe.width * recipe.height > Self.largestWhole }

  func has(_ rows: Range<Int>) -> Bool { drawn.withLock { $0?.rows.contains(rows) ?? false } }

  func forget() { drawn.withLock { $0 = nil } }

  /// The rows that must be drawn for these rows of the texture. They start at a band's top.
  func rowsToDraw(for rows: Range<Int>) -> Range<Int> {
    let needed =
      switch recipe.process {
      case .none: rows
      case .blur(let blur): blur.rowsToDraw(for: rows)
      case .spread(let radii): rows.lowerBound - abs(radii.y)..<rows.upperBound + abs(radii.y)
      case .filter(let filter): rows.lowerBound - filter.reach.y..<rows.upperBound + filter.reach.y
      }
    let top = max(needed.lowerBound, 0) / Grid.bandHeight * Grid.bandHeight
    let bottom = max(needed.upperBound, 0).dividedRoundingUp(by: Grid.bandHeight) * Grid.bandHeight
    return (top..<bottom).clamped(to: 0..<recipe.height)
  }

  /// A texture in which at least `rows` are right. Other threads that want it wait until it is drawn.
  func texture(rows: Range<Int>, pass: Pass, mayFork: Bool) throws -> Texture {
    try drawn.withLock { drawn in
      if let drawn, drawn.rows.contains(rows) { return drawn.texture }
      drawn = nil
      let texture = try draw(rows, pass: pass, mayFork: mayFork)
      drawn = (texture, rows)
      return texture
    }
  }

  private func draw(_ rows: Range<Int>, pass: Pass, mayFork: Bool) throws -> Texture {
    try pass.budget.spend(size.width * rows.count, of: .pixels, on: "the offscreen bitmaps and gradients")
    let source = rowsToDraw(for: rows)
    try pass.spend(painting: Double(recipe.width * source.count) * PaintingCost.of(recipe.process))
    var pass = pass
    pass.isWholeFrame = false
    func prepared(_ commands: [Command]) throws -> Canvas {
      let canvas = Canvas(
        width: recipe.width, height: recipe.height, shapeCount: commands.shapeCount, settings: pass.settings,
        mayFork: mayFork)
      try canvas.prepare(commands, transform: recipe.transform, interest: canvas.box(of: source), pass: pass)
      return canvas
    }
    let canvas = try prepared(recipe.commands)
    if case .filter(let filter) = recipe.process {
      return try filter.texture(of: canvas, drawing: source, for: rows, prepare: prepared)
    }
    if case .blur(let blur) = recipe.process { return try blur.texture(of: canvas, drawing: source, for: rows) }

    return try Texture(width: recipe.width, height: recipe.height, rows: source, wrap: (recipe.wrap, recipe.wrap)) {
      try canvas.draw(source, inParallelTo: $0, straightens: false)
      if case .spread(let radii) = recipe.process { try $0.spread(by: radii) }
      // Whether a part is opaque would depend on the part, and no pixel may.
      return !isDivisible && $0.isOpaque
    }
  }
}

extension Range<Int> {
  fileprivate func contains(_ other: Range<Int>) -> Bool {
    lowerBound <= other.lowerBound && other.upperBound <= upperBound
  }
}
