// What assistive technology is told does not show in a picture.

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

public enum AccessibilityNotification {
  public struct Announcement: Sendable {
    public init(_ words: String) {}
    @_disfavoredOverload public init(_ words: AttributedString) {}
    public func post() {}
  }
}

public enum AccessibilityActionKind: Sendable { case `default`, escape, magicTap }
public enum AccessibilityAdjustmentDirection: Sendable { case increment, decrement }
public enum AccessibilityHeadingLevel: Sendable { case unspecified, h1, h2, h3, h4, h5, h6 }

nonisolated extension View {
  public func accessibilityHint(_ hint: some _Words) -> some View { self }
  @_disfavoredOverload public func accessibilityHint(_ hint: some StringProtocol) -> some View { self }
  public func accessibilityInputLabels(_ labels: [some _Words]) -> some View { self }
  public func accessibilityHeading(_ level: AccessibilityHeadingLevel) -> some View { self }
  public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View { self }
  public func accessibilityRemoveTraits(_ traits: AccessibilityTraits) -> some View { self }
  public func accessibilitySortPriority(_ priority: Double) -> some View { self }
  public func accessibilityAction(_ kind: AccessibilityActionKind = .default, _ handler: () -> Void) -> some View {
    self
  }
  public func accessibilityAction(named name: some _Words, _ handler: () -> Void) -> some View { self }
  public func accessibilityAdjustableAction(_ handler: (AccessibilityAdjustmentDirection) -> Void) -> some View { self }
  public func accessibilityRepresentation(@ViewBuilder representation: () -> some View) -> some View { self }
  public func accessibilityIgnoresInvertColors(_ isActive: Bool = true) -> some View { self }
  public func accessibility(hint: Text) -> some View { self }
  public func accessibility(addTraits: AccessibilityTraits) -> some View { self }
  public func accessibility(removeTraits: AccessibilityTraits) -> some View { self }
  public func accessibility(sortPriority: Double) -> some View { self }
  public func help(_ text: some _Words) -> some View { self }
}
