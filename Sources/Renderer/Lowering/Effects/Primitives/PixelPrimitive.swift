import LaminaGeometry
import LaminaLayers
import LaminaRaster

/// A `PixelFilter` over a region. It works on the picture's own grid where that is upright, and else in the layer's plane.
struct PixelPrimitive: FilterPrimitive {
  let inputs: [FilterGraph.Input]
  /// Is given the commands of the second input.
  let kind: ([Command]) -> PixelFilter.Kind
  let isLinear: Bool
  let region: Box

  func box(around inputs: [Box]) -> Box { region }

  /// Its reach is in pixels, which are not known here.
  func inputBox(for output: Box) -> Box { region }

  func traits(of inputs: [Drawing.Traits]) -> Drawing.Traits { Drawing.Traits(copies: 0) }

  func commands(_ inputs: [Drawing], at placement: Placement, context: BuildContext) throws -> [Command] {
    let scale = placement.scale(over: region)
    let toGrid = placement.upright ?? Transform2D(scaleX: scale, y: scale)
    let shown = placement.upright == nil ? placement.visiblePoints.applying(toGrid) : placement.viewport
    let reach = PixelFilter(kind([]), isLinear: isLinear, toPixels: toGrid).reach
    let margin = Point(Double(reach.x + 1), Double(reach.y + 1))
    let whole = region.applying(toGrid).outset(by: -RoundingSlack.pixels)
    let cells = whole.intersection(Box(min: shown.min - margin, max: shown.max + margin)).integral
    guard whole.intersects(shown), cells.hasArea, let back = toGrid.inverted() else { return [] }

    let pictures = try inputs.map { try $0.commands(placement.offscreen(toGrid, viewport: cells)) }
    let toSurface = Transform2D(translation: -cells.min)
    let filter = PixelFilter(kind(pictures.last ?? []), isLinear: isLinear, toPixels: toGrid.concatenating(toSurface))
    let surfaces = SurfaceBuilder(context)
    let surface = try surfaces.surface(
      pictures.first ?? [], transform: toSurface, width: cells.width, height: cells.height, process: .filter(filter))
    let toPixels = placement.upright == nil ? placement.flat.after(back) : ProjectionTransform()
    return surfaces.showing(surface, fromUnit: toPixels.after(Transform2D(unitSquareTo: cells.rect)))
  }
}
