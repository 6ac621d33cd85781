internal import Lamina
import LaminaRuntime

extension ShapeStyle where Self == Color {
  public static var red: Color { Color(themed: \.colors.red) }
  public static var orange: Color { Color(themed: \.colors.orange) }
  public static var yellow: Color { Color(themed: \.colors.yellow) }
  public static var green: Color { Color(themed: \.colors.green) }
  public static var mint: Color { Color(themed: \.colors.mint) }
  public static var teal: Color { Color(themed: \.colors.teal) }
  public static var cyan: Color { Color(themed: \.colors.cyan) }
  public static var blue: Color { Color(themed: \.colors.blue) }
  public static var indigo: Color { Color(themed: \.colors.indigo) }
  public static var purple: Color { Color(themed: \.colors.purple) }
  public static var pink: Color { Color(themed: \.colors.pink) }
  public static var brown: Color { Color(themed: \.colors.brown) }
  public static var gray: Color { Color(themed: \.colors.gray) }
  public static var white: Color { Color(CoreColor.white) }
  public static var black: Color { Color(CoreColor.black) }
  public static var clear: Color { Color(CoreColor.clear) }
}

nonisolated extension Color {
  /// What `description` gives for the standard colours.
  static let names: [Color: String] = [
    .red: "red", .orange: "orange", .yellow: "yellow", .green: "green", .mint: "mint", .teal: "teal",
    .cyan: "cyan", .blue: "blue", .indigo: "indigo", .purple: "purple", .pink: "pink", .brown: "brown",
    .gray: "gray", .white: "white", .black: "black", .clear: "clear", .primary: "primary", .secondary: "secondary",
  ]

  // The hierarchies of styles, from primary on.
  static let labelLevels = levels(
    \.colors.label, \.colors.secondaryLabel, \.colors.tertiaryLabel, \.colors.quaternaryLabel, \.colors.quinaryLabel)
  static let backgroundLevels = levels(\.colors.background, \.colors.secondaryBackground, \.colors.tertiaryBackground)
  static let fillLevels = levels(\.colors.fill, \.colors.secondaryFill, \.colors.tertiaryFill, \.colors.quaternaryFill)

  private static func levels(_ shades: KeyPath<Theme, Shade>...) -> [Color] { shades.map(Color.init(themed:)) }
}
