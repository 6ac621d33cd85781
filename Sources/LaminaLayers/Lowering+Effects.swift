import LaminaGeometry
import LaminaRaster
import LaminaSupport

/// Draws something wherever it is placed. Blurs and bitmaps ask for it in coordinates of their own.
typealias Drawing = (Placement) throws -> [Command]

extension Lowering {
  /// Wraps a drawing in the layer's group effects. From the inside out: clip, brightness, blur, shadow, bitmap, mask,
  /// opacity and blend mode. With `hasDepth` the drawing leaves the layer's plane, so effects act on its picture.
  func applyEffects(of layer: Layer, at placement: Placement, hasDepth: Bool = false, to body: Drawing) throws
    -> [Command]
  {
    func sharp(_ placement: Placement) throws -> [Command] {
      var commands = try spread(by: layer.style.spread, at: placement) {
        try clipped(layer, at: $0, hasDepth: hasDepth, body)
      }
      if let filter = layer.style.filter { commands = commands.grouped(.filter(filter)) }
      return layer.brightness == 0
        ? commands : commands.grouped(.filter(.brightness(Float(layer.brightness.clamped(-1, 1)))))
    }
    func soft(_ placement: Placement) throws -> [Command] {
      layer.isBlurred
        ? try blurred(sigma: layer.style.blur, at: placement, hasDepth: hasDepth, sharp) : try sharp(placement)
    }
    func shadowed(_ placement: Placement) throws -> [Command] {
      try (layer.shadow.map { try cast($0, at: placement, hasDepth: hasDepth, from: soft) } ?? []) + soft(placement)
    }

    var commands: [Command]
    if let scale = layer.rasterizationScale, !hasDepth {
      commands = try rasterized(scale: scale, at: placement, shadowed)
    } else {
      commands = try shadowed(placement)
    }
    if let mask = layer.mask, !commands.isEmpty {
      var coverage: [Command] = []
      var plane = placement
      plane.transform = placement.flat.inSpace
      try draw(mask, in: plane, into: &coverage)
      commands = commands.grouped(.mask(coverage))
    }
    return commands.grouped(
      layer.blendMode == .normal ? .none : .blend(layer.blendMode), opacity: min(layer.opacity, 1))
  }

  private func clipped(_ layer: Layer, at placement: Placement, hasDepth: Bool, _ body: Drawing) throws -> [Command] {
    guard layer.clips else { return try body(placement) }
    let (path, rule) = layer.style.clipPath ?? (layer.roundedBounds(size: placement.size), .nonZero)
    var inside = placement
    inside.viewport = placement.flat.bounds(of: path.controlBox, in: placement.viewport).outset(by: 1).intersection(
      placement.viewport)
    guard inside.viewport.hasArea else { return [] }
    let isCutAlready = placement.region(path, .fill(rule)) == nil
    if !isCutAlready { inside.cutter = hasDepth ? nil : Silhouette(path, style: .fill(rule)) }
    return placement.clip(try body(inside), to: path, rule: rule)
  }

  func cast(_ shadow: Layer.Shadow, at placement: Placement, hasDepth: Bool = false, from body: Drawing) throws
    -> [Command]
  {
    func silhouette(_ placement: Placement) throws -> [Command] {
      try body(placement).grouped(.filter(.tint(shadow.color.premultiplied)))
    }
    var moved = placement.cut(to: nil)
    if hasDepth {
      let shift = shadow.offset * placement.scale(over: placement.bounds)
      moved.transform = placement.transform.concatenating(Transform3D(translationX: shift.x, y: shift.y, z: 0))
    } else {
      moved.transform = placement.transform.translatedBy(x: shadow.offset.x, y: shadow.offset.y, z: 0)
    }
    return shadow.blur > 0
      ? try blurred(sigma: Point(shadow.blur, shadow.blur), at: moved, hasDepth: hasDepth, silhouette)
      : try silhouette(moved)
  }

