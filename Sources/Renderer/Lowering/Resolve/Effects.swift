import LaminaGeometry
import LaminaLayers
import LaminaRaster

/// Some or all of a layer's group effects. From the inside out they are: the clip, the filter (brightness, blur,
/// effects and shadow), the bitmap, the backdrop beneath all that, the mask, the opacity and the mixing.
struct Effects {
  /// A solid takes some of them on its faces and others around its picture.
  struct Stages: OptionSet {
    let rawValue: UInt8
    /// The clip, the brightness, the bitmap and the mask.
    static var surface: Stages { Stages(rawValue: 1) }
    static var opacity: Stages { Stages(rawValue: 2) }
    /// The blur, the effects, the backdrop and the mixing.
    static var picture: Stages { Stages(rawValue: 4) }
    static var shadow: Stages { Stages(rawValue: 8) }
    static var all: Stages { Stages(rawValue: 15) }
  }

  private(set) var clip: Silhouette?
  private(set) var filter: FilterPlan?
  private(set) var rasterizationScale: Double?
  private(set) var backdrop: (filter: FilterPlan, outline: Path)?
  private(set) var mask: Node?
  private(set) var opacity = 1.0
  private(set) var mixing = Mixing.normal
  /// Whether a backdrop within sees nothing behind the layer.
  let isBackdropRoot: Bool
  /// As `Drawing.Traits` counts them, of the result.
  let copies: Int

  init(of node: Node, stages: Stages) {
    let layer = node.layer
    var graph = FilterGraph()
    if stages.contains(.surface) {
      clip = node.clip
      rasterizationScale = layer.rasterizationScale
      mask = node.mask
      if layer.brightness != 0 { graph.add(.color(graph.output, .brightness(Float(layer.brightness.clamped(-1, 1))))) }
    }
    if stages.contains(.picture) {
      // Only an SVG element has a graph of its own, and it has no other effect on the same layer.
      if let own = layer.filter { graph = own }
      graph.addBlur(sigma: layer.blur)
      for effect in layer.effects { effect.add(to: &graph) }
      mixing = layer.mixing
      var behind = FilterGraph()
      for effect in layer.backdrop { effect.add(to: &behind) }
      if !behind.isIdentity { backdrop = (FilterPlan(behind, source: Drawing.Traits()), node.roundedBounds()) }
    }
    if stages.contains(.shadow), let shadow = layer.shadow {
      graph.addDropShadow(color: shadow.color, sigma: shadow.blur, offset: shadow.offset)
    }
    if stages.contains(.opacity) { opacity = layer.opacity.clamped(0, 1) }
    if !graph.isIdentity { filter = FilterPlan(graph, source: node.traits) }
    isBackdropRoot = layer.isBackdropRoot
    copies = rasterizationScale != nil && !node.hasDepth ? 1 : filter?.result.copies ?? node.traits.copies
  }

  /// Around the result for a flat picture in `source`, in the layer's points.
  func box(around source: Box) -> Box {
    var box = clip.map { source.intersection($0.path.controlBox) } ?? source
    if let filter { box = filter.box(around: box) }
    if let rasterizationScale { box = box.outsetToPixels(scale: rasterizationScale) }
    if let backdrop { box = box.union(backdrop.outline.controlBox) }
    return mask.map { box.intersection($0.reach(under: $0.toParent)) } ?? box
  }
}

extension Node {
  /// All its group effects, if it has any.
  var effects: Effects? {
    guard kind != .flat else { return nil }
    if let effects = known.effects { return effects }
    let effects = layer.hasGroupEffect ? Effects(of: self, stages: .all) : nil
    known.effects = .some(effects)
    return effects
  }
}
