package import Foundation

// The sizes of buttons, switches, sliders, steppers, fields and segments are recorded on iOS 26. The rest is by eye.
extension Theme {
  package struct Button: Sendable {
    /// Beside the label, and above and below it.
    package var padding = CGSize(width: 12, height: 7)
    package var smallPadding = CGSize(width: 10, height: 5)
    package var largePadding = CGSize(width: 20, height: 15)
    package var cornerRadius: CGFloat = 8
    package var tintOpacity = 0.18
  }

  /// The handle of a switch or a slider.
  package struct Knob: Sendable {
    package var size = CGSize(width: 38, height: 25)
    package var shadowOpacity = 0.14
    package var shadowRadius: CGFloat = 3
    package var shadowOffset: CGFloat = 1.5
  }

  package struct Toggle: Sendable {
    package var size = CGSize(width: 66, height: 30)
    package var knobMargin: CGFloat = 2.5
    package var heightInList: CGFloat = 22
  }

  package struct Slider: Sendable {
    package var height: CGFloat = 31
    package var trackThickness: CGFloat = 6
  }

  package struct Stepper: Sendable {
    package var size = CGSize(width: 94, height: 32)
    package var dividerSize = CGSize(width: 1, height: 18)
  }

  package struct Picker: Sendable {
    package var gapBeforeMark: CGFloat = 5
    package var segmentHeight: CGFloat = 27
    package var segmentMargin: CGFloat = 2
    package var segmentPadding: CGFloat = 8
    package var segmentTextSize: CGFloat = 13
    package var chosenSegment = Shade(light: 0xFFFFFF, dark: 0x636366)
    package var wheelHeight: CGFloat = 216
    package var wheelRadius = 90.0
    package var wheelTextSize: CGFloat = 21
    package var wheelBandHeight: CGFloat = 34
    package var wheelBandMargin: CGFloat = 9
    /// In radians.
    package var wheelStep = 0.36
    package var wheelRowsEachSide = 3
    package var wheelFadedOpacity = 0.4
    package var gapBetweenDateAndTime: CGFloat = 4
    package var colorWellSize: CGFloat = 28
    package var colorWellRim: CGFloat = 3
    package var colorWellInset: CGFloat = 5
  }

  package struct Field: Sendable {
    package var leastHeight: CGFloat = 22
    package var borderedPadding = CGSize(width: 7.5, height: 6)
    package var borderRadius: CGFloat = 4
    package var borderWidth: CGFloat = 0.5
    package var borderOpacity = 0.2
    package var editorPadding = CGSize(width: 5, height: 8)
  }

  package struct Progress: Sendable {
    package var trackThickness: CGFloat = 4
    package var labelSpacing: CGFloat = 4
    package var spinnerSize: CGFloat = 20
    package var largeSpinnerSize: CGFloat = 37
    package var spinnerOpacity = 0.45
    package var spokes = 8
    /// As shares of the spinner's size.
    package var spokeSize = CGSize(width: 0.33, height: 0.13)
    package var firstSpokeOpacity = 0.85
    package var spokeFading = 0.083
  }

  package struct Gauge: Sendable {
    package var barThickness: CGFloat = 16
    package var accessoryThickness: CGFloat = 8
    package var lineWidth: CGFloat = 6
    package var labelSpacing: CGFloat = 6
    package var radius: CGFloat = 26
    /// In degrees, clockwise from three o'clock.
    package var arcStart = 150.0
    package var arcSweep = 240.0
    package var boundsOffset: CGFloat = 22
    package var emptyOpacity = 0.3
    package var leastValueScale: CGFloat = 0.4
    package var dotSize: CGFloat = 9
    package var dotRim: CGFloat = 2.5
  }

  /// The chevrons, ticks and signs that controls draw.
  package struct Mark: Sendable {
    package var lineWidth: CGFloat = 1.8
    package var chevronSize = CGSize(width: 5.5, height: 11)
    package var backSize = CGSize(width: 8.5, height: 17)
    package var upAndDownSize = CGSize(width: 8, height: 12)
    package var signSize = CGSize(width: 13, height: 13)
  }

  package struct Grouping: Sendable {
    package var gapAfterIcon: CGFloat = 8
    package var boxRadius: CGFloat = 8
    package var boxSpacing: CGFloat = 8
    package var disclosurePadding: CGFloat = 4
    package var noticeIconSize: CGFloat = 48
    package var gapBelowNoticeIcon: CGFloat = 16
    package var noticeSpacing: CGFloat = 4
    package var gapAboveNoticeActions: CGFloat = 12
    package var noticeMargin: CGFloat = 32
  }
}
