import LaminaGeometry
import LaminaLayers
import LaminaRaster

struct BlurPrimitive: FilterPrimitive {
  let inputs: [FilterGraph.Input]
  let sigma: Point
  let isLinear: Bool
  /// The pixels at whose edges the input is mirrored, for a backdrop.
  let mirroredIn: Box?

  /// Beyond so many sigmas, a Gaussian has less than a tenth of a level left.
  private static let reachInSigmas = 3.5
  /// A blurred picture has no detail that more pixels a sigma than this would show.
  private static let mostPixelsPerSigma = 24.0
  /// Near the horizon a plane shows without end, so there the resolution gives way at so many pixels a side.
  private static let longestSideInPerspective = 4096.0
  /// The work of finding what shows of a plane.
  private static let stepsInPerspective = 3000
  /// A transform that stretches one way by less than this blurs as a circle does.
  private static let leastRoundness = 0.999

  func box(around inputs: [Box]) -> Box { mirroredIn == nil ? inputBox(for: inputs[0]) : inputs[0] }

  func inputBox(for output: Box) -> Box { Self.box(output, widenedBy: sigma) }

  func traits(of inputs: [Drawing.Traits]) -> Drawing.Traits {
    Drawing.Traits(copies: 0, hasOneColor: inputs[0].hasOneColor)
  }

  func commands(_ inputs: [Drawing], at placement: Placement, context: BuildContext) throws -> [Command] {
    guard let (place, scale, toPixels) = workspace(for: placement) else { return [] }
    if toPixels.affine == nil {
      try context.budget.spend(Self.stepsInPerspective, of: .work, on: "blurs in perspective")
    }
    var work = place
    let spread = Point((sigma.x * scale.x).clamped(0, 1e9), (sigma.y * scale.y).clamped(0, 1e9))
    work.viewport = mirroredIn ?? Self.box(work.viewport, widenedBy: spread).outset(by: 2)
    guard mirroredIn != nil || work.pixels(of: inputs[0].box).outset(by: 2).hasArea else { return [] }
    let commands = try inputs[0].commands(work)
    // Every pixel of the surface is paid for, so it is fitted to the commands and not to the tree's looser box.
    let drawn = mirroredIn ?? commands.extent.intersection(work.viewport)
    guard drawn.hasArea, !commands.isEmpty else { return [] }
    if mirroredIn == nil, toPixels == ProjectionTransform(),
      let command = BlurredShape.command(blurring: commands, sigma: spread)
    {
      return [command]
    }

    let unit = toPixels.affine == nil ? min(1, Self.longestSideInPerspective / max(drawn.width, drawn.height)) : 1
    let blur = Blur(
      sigma: spread * unit, isLinear: isLinear && !inputs[0].traits.hasOneColor,
      mirroredIn: mirroredIn.map { Point($0.width, $0.height) })
    let reduction = Double(blur.reduction)
    // The reduced grid starts at the picture's corner, so that it stays put when the input grows or moves.
    let toReduced = Transform2D(scaleX: unit * blur.scale.x / reduction, y: unit * blur.scale.y / reduction)
      .translatedBy(x: -(mirroredIn?.min.x ?? 0), y: -(mirroredIn?.min.y ?? 0))
    let cells = drawn.applying(toReduced).outset(by: mirroredIn == nil ? 0.5 : 0).integral
    guard let back = toReduced.inverted() else { return [] }

    let surfaces = SurfaceBuilder(context)
    let toSurface = Transform2D(scaleX: reduction, y: reduction).translatedBy(x: -cells.min.x, y: -cells.min.y)
    let surface = try surfaces.surface(
      commands, transform: toReduced.concatenating(toSurface), width: cells.width * reduction,
      height: cells.height * reduction, process: .blur(blur))
    let result = cells.outset(by: Double(blur.margin)).rect
    return surfaces.showing(surface, fromUnit: toPixels.after(Transform2D(unitSquareTo: result).concatenating(back)))
  }

  /// Where to blur: on the picture's own grid where that comes to the same, and otherwise in the layer's plane. `scale`
  /// is that place's pixels a point.
  private func workspace(for placement: Placement) -> (Placement, scale: Point, toPixels: ProjectionTransform)? {
    let screen = placement.cut(to: nil)
    if let upright = placement.upright { return (screen, Point(abs(upright.a), abs(upright.d)), ProjectionTransform()) }
    let most = placement.scale(over: placement.bounds.outset(by: 3 * max(sigma.x, sigma.y)))
    if let stretch = placement.flat.affine?.stretch, stretch.least > Self.leastRoundness * stretch.most,
      sigma.x == sigma.y
    {
      return (screen, Point(most, most), ProjectionTransform())
    }
    let factor = min(most, Self.mostPixelsPerSigma / min(sigma.x, sigma.y))
    let toPlane = Transform2D(scaleX: factor, y: factor)
    guard case let shown = placement.visiblePoints, !shown.isEmpty, let back = toPlane.inverted() else { return nil }
    return (
      placement.offscreen(toPlane, viewport: shown.applying(toPlane)), Point(factor, factor), placement.flat.after(back)
    )
  }

  private static func box(_ box: Box, widenedBy sigma: Point) -> Box {
    box.isEmpty
      ? .empty
      : Box(min: box.min - sigma * reachInSigmas, max: box.max + sigma * reachInSigmas).intersection(.everything)
  }
}
