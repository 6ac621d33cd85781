import LaminaRuntime

nonisolated extension Color {
  init(_ light: UInt32, _ dark: UInt32, opacities: (light: Double, dark: Double) = (1, 1)) {
    self.init(Shade(light: light, dark: dark).opacity(light: opacities.light, dark: opacities.dark))
  }

  // Each list runs from primary on.
  static let labels = list(
    \.colors.label, \.colors.secondaryLabel, \.colors.tertiaryLabel, \.colors.quaternaryLabel, \.colors.quinaryLabel)
  static let backgrounds = list(\.colors.background, \.colors.secondaryBackground, \.colors.tertiaryBackground)
  static let groupedBackgrounds = list(
    \.colors.groupedBackground, \.colors.secondaryGroupedBackground, \.colors.tertiaryGroupedBackground)
  static let fills = list(\.colors.fill, \.colors.secondaryFill, \.colors.tertiaryFill, \.colors.quaternaryFill)
  static let grays = list(\.colors.gray, \.colors.gray2, \.colors.gray3, \.colors.gray4, \.colors.gray5, \.colors.gray6)
  static let separator = Color(themed: \.colors.separator)

  private static func list(_ shades: KeyPath<Theme, Shade>...) -> [Color] { shades.map(Color.init(themed:)) }
}
