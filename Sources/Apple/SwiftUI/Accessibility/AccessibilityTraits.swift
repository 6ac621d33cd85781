public struct AccessibilityTraits: OptionSet, Sendable {
  public let rawValue: Int

  public init(rawValue: Int) { self.rawValue = rawValue }

  public static let isButton = Self(rawValue: 1 << 0)
  public static let isHeader = Self(rawValue: 1 << 1)
  public static let isSelected = Self(rawValue: 1 << 2)
  public static let isLink = Self(rawValue: 1 << 3)
  public static let isImage = Self(rawValue: 1 << 4)
  public static let isStaticText = Self(rawValue: 1 << 5)
  public static let isModal = Self(rawValue: 1 << 6)
  public static let isToggle = Self(rawValue: 1 << 7)
  public static let isSearchField = Self(rawValue: 1 << 8)
  public static let isSummaryElement = Self(rawValue: 1 << 9)
  public static let updatesFrequently = Self(rawValue: 1 << 10)
  public static let playsSound = Self(rawValue: 1 << 11)
  public static let startsMediaSession = Self(rawValue: 1 << 12)
  public static let allowsDirectInteraction = Self(rawValue: 1 << 13)
}
