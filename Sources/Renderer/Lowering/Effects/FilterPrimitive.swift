import LaminaGeometry
import LaminaLayers
import LaminaRaster

/// What one kind of node of a filter graph does. A new effect is a file with one of these, and a case below.
protocol FilterPrimitive {
  var inputs: [FilterGraph.Input] { get }
  /// Around the result, given the boxes around the inputs.
  func box(around inputs: [Box]) -> Box
  /// What it reads of each input to make a box of its result.
  func inputBox(for output: Box) -> Box
  func traits(of inputs: [Drawing.Traits]) -> Drawing.Traits
  func commands(_ inputs: [Drawing], at placement: Placement, context: BuildContext) throws -> [Command]
}

extension FilterPrimitive {
  /// Most make each pixel of the same pixel of their inputs.
  func box(around inputs: [Box]) -> Box { inputs.reduce(.empty) { $0.union($1) } }
  func inputBox(for output: Box) -> Box { output }

  func traits(of inputs: [Drawing.Traits]) -> Drawing.Traits {
    Drawing.Traits(copies: inputs.reduce(0) { $0 + $1.copies }, hasOneColor: inputs.count == 1 && inputs[0].hasOneColor)
  }
}

extension FilterGraph.Node {
  /// Nil for the source. `turn` is applied to offsets, and blurs are mirrored at the edges of the pixels `mirroredIn`.
  func primitive(turn: Transform2D = .identity, mirroredIn: Box? = nil) -> (any FilterPrimitive)? {
    switch operation {
    case .source: nil
    case .flood(let color, let rect): FloodPrimitive(color: color, rect: rect)
    case .offset(let input, let step): OffsetPrimitive(inputs: [input], step: step.applying(turn))
    case .blur(let input, let sigma):
      BlurPrimitive(inputs: [input], sigma: sigma, isLinear: isLinear, mirroredIn: mirroredIn)
    case .color(let input, let change):
      ColorPrimitive(inputs: [input], change: change, isLinear: isLinear, region: region)
    case .morphology(let input, let radii): MorphologyPrimitive(inputs: [input], radii: radii)
    case .merge(let inputs): MergePrimitive(inputs: inputs, isLinear: isLinear)
    case .mix(let front, let back, let mixing): MixPrimitive(inputs: [back, front], mixing: mixing, isLinear: isLinear)
    case .picture(let layer): PicturePrimitive(layer: layer)
    case .tile(let input, let tile): TilePrimitive(inputs: [input], tile: tile, region: region ?? .zero)
    case .turbulence(let turbulence): pixels([]) { _ in .turbulence(turbulence) }
    case .convolution(let input, let convolution): pixels([input]) { _ in .convolution(convolution) }
    case .relief(let input, let relief): pixels([input]) { _ in .relief(relief) }
    case .displacement(let input, let map, let displacement):
      pixels([input, map]) { .displacement(displacement, map: $0) }
    }
  }

  private func pixels(_ inputs: [FilterGraph.Input], kind: @escaping ([Command]) -> PixelFilter.Kind) -> PixelPrimitive
  {
    PixelPrimitive(inputs: inputs, kind: kind, isLinear: isLinear, region: Box(region ?? .zero))
  }
}