  /// Blurs on the picture's own pixel grid where that is the same, and otherwise in the layer's plane.
  private func blurred(sigma: Point, at placement: Placement, hasDepth: Bool, _ body: Drawing) throws -> [Command] {
    let reach = 3 * max(sigma.x, sigma.y)
    var scale = Point(1, 1) * placement.scale(over: placement.bounds.outset(by: reach))
    var (work, toPixels) = (placement.cut(to: nil), ProjectionTransform())
    if let affine = placement.flat.affine, affine.keepsAxes {
      scale = Point(abs(affine.a), abs(affine.d))
    } else if !hasDepth,
      !(placement.flat.affine.map { $0.stretch.least > 0.999 * $0.stretch.most && sigma.x == sigma.y } ?? false)
    {
      // A blurred picture has no detail that more pixels than this would show.
      let factor = min(scale.x, 24 / min(sigma.x, sigma.y))
      guard let shown = placement.flat.visiblePart(of: .everything, in: placement.viewport)?.box else { return [] }
      scale = Point(factor, factor)
      work = placement.offscreen(
        Transform2D(scaleX: factor, y: factor), viewport: shown.applying(Transform2D(scaleX: factor, y: factor)))
      toPixels = placement.flat.after(Transform2D(scaleX: 1 / factor, y: 1 / factor))
    }
    let spread = Point((sigma.x * scale.x).clamped(0, 1e9), (sigma.y * scale.y).clamped(0, 1e9))
    work.viewport = Box(min: work.viewport.min - spread * 3.5, max: work.viewport.max + spread * 3.5).outset(by: 2)
    work.isReduced = work.isReduced || max(spread.x, spread.y) > 48
    let commands = try body(work)
    let drawn = commands.bounds(in: work.viewport)
    guard drawn.hasArea else { return [] }

    // Near the horizon a plane shows without end, so there the resolution gives way.
    let unit = toPixels.affine == nil ? min(1, 4096 / max(drawn.width, drawn.height)) : 1
    let blur = Blur(sigma: spread * unit)
    let (reduction, margin) = (Double(blur.reduction), Double(blur.margin))
    let toReduced = Transform2D(scaleX: unit * blur.scale.x / reduction, y: unit * blur.scale.y / reduction)
    let cells = drawn.applying(toReduced).outset(by: 0.5).integral
    let toBitmap = toReduced.concatenating(
      Transform2D(scaleX: reduction, y: reduction).translatedBy(x: -cells.min.x, y: -cells.min.y))
    let bitmap = try bitmap(
      commands.applying(toBitmap), width: cells.width * reduction, height: cells.height * reduction, blur: blur)
    guard let back = toReduced.inverted() else { return [] }
    let fromUnit = toPixels.after(Transform2D(unitSquareTo: cells.outset(by: margin).rect).concatenating(back))
    guard let lookup = fromUnit.inverted() else { return [] }
    let square = Region(Path(Rect.unit), transform: fromUnit)
    return [.fill(square, .picture(Picture(.bitmap(bitmap)), lookup: lookup), opacity: 1)]
  }

  /// Works on the picture's own pixel grid, in whole pixels.
  private func spread(by radii: Point, at placement: Placement, _ body: Drawing) throws -> [Command] {
    guard radii != .zero else { return try body(placement) }
    let step = placement.flat.derivative(at: placement.bounds.rect.center)
    let pixels = SIMD2(
      (radii.x * Point(step.a, step.b).length).rounded().integer(-4096, 4096),
      (radii.y * Point(step.c, step.d).length).rounded().integer(-4096, 4096))
    let reach = Double(max(abs(pixels.x), abs(pixels.y)) + 1)
    var work = placement.cut(to: nil)
    work.viewport = placement.viewport.outset(by: reach)
    let commands = try body(work)
    let cells = commands.bounds(in: work.viewport).outset(by: reach).intersection(work.viewport).integral
    guard !commands.isEmpty, cells.hasArea, let lookup = Transform2D(unitSquareTo: cells.rect).inverted() else {
      return []
    }
    var bitmap = try bitmap(
      commands.applying(Transform2D(translation: -cells.min)), width: cells.width, height: cells.height)
    bitmap.spread = pixels
    let region = Region(Path(cells.rect), transform: ProjectionTransform())
    return [.fill(region, .picture(Picture(.bitmap(bitmap)), lookup: ProjectionTransform(lookup)), opacity: 1)]
  }

  private func rasterized(scale: Double, at placement: Placement, _ body: Drawing) throws -> [Command] {
    guard scale > 0, let shown = placement.flat.visiblePart(of: .everything, in: placement.viewport.outset(by: 8))?.box
    else { return [] }
    let toBitmap = Transform2D(scaleX: scale, y: scale)
    let viewport = shown.intersection(placement.cutter?.box ?? shown).applying(toBitmap).outset(by: 4)
    let commands = try body(placement.offscreen(toBitmap, viewport: viewport, cutter: placement.cutter))
    let cells = commands.bounds(in: viewport).integral
    guard cells.hasArea, let back = toBitmap.inverted() else { return [] }
    let bitmap = try bitmap(
      commands.applying(Transform2D(translation: -cells.min)), width: cells.width, height: cells.height)
    let frame = cells.applying(back).rect
    var result: [Command] = []
    try fill(
      placement.region(Path(frame)), with: Paint(.image(Picture(.bitmap(bitmap)), Transform2D(unitSquareTo: frame))),
      at: placement, into: &result)
    return result
  }

  func bitmap(_ commands: [Command], width: Double, height: Double, blur: Blur? = nil) throws -> Bitmap {
    try naming("an offscreen bitmap") {
      try PixelBuffer.check(width: width, height: height, against: blur == nil ? .pixels : .outputPixels, of: limits)
    }
    return Bitmap(commands, width: Int(width), height: Int(height), blur: blur)
  }
}
