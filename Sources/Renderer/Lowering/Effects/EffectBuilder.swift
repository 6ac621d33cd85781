import LaminaGeometry
import LaminaLayers
import LaminaRaster

/// Wraps a drawing in a layer's group effects.
struct EffectBuilder {
  private let context: BuildContext

  init(_ context: BuildContext) { self.context = context }

  /// For a drawing that lies in the layer's plane.
  func apply(_ effects: Effects?, to drawing: Drawing, at placement: Placement) throws -> [Command] {
    guard let effects else { return try drawing.commands(placement) }
    var picture = effects.clip.map { clipped(drawing, to: $0, followsSeam: true) } ?? drawing
    if let filter = effects.filter { picture = filter.drawing(of: picture, context: context) }
    if let scale = effects.rasterizationScale { picture = SurfaceBuilder(context).rasterized(picture, scale: scale) }
    return try finish(picture.commands(inside(effects, at: placement)), with: effects, at: placement)
  }

  func drawing(_ drawing: Drawing, with effects: Effects?) -> Drawing {
    guard let effects else { return drawing }
    return Drawing(box: effects.box(around: drawing.box), traits: Drawing.Traits(copies: effects.copies)) {
      try apply(effects, to: drawing, at: $0)
    }
  }

  /// For a drawing that leaves the layer's plane, so that the effects act on its picture. `reach` gives its pixels.
  func apply(
    _ effects: Effects, toDeep commands: @escaping (Placement) throws -> [Command], traits: Drawing.Traits,
    reach: () -> Box, at placement: Placement
  ) throws -> [Command] {
    var picture = Drawing(box: .everything, traits: traits, commands: commands)
    if let clip = effects.clip { picture = clipped(picture, to: clip, followsSeam: false) }
    guard let filter = effects.filter else {
      return try finish(picture.commands(inside(effects, at: placement)), with: effects, at: placement)
    }
    let screen = PicturePlane(placement, widestSigma: filter.widestSigma)
    let filtered = filter.drawing(of: screen.drawing(of: picture, in: reach()), on: screen, context: context)
    return try finish(filtered.commands(screen.placement), with: effects, at: placement)
  }

  private func inside(_ effects: Effects, at placement: Placement) -> Placement {
    var inside = placement
    if effects.isBackdropRoot { inside.behind = nil }
    return inside
  }

  private func finish(_ picture: [Command], with effects: Effects, at placement: Placement) throws -> [Command] {
    var commands = picture
    if let (filter, outline) = effects.backdrop {
      commands = try BackdropBuilder(context).commands(filter, within: outline, at: placement) + commands.containingCuts
    }
    if let mask = effects.mask, !commands.isEmpty {
      var plane = placement
      plane.transform = placement.flat.inSpace
      plane.behind = nil
      var coverage: [Command] = []
      try FlatBuilder(context).draw(mask, in: plane, into: &coverage)
      commands = commands.grouped(.mask(coverage))
    }
    return commands.grouped(.mix(effects.mixing), opacity: effects.opacity)
  }

  private func clipped(_ drawing: Drawing, to clip: Silhouette, followsSeam: Bool) -> Drawing {
    Drawing(box: drawing.box.intersection(clip.path.controlBox), traits: drawing.traits) { placement in
      var inside = placement
      inside.viewport = placement.pixels(of: clip.path.controlBox).outset(by: 1).intersection(placement.viewport)
      guard inside.viewport.hasArea else { return [] }
      // With no region, whatever made the seam cuts along this very clip.
      guard let region = placement.region(clip.path, clip.style) else { return try drawing.commands(inside).grouped() }
      // What touches the clip must meet it in a seam, unless they meet between pixels.
      let margin =
        placement.isOnWholePixels(clip.path.controlBox)
        ? 0 : 2 * RoundingSlack.pixels / placement.scale(over: drawing.box)
      let isIdle = placement.isIdle(region, on: drawing.box.outset(by: margin))
      inside.seam = followsSeam && !isIdle ? Seam(clip) : nil
      if isIdle, placement.seam != nil { inside.seam = placement.seam }
      let commands = try drawing.commands(inside)
      guard !isIdle else { return commands.grouped() }
      // If nothing has run on past the seam, a cut would fade the edges that touch it a second time.
      let near = commands.lazy.filter { $0.extent.intersects(inside.viewport) }
      let cutsNothing = near.allSatisfy { placement.isIdle(region, onPixels: $0.extent) }
      return cutsNothing ? Array(near).grouped() : commands.grouped(.clip(region))
    }
  }
}

extension Placement {
  fileprivate func isOnWholePixels(_ box: Box) -> Bool {
    guard let pixels = upright.map(box.applying) else { return false }
    return pixels.outset(by: RoundingSlack.pixels).contains(pixels.integral)
  }
}
