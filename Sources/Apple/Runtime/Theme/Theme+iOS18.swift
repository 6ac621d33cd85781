internal import Foundation

// What was different from iOS 15 to 18. The colours are from skip-ui's recordings, and the rest is from pictures. What
// is not named here was not found to differ, or was not found at all.
extension Theme {
  mutating func becomeIOS18() {
    hasGlass = false
    setOlderColors()
    setOlderLists()
    setOlderBars()
    setOlderPresentations()
    setOlderControls()
  }

  private mutating func setOlderColors() {
    colors.red = Shade(light: 0xFF3B30, dark: 0xFF453A)
    colors.orange = Shade(light: 0xFF9500, dark: 0xFF9F0A)
    colors.yellow = Shade(light: 0xFFCC00, dark: 0xFFD60A)
    colors.mint = Shade(light: 0x00C7BE, dark: 0x63E6E2)
    colors.teal = Shade(light: 0x30B0C7, dark: 0x40C8E0)
    colors.cyan = Shade(light: 0x32ADE6, dark: 0x64D2FF)
    colors.blue = Shade(light: 0x007AFF, dark: 0x0A84FF)
    colors.indigo = Shade(light: 0x5856D6, dark: 0x5E5CE6)
    colors.purple = Shade(light: 0xAF52DE, dark: 0xBF5AF2)
    colors.brown = Shade(light: 0xA2845E, dark: 0xAC8E68)
    colors.link = colors.blue
  }

  private mutating func setOlderLists() {
    layout.spacesTextsByLeading = false
    list.margin.leastWideScreen = 390
    list.cardRadius = 10
    list.headerInsets = (16.7, 6.3)
    list.headerStyle = .footnote
    list.capitalizesHeaders = true
    list.footerInsets = (6, 12)
    list.groupedHeaderInsets = (10, 9)
    list.leastPaddingOfLine = 0
    list.rowPadding = 11
    list.tightRowPadding = 4
    list.separatorThickness = nil
    list.separator = colors.separator
    list.rulesReachEdges = true
    list.iconSlot.width = 28
    list.gapBeforeChevron = 9
    list.gapAfterChevron = 0.5
    list.sidebarSelectionRadius = 10
    splitView.sidebarMargin = 0
    splitView.sidebarRadius = 0
    splitView.sidebarColor = colors.secondaryBackground
  }

  private mutating func setOlderBars() {
    navigationBar.inlineHeight = 44
    navigationBar.shortHeight = 32
    navigationBar.gapAboveWhenShort = 0
    navigationBar.itemSpacing = 20
    navigationBar.itemWeight = .regular
    navigationBar.islandOverlap = 5.33
    navigationBar.gapInSheet = 6
    navigationBar.bottomItemSize = 44
    navigationBar.bottomMargin = 16
    navigationBar.bottomHeight = nil
    search.drawerHeight = 52
    search.fieldHeight = 36
    search.fieldRadius = 10
    search.padding = 6
    search.gapAfterIcon = 5
    tabBar.height = nil
    tabBar.shortHeight = nil
    tabBar.margin = 0
    tabBar.padding = .zero
    tabBar.itemWidth = nil
    tabBar.itemHeight = 49
    tabBar.shortItemHeight = 32
    tabBar.ink = Shade(light: 0x999999, dark: 0x757575)
    tabBar.selection = tabBar.selection.opacity(0)
    tabBar.iconCenter = 18.5
    tabBar.titleBaseline = 45
    tabBar.badgeSize = 18
    tabBar.badgeOffset = CGSize(width: 11.5, height: 3)
  }

  private mutating func setOlderPresentations() {
    sheet.radius = 10
    sheet.padRadius = 10
    sheet.gapAbove = 10
    sheet.floatingMargin = 0
    sheet.recess = 16.33
    alert.width = 270
    alert.radius = 14
    alert.frosting = Frosting(light: (250, 194), dark: (86, 23), blur: 20, saturation: 1.8)
    alert.textInsets = (19.8, 16, 20.3)
    alert.gapBelowTitle = 3.5
    alert.messageStyle = .footnote
    alert.buttonMargin = 0
    alert.buttonHeight = 44
    menu.radius = 13
    menu.frosting = Frosting(light: (246, 197), dark: (84, 33), blur: 22.5, saturation: 1.8)
    menu.padding = CGSize(width: 16, height: 0)
    menu.rowHeight = 44
    menu.tickWidth = 16
    menu.separatorHeight = 8
    menu.gap = 8
    popover.radius = 13
  }

  private mutating func setOlderControls() {
    button.radius = 7
    button.largeRadius = 12
    knob.size = CGSize(width: 27, height: 27)
    knob.shadowOpacity = 0.18
    knob.shadowOffset = 3
    toggle.size = CGSize(width: 51, height: 31)
    toggle.offColor = colors.secondaryFill
    slider.trackThickness = 4
    stepper.radius = 8
    stepper.dividerOpacity = 0.5
    picker.segmentRadius = 8
    datePicker.fieldHeight = 34.33
    datePicker.fieldRadius = 8
  }
}
