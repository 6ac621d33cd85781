import LaminaLayers
import LaminaRaster

extension Node {
  /// Of the node's picture before its own effects.
  var traits: Drawing.Traits {
    if let traits = known.traits { return traits }
    var inside = children.compactMap(\.node)
    if case .artwork(let artwork, _, _) = content { inside.append(artwork) }
    let copies = inside.map { $0.effects?.copies ?? $0.traits.copies }.max() ?? 1
    let traits = Drawing.Traits(copies: copies, hasOneColor: isOneShape)
    known.traits = traits
    return traits
  }

  /// Whether it is one shape of one colour, which is what most SVG filters are given.
  private var isOneShape: Bool {
    guard layer.background == nil, layer.border == nil, layer.mirror == 0, layer.material == nil, !hasDepth else {
      return false
    }
    func isOne(_ figure: ResolvedFigure?) -> Bool {
      let paints = [figure?.fill, figure?.stroke?.paint].compactMap { $0 }
      guard paints.count == 1, case .color = paints[0].kind else { return false }
      return figure?.pictures.isEmpty == true && figure?.parts.isEmpty == true
    }
    if case .figure(let figure) = content { return children.isEmpty && isOne(figure) }
    guard content == nil, children.count == 1 else { return false }
    if case .paths(let layers) = children[0] {
      return layers.count == 1 && isOne(layers.first.flatMap(ResolvedFigure.init))
    }
    return children[0].node.map { $0.kind == .flat && $0.traits.hasOneColor } ?? false
  }
}
