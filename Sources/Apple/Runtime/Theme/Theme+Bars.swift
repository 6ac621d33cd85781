package import Foundation

extension Theme {
  /// The heights are recorded on iOS 26, and the rest is by eye.
  package struct NavigationBar: Sendable {
    package var inlineHeight: CGFloat = 64
    package var largeTitleHeight: CGFloat = 52.5
    package var searchHeight: CGFloat = 52
    package var bottomHeight: CGFloat = 76
    package var margin: CGFloat = 16
    package var bottomMargin: CGFloat = 28
    package var titleMargin: CGFloat = 60
    package var itemSize: CGFloat = 44
    package var itemSpacing: CGFloat = 20
    package var itemPadding: CGFloat = 11
    package var searchPadding: CGFloat = 12
  }

  /// By eye.
  package struct TabBar: Sendable {
    package var height: CGFloat = 83
    package var margin: CGFloat = 21
    package var padding: CGFloat = 4
    package var itemSize = CGSize(width: 94, height: 54)
    package var iconSize = 22.0
    package var titleSize: CGFloat = 10
    package var gapBelowIcon: CGFloat = 1
    package var badgeSize: CGFloat = 18
    package var badgePadding: CGFloat = 5
    package var badgeOffset = CGSize(width: 16, height: -4)
    package var dotSize: CGFloat = 8
    package var dotSpacing: CGFloat = 10
    package var otherDotsOpacity = 0.4
  }

  /// By eye.
  package struct Glass: Sendable {
    package var veil = Shade(light: 0xFFFFFF, dark: 0xFFFFFF).opacity(light: 0.7, dark: 0.05)
    package var rim = Shade(light: 0xFFFFFF, dark: 0xFFFFFF).opacity(light: 0.6, dark: 0.15)
    package var shadow = Shade(light: 0x000000, dark: 0x000000).opacity(light: 0.1, dark: 0)
    package var shadowRadius: CGFloat = 8
    package var shadowOffset: CGFloat = 2
  }

  /// Sheets, alerts and dialogs, by eye.
  package struct Presentation: Sendable {
    package var dimming = Shade(light: 0x000000, dark: 0x000000).opacity(light: 0.2, dark: 0.48)
    package var sheetBackground = Shade(light: 0xFFFFFF, dark: 0x1C1C1E)
    package var sheetRadius: CGFloat = 38
    package var gapAboveSheet: CGFloat = 10
    package var mediumFraction: CGFloat = 0.56
    package var handleSize = CGSize(width: 36, height: 5)
    package var gapAboveHandle: CGFloat = 5
    package var alertWidth: CGFloat = 300
    package var alertRadius: CGFloat = 34
    package var alertPadding: CGFloat = 14
    package var alertTextPadding: CGFloat = 8
    package var alertSpacing: CGFloat = 10
    package var alertButtonHeight: CGFloat = 48
  }
}
