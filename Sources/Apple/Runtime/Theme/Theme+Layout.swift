package import Foundation

extension Theme {
  package struct Layout: Sendable {
    package var padding: CGFloat = 16
    package var dividerThickness: CGFloat = 0.5
    package var disabledOpacity = 0.5
  }

  /// Lists and forms, as recorded on iOS 26.
  package struct List: Sendable {
    package var margin: CGFloat = 16
    package var cardRadius: CGFloat = 26
    package var gapAboveCard: CGFloat = 35
    package var gapAboveHeader: CGFloat = 18
    package var compactSectionGap: CGFloat = 17
    package var headerPadding: CGFloat = 10
    package var gapAboveFooter: CGFloat = 8
    package var leastRowHeight: CGFloat = 52
    package var rowPadding: CGFloat = 15
    package var separatorThickness: CGFloat = 1
    package var separatorOpacity = 0.45
    package var iconSlot = CGSize(width: 24, height: 20)
    package var gapAfterIcon: CGFloat = 16
    package var indent: CGFloat = 20
  }
}
