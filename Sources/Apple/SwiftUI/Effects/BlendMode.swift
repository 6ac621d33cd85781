internal import Lamina

public enum BlendMode: Hashable, Sendable {
  case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight, difference,
    exclusion
  case hue, saturation, color, luminosity, sourceAtop, destinationOver, destinationOut, plusDarker, plusLighter

  func apply(to layer: inout Layer) {
    switch self {
    case .sourceAtop: layer.compositing = .sourceAtop
    case .destinationOver: layer.compositing = .destinationOver
    case .destinationOut: layer.compositing = .destinationOut
    default: layer.blendMode = Self.modes[self] ?? .normal
    }
  }

  private static let modes: [BlendMode: LaminaPaint.BlendMode] = [
    .multiply: .multiply, .screen: .screen, .overlay: .overlay, .darken: .darken, .lighten: .lighten,
    .colorDodge: .colorDodge,
    .colorBurn: .colorBurn, .softLight: .softLight, .hardLight: .hardLight, .difference: .difference,
    .exclusion: .exclusion, .hue: .hue,
    .saturation: .saturation, .color: .color, .luminosity: .luminosity, .plusLighter: .plusLighter,
  ]
}

extension [Piece] {
  func blended(_ mode: BlendMode) -> [Piece] {
    guard mode != .normal else { return self }
    return flatMap { piece in
      guard !piece.isBackdrop else { return [piece] }
      guard mode == .plusDarker else { return [piece.with(mode)] }
      // s + b − 1 is 1 − ((1 − s) + (1 − b)), and the difference from white turns a colour over.
      let white = piece.recolored(by: ColorMatrix(slopes: [0, 0, 0, .opaqueGain], intercepts: [1, 1, 1, 0])).with(
        .difference)
      return [white, piece.recolored(by: .inversion).with(.plusLighter), white]
    }
  }
}

extension Piece {
  fileprivate func with(_ mode: BlendMode) -> Piece {
    var piece = self
    piece.blendMode = mode
    return piece
  }
}

extension Double {
  /// Makes the faintest alpha opaque.
  static let opaqueGain = 255.0
}
