import LaminaRuntime

public enum DynamicTypeSize: Comparable, CaseIterable, Sendable {
  case xSmall, small, medium, large, xLarge, xxLarge, xxxLarge
  case accessibility1, accessibility2, accessibility3, accessibility4, accessibility5

  public var isAccessibilitySize: Bool { self >= .accessibility1 }

  var step: Int { Self.allCases.firstIndex(of: self) ?? 0 }
  var core: TextSize { TextSize.allCases[step] }

  /// How much larger a text style is than usual.
  func growth(of style: Font.TextStyle) -> Double { Theme.current.textStyles[style.core].growth(at: core) }
}

public enum ContentSizeCategory: CaseIterable, Sendable {
  case extraSmall, small, medium, large, extraLarge, extraExtraLarge, extraExtraExtraLarge
  case accessibilityMedium, accessibilityLarge, accessibilityExtraLarge
  case accessibilityExtraExtraLarge, accessibilityExtraExtraExtraLarge

  public var isAccessibilityCategory: Bool {
    let step = Self.allCases.firstIndex(of: self) ?? 0
    return DynamicTypeSize.allCases[step].isAccessibilitySize
  }
}
