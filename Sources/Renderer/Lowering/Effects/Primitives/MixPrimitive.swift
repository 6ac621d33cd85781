import LaminaGeometry
import LaminaLayers
import LaminaRaster

/// Its inputs are the back and the front.
struct MixPrimitive: FilterPrimitive {
  let inputs: [FilterGraph.Input]
  let mixing: Mixing
  let isLinear: Bool

  /// Flooding a shape with a colour is the commonest use, and a mask does it in the overlap alone.
  private var isMask: Bool { mixing == Mixing(.sourceIn) }
  /// Such an operator only fades one input by the other's alpha, which is the same in any light.
  private var keepsOneInput: Bool {
    (mixing.backShare == .zero || mixing.frontShare == .zero) && mixing.product == 0 && mixing.constant == 0
      && mixing.mode == .normal
  }

  func box(around inputs: [Box]) -> Box {
    mixing.constant > 0 ? .everything : isMask ? inputs[0].intersection(inputs[1]) : inputs[0].union(inputs[1])
  }

  func traits(of inputs: [Drawing.Traits]) -> Drawing.Traits {
    let kept = inputs[mixing.backShare == .zero ? 1 : 0]
    return Drawing.Traits(copies: inputs[0].copies + inputs[1].copies, hasOneColor: keepsOneInput && kept.hasOneColor)
  }

  func commands(_ inputs: [Drawing], at placement: Placement, context: BuildContext) throws -> [Command] {
    let back = try inputs[0].commands(placement)
    let front = try inputs[1].commands(placement)
    if isMask { return front.grouped(.mask(back)) }
    var mixing = mixing
    mixing.isLinear = isLinear && !keepsOneInput
    return (back + front.grouped(.mix(mixing))).grouped()
  }
}
