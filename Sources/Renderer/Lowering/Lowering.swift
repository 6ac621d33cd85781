import LaminaGeometry
import LaminaLayers
import LaminaRaster
import LaminaSupport
import LaminaText

/// What may be kept from one render to the next.
package final class RenderCaches: Sendable {
  package let text: TextCache
  /// Decoded colour glyphs, weighed by their files' sizes.
  let glyphImages = Cache<GlyphBitmap, ImageStore>(capacity: 1 << 20)

  package init(text: TextCache = TextCache()) { self.text = text }

  package func removeAll() {
    text.removeAll()
    glyphImages.removeAll()
  }
}

/// Turns layer trees into display lists, and touches no pixel. One object serves the frames of one animation on one
/// thread, and what they have in common comes out as the very same commands and surfaces.
package final class Lowering {
  private let limits: Limits
  private let warnings: Warnings
  private let caches: RenderCaches
  private let antialias: Antialiasing
  private let memory = FrameMemory()

  package init(limits: Limits, warnings: Warnings, caches: RenderCaches, antialias: Antialiasing = .area) {
    self.antialias = antialias
    self.limits = limits
    self.warnings = warnings
    self.caches = caches
  }

  /// The commands for a layer in a parent of `size`, which `transform` takes to the pixels of `viewport`. They will be
  /// drawn on `background`.
  package func displayList(for layer: Layer, size: Size, transform: Transform2D, viewport: Box, background: Color)
    throws
    -> DisplayList
  {
    defer { memory.endFrame() }
    let resolver = Resolver(limits: limits, warnings: warnings, caches: caches, memory: memory)
    guard let root = try resolver.resolve(layer, in: size) else { return DisplayList([], needsNoSearches: true) }
    var placement = Placement(transform: Transform3D(transform), size: size, viewport: viewport)
    if root.seesBehind { placement.behind = Behind(background: background) }
    var commands: [Command] = []
    let context = BuildContext(budget: Budget(limits), warnings: warnings, resolver: resolver, memory: memory)
    context.pixelTolerance = antialias.pixelTolerance
    try FlatBuilder(context).draw(root, in: placement, into: &commands)
    return DisplayList(commands, needsNoSearches: context.needsNoSearches)
  }
}

/// What the builders of one frame share.
final class BuildContext {
  let budget: Budget
  let warnings: Warnings
  let resolver: Resolver
  let memory: FrameMemory
  /// Whether only flat layers with no effect, pattern or still have been drawn.
  var needsNoSearches = true
  /// How far the outline of a face may stray from its curves.
  var pixelTolerance = Detail.pixelTolerance

  init(budget: Budget, warnings: Warnings, resolver: Resolver, memory: FrameMemory) {
    self.budget = budget
    self.warnings = warnings
    self.resolver = resolver
    self.memory = memory
  }

  func detail(over box: Box, at placement: Placement) -> Detail {
    Detail(tolerance: pixelTolerance / placement.scale(over: box))
  }

  func count(layers: Int = 1) throws { try budget.spend(layers, of: .layers, on: "the frame has too many layers") }
}
