import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

extension Preparer {
  /// Finding what an opaque box hides is cheap, so it pays from so many pixels.
  private static var leastOccludingBox: Double { 400 }
  /// In pixels. The kernel divides by it.
  private static var leastRadius: Double { 0.01 }

  @inline(__always) func fill(_ region: FillRegion?, with source: Source, opacity: Double) throws -> Step {
    guard let region else {
      let (shader, isOpaque) = try shader(for: source, opacity: opacity, bounds: bounds)
      return Step(operation: .fill(.everything, shader), bounds: bounds, occludes: isOpaque)
    }
    guard case .fill(let rule) = region.style, !isExact else {
      return try fill(outlineOf: region, with: source, opacity: opacity)
    }
    if case .color(let color) = source, let transform = transform(of: region).affine,
      let step = fill(ifUprightBox: region.shape, under: transform, with: color.opacity(opacity).premultiplied)
    {
      try pass.budget.spend(edges: step.bounds.isEmpty ? 0 : 4)
      return step
    }
    if case .glyphs(let run) = region.shape, rule == .nonZero, let transform = transform(of: region).affine,
      GlyphCache.holds(run, under: transform)
    {
      return try fill(run, under: transform, with: source, opacity: opacity)
    }
    return try fill(outlineOf: region, with: source, opacity: opacity)
  }

  @inline(__always) private func fill(outlineOf region: FillRegion, with source: Source, opacity: Double) throws -> Step
  {
    guard let shape = try outline(of: region) else { return Step() }
    let (shader, isOpaque) = try shader(for: source, opacity: opacity, bounds: shape.bounds)
    guard case .fill = region.style else { return fill(shape, with: shader, mayOcclude: false) }
    return fill(shape, with: shader, mayOcclude: isOpaque)
  }

  @inline(__always) func fill(_ shape: PlacedOutline, with shader: Shader, mayOcclude: Bool) -> Step {
    var step = Step(operation: .fill(.outline(shape.outline), shader), bounds: shape.bounds)
    if mayOcclude, !shape.outline.pointee.isTangled, pass.settings.cullsHidden {
      // An occluder's edges are walked twice.
      let area = Int(shape.bounds.right - shape.bounds.left) * Int(shape.bounds.bottom - shape.bounds.top)
      step.occludes = area > 4096 + 128 * shape.pointCount
    }
    return step
  }

  @inline(__always) private func fill(
    ifUprightBox shape: FillRegion.Shape, under transform: Transform2D, with color: UInt32
  ) -> Step? {
    guard transform.b == 0, transform.c == 0 else { return nil }
    switch shape {
    case .path(let path): return path.box.map { fill($0.applying(transform), with: color) }
    case .box(let box): return fill(box, at: box.controlBox.applying(transform), under: transform, with: color)
    case .glyphs: return nil
    }
  }

  /// `transform` keeps the axes, and takes the box to `pixels`. Nil if its corners need an outline.
  @inline(__always) func fill(_ box: RoundedBox, at pixels: Box, under transform: Transform2D, with color: UInt32)
    -> Step?
  {
    guard box.isRounded else { return fill(pixels, with: color) }
    guard let radii = box.ellipticalRadii else { return nil }
    let x = abs(radii.x * transform.a)
    let y = abs(radii.y * transform.d)
    guard min(x, y) > Self.leastRadius, max(x, y) <= RoundSides.mostRadius else { return nil }
    var step = fill(pixels, with: color)
    // The corners of a side that is cut stay out of sight.
    let sides = Sides(pixels.intersection(bounds.box.outset(by: 2 * RoundSides.mostRadius)))
    if !step.bounds.isEmpty {
      step.operation = .roundBox(RoundSides(sides, radiusX: Float(x), radiusY: Float(y)), color: color)
    }
    return step
  }

  @inline(__always) func fill(_ whole: Box, with color: UInt32) -> Step {
    guard whole.hasArea, whole.intersects(interest), case let box = whole.intersection(bounds.box), box.hasArea else {
      return Step()
    }
    let occludes = color >= 0xFF00_0000 && pass.settings.cullsHidden && box.width * box.height > Self.leastOccludingBox
    return Step(operation: .box(Sides(box), color: color), bounds: PixelBounds(box, in: bounds), occludes: occludes)
  }

  private func fill(_ run: GlyphRun, under transform: Transform2D, with source: Source, opacity: Double) throws -> Step
  {
    // A flattened curve may lie a little outside the true one.
    let box = run.controlBox.applying(transform).outset(by: 2 * Detail.pixelTolerance)
    guard box.intersects(interest) else { return Step() }
    let glyphs = try workspace.glyphs.place(
      run, under: transform, interest: interest.intersection(bounds.box), budget: pass.budget,
      tools: GlyphCache.Tools(kernels: pass.settings.kernels, scratch: workspace.coverage.unsafelyUnwrapped),
      arena: &workspace.arena)
    let shown = PixelBounds(box, in: bounds)
    let (shader, _) = try shader(for: source, opacity: opacity, bounds: shown)
    return Step(operation: .fill(.glyphs(workspace.arena.store(glyphs)), shader), bounds: shown)
  }
}

extension Sides {
  @inline(__always) fileprivate init(_ box: Box) {
    self.init(left: Float(box.min.x), top: Float(box.min.y), right: Float(box.max.x), bottom: Float(box.max.y))
  }
}
