internal import Lamina
import LaminaRuntime

public enum CGBlendMode: Int32, Sendable {
  case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight
  case difference, exclusion, hue, saturation, color, luminosity
  case clear, copy, sourceIn, sourceOut, sourceAtop
  case destinationOver, destinationIn, destinationOut, destinationAtop
  case xor, plusDarker, plusLighter

  package var core: Blending {
    switch self {
    case .normal: .normal
    case .multiply: .colors(.multiply)
    case .screen: .colors(.screen)
    case .overlay: .colors(.overlay)
    case .darken: .colors(.darken)
    case .lighten: .colors(.lighten)
    case .colorDodge: .colors(.colorDodge)
    case .colorBurn: .colors(.colorBurn)
    case .softLight: .colors(.softLight)
    case .hardLight: .colors(.hardLight)
    case .difference: .colors(.difference)
    case .exclusion: .colors(.exclusion)
    case .hue: .colors(.hue)
    case .saturation: .colors(.saturation)
    case .color: .colors(.color)
    case .luminosity: .colors(.luminosity)
    case .clear: .clear
    case .copy: .alpha(.copy)
    case .sourceIn: .alpha(.sourceIn)
    case .sourceOut: .alpha(.sourceOut)
    case .sourceAtop: .alpha(.sourceAtop)
    case .destinationOver: .alpha(.destinationOver)
    case .destinationIn: .alpha(.destinationIn)
    case .destinationOut: .alpha(.destinationOut)
    case .destinationAtop: .alpha(.destinationAtop)
    case .xor: .alpha(.xor)
    case .plusDarker: .plusDarker
    case .plusLighter: .colors(.plusLighter)
    }
  }
}
