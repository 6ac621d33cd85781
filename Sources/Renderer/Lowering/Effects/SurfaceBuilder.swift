import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport

/// Draws things offscreen.
struct SurfaceBuilder {
  private let context: BuildContext

  /// The most pixels, and the longest side, of a picture that is made to be a mesh's texture.
  private static let largestSnapshot = 4e6
  private static let longestSnapshotSide = 8192.0

  init(_ context: BuildContext) { self.context = context }

  /// `transform` takes the commands' pixels to the surface's.
  func surface(
    _ commands: [Command], transform: Transform2D = .identity, width: Double, height: Double,
    process: Surface.Recipe.Process = .none
  ) throws -> Surface {
    // How much of it is in memory at once is counted when it is drawn.
    try naming("an offscreen bitmap") {
      try PixelBuffer.check(width: width, height: height, against: .outputPixels, of: context.budget.limits)
    }
    var recipe = Surface.Recipe(commands, transform: transform, width: Int(width), height: Int(height))
    recipe.process = process
    return context.memory.surface(recipe)
  }

  /// A command that shows a surface where `fromUnit` puts the unit square.
  func showing(_ surface: Surface, fromUnit: ProjectionTransform) -> [Command] {
    guard let lookup = fromUnit.inverted() else { return [] }
    return [
      .fill(FillRegion(Path(Rect.unit), transform: fromUnit), .picture(.surface(surface), lookup: lookup), opacity: 1)
    ]
  }

  /// Commands drawn into whole pixels of the picture's own grid, and shown there.
  func inPlace(_ commands: [Command], cells: Box, process: Surface.Recipe.Process = .none) throws -> [Command] {
    guard !commands.isEmpty, cells.hasArea else { return [] }
    let surface = try surface(
      commands, transform: Transform2D(translation: -cells.min), width: cells.width, height: cells.height,
      process: process)
    return showing(surface, fromUnit: ProjectionTransform(Transform2D(unitSquareTo: cells.rect)))
  }

  /// The same picture as one bitmap, at the resolution that it is shown at.
  func flattened(_ drawing: Drawing) -> Drawing {
    Drawing(box: drawing.box, traits: Drawing.Traits(hasOneColor: drawing.traits.hasOneColor)) { placement in
      guard placement.flat.affine != nil else {
        return try rasterized(drawing, scale: placement.scale(over: drawing.box)).commands(placement.cut(to: nil))
      }
      let cells = placement.pixels(of: drawing.box).outset(by: 1).integral
      return try inPlace(drawing.commands(placement.cut(to: nil)), cells: cells)
    }
  }

  /// The drawing as a bitmap in the layer's plane, of so many pixels a point.
  func rasterized(_ drawing: Drawing, scale: Double) -> Drawing {
    Drawing(box: drawing.box.outsetToPixels(scale: scale)) { placement in
      let toBitmap = Transform2D(scaleX: scale, y: scale)
      // The margins give the filter something to read at the viewport's edge, and at the seam.
      var wider = placement
      wider.viewport = placement.viewport.outset(by: 8)
      let viewport = wider.visiblePoints.intersection(placement.seam?.box ?? .everything).applying(toBitmap).outset(
        by: 4)
      guard scale > 0, viewport.hasArea, let back = toBitmap.inverted() else { return [] }
      let commands = try drawing.commands(placement.offscreen(toBitmap, viewport: viewport, seam: placement.seam))
      // A bitmap ends sharply, so looser bounds would change how its edge looks.
      let cells = commands.extent.intersection(viewport).integral
      guard cells.hasArea else { return [] }
      try naming("an offscreen bitmap") {
        try PixelBuffer.check(width: cells.width, height: cells.height, against: .pixels, of: context.budget.limits)
      }
      let surface = try surface(
        commands, transform: Transform2D(translation: -cells.min), width: cells.width, height: cells.height)
      let frame = cells.applying(back).rect
      var result: [Command] = []
      let paint = Paint(.image(.surface(surface), Transform2D(unitSquareTo: frame)))
      try PaintBuilder(context).fill(placement.region(Path(frame)), with: paint, at: placement, into: &result)
      return result
    }
  }

  /// A bitmap of what a drawing makes in `box`, and the transform from the layer's points to its unit square.
  func snapshot(
    of drawing: Drawing, in box: Box, scale: Double, at placement: Placement, cutTo outline: Silhouette? = nil
  )
    throws -> (surface: Surface, toUnit: Transform2D)
  {
    let scale = min(scale, (Self.largestSnapshot / (box.width * box.height)).squareRoot())
    func side(_ length: Double) -> Double { (length * scale).rounded(.up).clamped(1, Self.longestSnapshotSide) }
    let pixels = Rect(x: 0, y: 0, width: side(box.width), height: side(box.height))
    let offscreen = placement.offscreen(Transform2D(from: box.rect, to: pixels), viewport: Box(pixels))
    let surface = try surface(drawing.commands(offscreen.cut(to: outline)), width: pixels.width, height: pixels.height)
    return (surface, Transform2D(from: box.rect, to: .unit))
  }
}

extension Box {
  /// The box grown to whole pixels of a bitmap with so many of them a point.
  func outsetToPixels(scale: Double) -> Box {
    guard hasArea, scale > 0 else { return self }
    let cells = Box(min: min * scale, max: max * scale).integral
    let grown = Box(min: cells.min * (1 / scale), max: cells.max * (1 / scale))
    return (grown.width + grown.height).isFinite ? grown.union(self) : .everything
  }
}
