import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

/// Fills regions with a layer's paints.
struct PaintBuilder {
  private let context: BuildContext

  /// A pattern's tile of more pixels than this is not worth a surface: it can show only a few times.
  private static let largestTile = 4096.0 * 4096
  /// Where a tile's size has no bound, as near a plane's horizon, it has at most so many pixels a side.
  private static let longestCappedSide = 4096
  private static let mostRepeats = 256.0

  init(_ context: BuildContext) { self.context = context }

  @inline(__always) func fill(
    _ region: FillRegion?, with paint: Paint, at placement: Placement, into commands: inout [Command]
  )
    throws
  {
    if case .color(let color) = paint.kind { return commands.append(.fill(region, .color(color), opacity: 1)) }
    commands += try fill(region, withPattern: paint, at: placement)
  }

  /// A paint over the whole picture.
  func everywhere(_ paint: Paint) -> Drawing {
    Drawing(box: .everything) { placement in
      var commands: [Command] = []
      try fill(nil, with: paint, at: placement, into: &commands)
      return commands
    }
  }

  private func fill(_ region: FillRegion?, withPattern paint: Paint, at placement: Placement) throws -> [Command] {
    func fill(from transform: Transform2D, _ source: (_ lookup: ProjectionTransform) -> Source) -> [Command] {
      placement.flat.after(transform).inverted().map { [.fill(region, source($0), opacity: 1)] } ?? []
    }
    switch paint.kind {
    case .color(let color): return [.fill(region, .color(color), opacity: 1)]
    case .gradient(let gradient, let form, let wrap, let transform):
      return fill(from: transform) { .gradient(gradient, form, wrap, lookup: $0) }
    case .image(let picture, let transform): return fill(from: transform) { .picture(picture, lookup: $0) }
    case .pattern(let shared, let tile, let wrap, let transform):
      context.needsNoSearches = false
      guard let node = try context.resolver.resolve(shared, in: tile)?.node, let back = transform.inverted() else {
        return []
      }
      let inTile = placement.inner(Transform3D(transform), size: tile).cut(to: nil)
      let shown = (region?.shape.controlBox ?? placement.bounds).applying(back)
      var (width, height) = Self.pixels(of: inTile, over: shown)
      let fits = Double(width) * Double(height) <= Self.largestTile && max(width, height) <= PixelBuffer.longestSide
      if !fits, wrap == .repeat, let copies = try repeating(node, at: inTile, over: region?.box.applying(back)) {
        return region.map { copies.grouped(.clip($0)) } ?? copies.grouped()
      }
      if !fits {
        if inTile.flat.affine != nil, wrap == .repeat {
          context.warnings.add("a pattern's tile is too large to repeat so often, and is drawn at a lower resolution")
        }
        width = min(width, Self.longestCappedSide)
        height = min(height, Self.longestCappedSide)
      }
      let key = FrameMemory.Tile(
        use: FrameMemory.Use(shared: shared, size: tile), width: width, height: height, wrap: wrap)
      let surface = try context.memory.tiles.value(for: key) { try self.surface(of: node, for: key, at: inTile) }
      let fromUnit = Transform2D(unitSquareTo: Rect(size: tile)).concatenating(transform)
      return fill(from: fromUnit) { .picture(.surface(surface), lookup: $0) }
    }
  }

  /// A whole number of pixels a tile leaves no seams; the lookup keeps the period true.
  private static func pixels(of tile: Placement, over shown: Box) -> (width: Int, height: Int) {
    let step = tile.flat.derivative(at: shown.rect.center)
    let nearest = tile.flat.affine == nil ? tile.flat.visiblePart(of: shown, in: tile.viewport)?.scale ?? 1 : 0
    func pixels(_ length: Double, along step: Point) -> Int {
      (length * max(step.length, nearest) + 0.99).integer(1, 1 << 30)
    }
    return (
      pixels(tile.size.width, along: Point(step.a, step.b)), pixels(tile.size.height, along: Point(step.c, step.d))
    )
  }

  private func surface(of node: Node, for tile: FrameMemory.Tile, at placement: Placement) throws -> Surface {
    let pixels = Rect(x: 0, y: 0, width: Double(tile.width), height: Double(tile.height))
    let inner = placement.offscreen(Transform2D(from: Rect(size: tile.use.size), to: pixels), viewport: Box(pixels))
    var recipe = Surface.Recipe([], width: tile.width, height: tile.height)
    recipe.wrap = tile.wrap
    try FlatBuilder(context).draw(node, in: inner, into: &recipe.commands)
    return Surface(recipe)
  }

  /// Each tile that shows, drawn in place. Nil if they are too many.
  private func repeating(_ node: Node, at placement: Placement, over box: Box?) throws -> [Command]? {
    let tile = placement.size
    let shown = placement.visiblePoints.intersection(box ?? .everything)
    guard shown.hasArea else { return [] }
    let cells = shown.applying(Transform2D(scaleX: 1 / tile.width, y: 1 / tile.height)).integral
    guard cells.width * cells.height <= Self.mostRepeats, cells.width <= Self.mostRepeats,
      cells.height <= Self.mostRepeats
    else { return nil }
    var commands: [Command] = []
    for row in 0..<cells.height.integer(1, 1 << 20) {
      for column in 0..<cells.width.integer(1, 1 << 20) {
        let corner = cells.min + Point(Double(column), Double(row))
        var cell = placement.inner(
          Transform3D(translationX: corner.x * tile.width, y: corner.y * tile.height, z: 0), size: tile)
        cell.behind = nil
        let edges = Path(Rect(size: tile))
        var drawn: [Command] = []
        try FlatBuilder(context).draw(node, in: cell.cut(to: Silhouette(edges)), into: &drawn)
        // The tiles are summed, so that two that share a pixel fill it between them.
        commands += drawn.grouped(.clip(FillRegion(edges, transform: cell.flat))).grouped(.mix(Mixing(.lighter)))
      }
    }
    return commands
  }
}

extension Paint {
  init(_ image: ImageStore, in frame: Rect, filter: ImageFilter) {
    self.init(.image(.image(image, part: .unit, wrap: .clamp, filter: filter), Transform2D(unitSquareTo: frame)))
  }
}
