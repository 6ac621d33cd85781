import LaminaRuntime

extension UIColor {
  public static let clear = UIColor(white: 0, alpha: 0)
  public static let black = UIColor(white: 0, alpha: 1)
  public static let darkGray = UIColor(white: 1 / 3, alpha: 1)
  public static let gray = UIColor(white: 0.5, alpha: 1)
  public static let lightGray = UIColor(white: 2 / 3, alpha: 1)
  public static let white = UIColor(white: 1, alpha: 1)
  public static let red = UIColor(red: 1, green: 0, blue: 0, alpha: 1)
  public static let green = UIColor(red: 0, green: 1, blue: 0, alpha: 1)
  public static let blue = UIColor(red: 0, green: 0, blue: 1, alpha: 1)
  public static let cyan = UIColor(red: 0, green: 1, blue: 1, alpha: 1)
  public static let magenta = UIColor(red: 1, green: 0, blue: 1, alpha: 1)
  public static let yellow = UIColor(red: 1, green: 1, blue: 0, alpha: 1)
  public static let orange = UIColor(red: 1, green: 0.5, blue: 0, alpha: 1)
  public static let purple = UIColor(red: 0.5, green: 0, blue: 0.5, alpha: 1)
  public static let brown = UIColor(red: 0.6, green: 0.4, blue: 0.2, alpha: 1)

  // swift-format-ignore: DontRepeatTypeInStaticProperties
  public static let tintColor = UIColor(dynamic: .accent)

  public static let systemRed = themed(\.colors.red)
  public static let systemOrange = themed(\.colors.orange)
  public static let systemYellow = themed(\.colors.yellow)
  public static let systemGreen = themed(\.colors.green)
  public static let systemMint = themed(\.colors.mint)
  public static let systemTeal = themed(\.colors.teal)
  public static let systemCyan = themed(\.colors.cyan)
  public static let systemBlue = themed(\.colors.blue)
  public static let systemIndigo = themed(\.colors.indigo)
  public static let systemPurple = themed(\.colors.purple)
  public static let systemPink = themed(\.colors.pink)
  public static let systemBrown = themed(\.colors.brown)

  public static let systemGray = themed(\.colors.gray)
  public static let systemGray2 = themed(\.colors.gray2)
  public static let systemGray3 = themed(\.colors.gray3)
  public static let systemGray4 = themed(\.colors.gray4)
  public static let systemGray5 = themed(\.colors.gray5)
  public static let systemGray6 = themed(\.colors.gray6)

  public static let label = themed(\.colors.label)
  public static let secondaryLabel = themed(\.colors.secondaryLabel)
  public static let tertiaryLabel = themed(\.colors.tertiaryLabel)
  public static let quaternaryLabel = themed(\.colors.quaternaryLabel)
  public static let placeholderText = themed(\.colors.placeholderText)
  public static let link = themed(\.colors.link)
  public static let darkText = themed(\.colors.darkText)
  public static let lightText = themed(\.colors.lightText)
  public static let separator = themed(\.colors.separator)
  public static let opaqueSeparator = themed(\.colors.opaqueSeparator)

  public static let systemBackground = themed(\.colors.background)
  public static let secondarySystemBackground = themed(\.colors.secondaryBackground)
  public static let tertiarySystemBackground = themed(\.colors.tertiaryBackground)

  public static let systemGroupedBackground = themed(\.colors.groupedBackground)
  public static let secondarySystemGroupedBackground = themed(\.colors.secondaryGroupedBackground)
  public static let tertiarySystemGroupedBackground = themed(\.colors.tertiaryGroupedBackground)

  public static let systemFill = themed(\.colors.fill)
  public static let secondarySystemFill = themed(\.colors.secondaryFill)
  public static let tertiarySystemFill = themed(\.colors.tertiaryFill)
  public static let quaternarySystemFill = themed(\.colors.quaternaryFill)

  private static func themed(_ shade: KeyPath<Theme, Shade>) -> UIColor { UIColor(dynamic: .themed(shade)) }
}
