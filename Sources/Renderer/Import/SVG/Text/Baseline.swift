import LaminaText

/// The line of a font that is put at a text's y.
enum Baseline {
  case alphabetic, top, bottom, middle, central, hanging, mathematical

  init?(_ name: String) {
    switch name {
    case "alphabetic": self = .alphabetic
    case "before-edge", "text-before-edge", "text-top": self = .top
    case "after-edge", "text-after-edge", "text-bottom", "ideographic": self = .bottom
    case "middle": self = .middle
    case "central": self = .central
    case "hanging": self = .hanging
    case "mathematical": self = .mathematical
    default: return nil
    }
  }

  /// Above the alphabetic baseline. Few fonts record these, so browsers work them out in this way.
  func height(in font: FontMetrics) -> Double {
    switch self {
    case .alphabetic: 0
    case .top: font.ascent
    case .bottom: -font.descent
    case .middle: font.xHeight / 2
    case .central: (font.ascent - font.descent) / 2
    case .hanging: font.ascent * 0.8
    case .mathematical: font.ascent / 2
    }
  }
}
