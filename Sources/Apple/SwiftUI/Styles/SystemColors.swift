internal import Lamina

/// The colours of iOS 26.
extension ShapeStyle where Self == Color {
  public static var red: Color { Color(0xFF383C, 0xFF4245) }
  public static var orange: Color { Color(0xFF8D28, 0xFF9230) }
  public static var yellow: Color { Color(0xFFCC00, 0xFFD600) }
  public static var green: Color { Color(0x34C759, 0x30D158) }
  public static var mint: Color { Color(0x00C8B3, 0x00DAC3) }
  public static var teal: Color { Color(0x00C3D0, 0x00D2E0) }
  public static var cyan: Color { Color(0x00C0E8, 0x3CD3FE) }
  public static var blue: Color { Color(0x0088FF, 0x0091FF) }
  public static var indigo: Color { Color(0x6155F5, 0x6B5DFF) }
  public static var purple: Color { Color(0xCB30E0, 0xDB34F2) }
  public static var pink: Color { Color(0xFF2D55, 0xFF375F) }
  public static var brown: Color { Color(0xAC7F5E, 0xB78A66) }
  public static var gray: Color { Color(0x8E8E93, 0x8E8E93) }
  public static var white: Color { Color(0xFFFFFF, 0xFFFFFF) }
  public static var black: Color { Color(0, 0) }
  public static var clear: Color { Color(0, 0, opacities: (0, 0)) }
}

nonisolated extension Color {
  init(_ light: UInt32, _ dark: UInt32, opacities: (light: Double, dark: Double) = (1, 1)) {
    self.init(
      light: CoreColor(hex: light, opacity: opacities.light), dark: CoreColor(hex: dark, opacity: opacities.dark))
  }

  // Each list runs from primary on.
  static let labels =
    [Color(0, 0xFFFFFF)] + [0.6, 0.3, 0.18, 0.09].map { Color(0x3C3C43, 0xEBEBF5, opacities: ($0, $0)) }
  static let backgrounds = [Color(0xFFFFFF, 0), Color(0xF2F2F7, 0x1C1C1E), Color(0xFFFFFF, 0x2C2C2E)]
  static let groupedBackgrounds = [Color(0xF2F2F7, 0), Color(0xFFFFFF, 0x1C1C1E), Color(0xF2F2F7, 0x2C2C2E)]
  static let fills = [(0.2, 0.36), (0.16, 0.32), (0.12, 0.24), (0.08, 0.18)].map {
    Color(0x76767C, 0x767980, opacities: $0)
  }
  static let grays = [
    .gray, Color(0xAEAEB2, 0x636366), Color(0xC7C7CC, 0x48484A), Color(0xD1D1D6, 0x3A3A3C), Color(0xE5E5EA, 0x2C2C2E),
    Color(0xF2F2F7, 0x1C1C1E),
  ]
  static let separator = Color(0x3C3C43, 0x545458, opacities: (0.29, 0.6))

  static let systemColors: [String: Color] = [
    "red": .red, "orange": .orange, "yellow": .yellow, "green": .green, "mint": .mint, "teal": .teal, "cyan": .cyan,
    "blue": .blue,
    "indigo": .indigo, "purple": .purple, "pink": .pink, "brown": .brown, "gray": .gray, "white": .white,
    "black": .black, "clear": .clear,
    "primary": .primary, "secondary": .secondary,
  ]
}
