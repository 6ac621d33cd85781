public enum DynamicTypeSize: Comparable, CaseIterable, Sendable {
  case xSmall, small, medium, large, xLarge, xxLarge, xxxLarge
  case accessibility1, accessibility2, accessibility3, accessibility4, accessibility5

  var step: Int { Self.allCases.firstIndex(of: self) ?? 0 }
  /// How much larger body text is than usual.
  var factor: Double { [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53][step] / Font.TextStyle.body.size }

  public var isAccessibilitySize: Bool { self >= .accessibility1 }

  /// Titles grow by about as many points as body text does, and smaller text in proportion.
  func scaled(_ size: Double) -> Double { size + (factor - 1) * min(size, Font.TextStyle.body.size) }
}

public enum ContentSizeCategory: CaseIterable, Sendable {
  case extraSmall, small, medium, large, extraLarge, extraExtraLarge, extraExtraExtraLarge
  case accessibilityMedium, accessibilityLarge, accessibilityExtraLarge, accessibilityExtraExtraLarge,
    accessibilityExtraExtraExtraLarge

  public var isAccessibilityCategory: Bool {
    DynamicTypeSize.allCases[Self.allCases.firstIndex(of: self) ?? 0].isAccessibilitySize
  }
}
