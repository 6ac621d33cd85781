import LaminaRuntime

/// What a program has asked of a bar, or of all bars of a kind, through UIKit.
package struct BarAppearance {
  package struct Title {
    package var color: UIColor?
    package var font: UIFont?

    package init(_ attributes: [NSAttributedString.Key: Any]? = nil) {
      color = attributes?[.foregroundColor] as? UIColor
      font = attributes?[.font] as? UIFont
    }
  }

  /// Nil leaves it to the bar whether it has a background.
  package var hasBackground: Bool?
  /// In the place of its material.
  package var color: UIColor?
  package var hasRule = true
  /// Nil for the usual one.
  package var ruleColor: UIColor?
  package var tint, unselectedTint: UIColor?
  package var title = Title()
  package var largeTitle = Title()
  package var isHidden = false

  /// A bar is at its edge while no content lies under it.
  package static func ofNavigationBars(atEdge: Bool) -> BarAppearance {
    onMainActor(()) { _ in UINavigationBar.proxy?.settings(atEdge: atEdge) } ?? BarAppearance()
  }

  package static func ofTabBars(atEdge: Bool) -> BarAppearance {
    onMainActor(()) { _ in UITabBar.proxy?.settings(atEdge: atEdge) } ?? BarAppearance()
  }

  /// The first bar that says something has the last word.
  @MainActor init(of bars: [UIView], _ own: UIBarAppearance?, barTint: UIColor?) {
    color = own?.backgroundColor ?? bars.first(\.backgroundColor) ?? barTint
    if own != nil || color != nil { hasBackground = color != nil || own?.backgroundEffect != nil }
    hasRule = own?.shadowColor != nil && own?.shadowColor != .clear
    ruleColor = own?.shadowColor == .separator ? nil : own?.shadowColor
    tint = bars.first(\.ownTint)
    isHidden = bars.contains(where: \.isHidden)
    if own?.backgroundImage != nil { unsupported("a bar's background image", instead: "the bar has its colour alone") }
  }

  private init() {}
}

extension Array {
  func first<Value>(_ value: (Element) -> Value?) -> Value? { compactMap(value).first }
}
