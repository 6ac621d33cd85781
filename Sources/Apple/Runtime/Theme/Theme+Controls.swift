package import Foundation

extension Theme {
  package struct Button: Sendable {
    // swiftui-web
    /// Beside the label, and above and below it.
    package var padding = CGSize(width: 12, height: 7)
    package var smallPadding = CGSize(width: 10, height: 5)
    package var largePadding = CGSize(width: 20, height: 15)
    package var radius: CGFloat?
    package var largeRadius: CGFloat?
    // Pictures
    package var tintOpacity = (light: 0.18, dark: 0.25)
    // By eye
    package var roundedRectangleRadius: CGFloat = 8
  }

  /// The handle of a switch or a slider.
  package struct Knob: Sendable {
    // Pictures
    package var size = CGSize(width: 37, height: 24)
    // By eye
    package var shadowOpacity = 0.12
    package var shadowRadius: CGFloat = 3
    package var shadowOffset: CGFloat = 1.5
  }

  package struct Toggle: Sendable {
    // Pictures
    package var size = CGSize(width: 63, height: 28)
    package var knobMargin: CGFloat = 2
    /// How far it reaches past its own trailing edge.
    package var overhang: CGFloat = 2
    package var offColor = Shade(light: 0x3C3C43, dark: 0xEBEBF5).opacity(0.3)
    package var shadowOpacity = 0.12
    package var heightInList: CGFloat = 20
  }

  package struct Slider: Sendable {
    // swiftui-web
    package var height: CGFloat = 31
    // Pictures
    package var trackThickness: CGFloat = 6
  }

  package struct Stepper: Sendable {
    // swiftui-web
    package var size = CGSize(width: 94, height: 32)
    package var radius: CGFloat?
    // Pictures
    package var dividerSize = CGSize(width: 1, height: 18)
    package var dividerOpacity = 1.0
  }

  package struct Picker: Sendable {
    // Pictures
    package var gapBeforeMark: CGFloat = 5
    package var segmentHeight: CGFloat = 28
    package var segmentMargin: CGFloat = 2
    package var segmentRadius: CGFloat?
    package var segmentTextSize: CGFloat = 13
    package var chosenSegment = Shade(light: 0xFFFFFF, dark: 0xEBEBF5).opacity(light: 1, dark: 0.3)
    package var colorWellSize: CGFloat = 28
    // openuikit
    package var wheelHeight: CGFloat = 216
    package var wheelRadius = 97.26
    package var wheelTextSize: CGFloat = 21
    package var wheelBandHeight: CGFloat = 34
    package var wheelBandMargin: CGFloat = 9
    /// In radians.
    package var wheelStep = 0.3307
    package var wheelRowsEachSide = 4
    package var wheelFadedOpacity = 0.447
    // By eye
    package var segmentPadding: CGFloat = 8
    package var colorWellRim: CGFloat = 3
    package var colorWellInset: CGFloat = 5
  }

  package struct DatePicker: Sendable {
    // Pictures
    package var fieldHeight: CGFloat = 36
    package var fieldRadius: CGFloat?
    package var gapBetweenDateAndTime: CGFloat = 4
    // swiftui-web
    package var headingHeight: CGFloat = 50
    package var weekHeight: CGFloat = 45.5
    package var dayTextSize: CGFloat = 20
    package var discSize: CGFloat = 42.5
    package var discOpacity = 0.12
    // By eye
    package var wheelSpacing: CGFloat = 20
  }

  package struct Field: Sendable {
    // swiftui-web
    package var leastHeight: CGFloat = 22
    package var borderedPadding = CGSize(width: 7.5, height: 6)
    package var borderRadius: CGFloat = 4
    package var borderOpacity = 0.2
    /// UIKit's documented insets of a text view.
    package var editorPadding = CGSize(width: 5, height: 8)
  }

  package struct Progress: Sendable {
    // swiftui-web
    package var trackThickness: CGFloat = 4
    package var labelSpacing: CGFloat = 4
    package var spinnerSize: CGFloat = 20
    package var spinnerOpacity = 0.45
    package var spokes = 8
    package var firstSpokeOpacity = 0.85
    package var spokeFading = 0.083
    // By eye
    package var largeSpinnerSize: CGFloat = 37
    /// As shares of the spinner's size.
    package var spokeSize = CGSize(width: 0.33, height: 0.13)
  }

  package struct Gauge: Sendable {
    // Pictures
    package var lineWidth: CGFloat = 5.5
    package var radius: CGFloat = 26.25
    /// In degrees, clockwise from three o'clock.
    package var arcStart = 150.0
    package var arcSweep = 240.0
    package var boundsOffset: CGFloat = 19.5
    package var valuePadding: CGFloat = 6
    package var valueOffset: CGFloat = -1
    package var dotSize: CGFloat = 7.5
    package var dotRim: CGFloat = 2
    // By eye
    package var barThickness: CGFloat = 16
    package var accessoryThickness: CGFloat = 8
    package var labelSpacing: CGFloat = 6
    package var emptyOpacity = 0.3
    package var leastValueScale: CGFloat = 0.4
  }

  /// The chevrons, ticks and signs that controls draw.
  package struct Mark: Sendable {
    // Pictures
    package var lineWidth: CGFloat = 1.8
    package var chevronSize = CGSize(width: 5.2, height: 10)
    package var backSize = CGSize(width: 9, height: 16.7)
    package var backLineWidth: CGFloat = 2.3
    package var upAndDownSize = CGSize(width: 7.5, height: 10.5)
    package var signSize = CGSize(width: 12, height: 12)
  }

  package struct Grouping: Sendable {
    // swiftui-web
    package var gapAfterIcon: CGFloat = 8
    // Pictures
    package var disclosurePadding: CGFloat = 4
    package var gapInStackedContent: CGFloat = 4
    package var noticeIconSize: CGFloat = 48
    package var gapBelowNoticeIcon: CGFloat = 16
    package var noticeSpacing: CGFloat = 3
    // By eye
    package var boxRadius: CGFloat = 8
    package var boxSpacing: CGFloat = 8
    package var gapAboveNoticeActions: CGFloat = 12
    package var noticeMargin: CGFloat = 32
  }
}
