import LaminaGeometry
import LaminaKernelInterface
import LaminaSupport

extension Preparer {
  func shader(
    for gradient: Gradient, form: GradientShader.Form, wrap: WrapMode, lookup: ProjectionTransform, opacity: Double,
    bounds: PixelBounds
  ) throws -> GradientShader {
    // Enough entries that none is wider than half a pixel where the colour changes fast, so hard stops stay in place.
    let extent = Double(max(bounds.right - bounds.left, bounds.bottom - bounds.top))
    var length = lookup.affine.map { 1 / max(Point($0.a, $0.c).length, Point($0.b, $0.d).length) } ?? extent
    if case .linear = form, let affine = lookup.affine { length = 1 / Point(affine.a, affine.c).length }
    if case .conic = form { length = 6 * extent }
    let closest = zip(gradient.stops, gradient.stops.dropFirst()).map { $1.location - $0.location }.min() ?? 1
    let count = min(2 * length, 512 / max(closest, 0), 16 * extent + 512).integer(256, 16384)
    try pass.budget.spend(count, of: .pixels, on: "the offscreen bitmaps and gradients")
    let table = workspace.arena.allocate(count + 1, of: UInt32.self)
    table[count] = 0
    gradient.tabulate(into: table, count: count, opacity: opacity)
    let isOpaque = opacity >= 1 && gradient.isOpaque(as: form)
    var shader = GradientShader(
      form: form, mapping: Mapping(lookup), wrap: wrap, colors: UnsafeBufferPointer(start: table, count: count + 1),
      isOpaque: isOpaque)
    if let affine = lookup.affine, form == .linear || form == .radial, wrap == .clamp {
      let perRow = form == .radial ? Float(Point(affine.c, affine.d).length) : nil
      shader.legs = GradientLegs(of: gradient, opacity: opacity, radiusPerRow: perRow, arena: &workspace.arena).map {
        UnsafePointer(workspace.arena.store($0))
      }
    }
    return shader
  }

  func ramp(
    for gradient: Gradient, form: GradientShader.Form, wrap: WrapMode, lookup: ProjectionTransform, opacity: Double
  ) throws -> Ramp {
    let segments = gradient.segments(opacity: opacity)
    let words = segments.count * MemoryLayout<Ramp.Segment>.stride / 4
    try pass.budget.spend(words, of: .pixels, on: "the offscreen bitmaps and gradients")
    var ramp = Ramp(
      form: form, mapping: Mapping(lookup), wrap: wrap,
      segments: UnsafeBufferPointer(start: workspace.arena.copy(segments), count: segments.count))
    ramp.isOpaque = opacity >= 1 && gradient.isOpaque(as: form)
    ramp.dithers = pass.settings.dithers
    if let affine = lookup.affine, form == .linear || form == .radial, wrap != .repeat {
      let perPixel = form == .linear ? abs(affine.a) + abs(affine.c) : affine.stretch.most * 2.0.squareRoot()
      ramp.isGentle = segments.allSatisfy { $0.variation * $0.scale * Float(perPixel) <= Ramp.evenVariation }
    }
    return ramp
  }
}

extension Gradient {
  fileprivate func segments(opacity: Double) -> [Ramp.Segment] {
    let fade = SIMD4(1, 1, 1, opacity.clamped(0, 1))
    var place = 0.0
    let knots = stops.map { stop in
      place = stop.location.clamped(place, 1)
      return (place: Float(place), color: SIMD4<Float>(stop.color.channels * fade))
    }
    let beyond = (place: Float.infinity, color: knots.last?.color ?? .zero)
    return zip(knots, knots.dropFirst()).map(Ramp.Segment.init) + [Ramp.Segment(from: beyond, to: beyond)]
  }
}
