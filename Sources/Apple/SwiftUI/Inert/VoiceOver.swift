// These show neither in a picture nor in the tree, and no step is one of VoiceOver's.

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
  public func accessibilityInputLabels(_ labels: [some _Words]) -> some View { self }
  public func accessibilityHeading(_ level: AccessibilityHeadingLevel) -> some View { self }
  public func accessibilityAction(_ kind: AccessibilityActionKind = .default, _ handler: () -> Void) -> some View {
    self
  }
  public func accessibilityAction(named name: some _Words, _ handler: () -> Void) -> some View { self }
  public func accessibilityAdjustableAction(_ handler: (AccessibilityAdjustmentDirection) -> Void) -> some View { self }
  public func accessibilityIgnoresInvertColors(_ isActive: Bool = true) -> some View { self }
  public func help(_ text: some _Words) -> some View { self }
}
