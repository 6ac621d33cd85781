import LaminaRuntime

nonisolated extension Color {
  init(_ light: UInt32, _ dark: UInt32, opacities: (light: Double, dark: Double) = (1, 1)) {
    self.init(Shade(light: light, dark: dark).opacity(light: opacities.light, dark: opacities.dark))
  }

  // Each list runs from primary on.
  static let labels = labelLevels
  static let backgrounds = backgroundLevels
  static let groupedBackgrounds = list(
    \.colors.groupedBackground, \.colors.secondaryGroupedBackground, \.colors.tertiaryGroupedBackground)
  static let fills = fillLevels
  static let grays = list(\.colors.gray, \.colors.gray2, \.colors.gray3, \.colors.gray4, \.colors.gray5, \.colors.gray6)
  static let separator = Color(themed: \.colors.separator)

  private static func list(_ shades: KeyPath<Theme, Shade>...) -> [Color] { shades.map(Color.init(themed:)) }
}
