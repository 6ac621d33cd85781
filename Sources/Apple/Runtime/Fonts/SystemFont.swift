internal import Foundation
internal import Lamina

/// San Francisco's proportions, as shares of its size, as UIKit reports them.
package enum SystemFont {
  package static let ascent = 0.952
  package static let descent = 0.241
  package static let lineHeight = ascent + descent
  package static let capHeight = 0.705
  static let monospacedAdvance = 0.618
  /// From this size up, the system takes the cut for display.
  static let leastDisplaySize = 20.0

  /// By size, in thousandths, from Apple's Human Interface Guidelines.
  private static let trackings = RecordedCurve([
    6: 41, 8: 25.4, 9: 18.6, 10: 11.7, 12: 0, 13: -5.9, 15: -15.6, 16: -19.5, 17: -25.4, 20: -22.5, 21: -17.1,
    22: -11.7, 24: 2.9, 25: 5.4, 26: 8.3, 28: 13.7, 32: 12.7, 33: 11.7, 36: 10.3, 40: 9.3, 48: 7.3, 56: 5.4, 64: 3.4,
    72: 2, 80: 0,
  ])
  /// By size, how far the widths have gone from the cut for text to that for display.
  private static let displayShares = RecordedCurve([17: 0, 19: 1.0 / 11, 24: 9.0 / 11, 28: 1])
  /// By weight, how far the widths have gone from regular to ultra light (-1) or to black (1).
  private static let weightShares = RecordedCurve([
    100: -1, 200: -0.784, 300: -0.341, 400: 0, 500: 0.183, 600: 0.317, 700: 0.5, 800: 0.767, 900: 1,
  ])
  /// By size, how large an emoji is, and how much room it takes. Small ones are larger than their text.
  private static let emojiSizes = RecordedCurve([16: 1.25, 20: 1.1, 24: 1])
  private static let emojiAdvances = RecordedCurve([17: 1.35, 20: 1.25, 30: 1.16, 60: 1.07, 120: 1.03])

  /// In points.
  static func tracking(at size: Double) -> Double { trackings[size] * size / 1000 }
  static func emojiSize(at size: Double) -> Double { emojiSizes[size] }
  static func emojiAdvance(at size: Double) -> Double { emojiAdvances[size] }

  /// One instance of the variable font.
  struct Cut: Hashable {
    private let displayShare, weightShare: Double
    private let hasEvenDigits: Bool

    /// A size that is animated has few instances.
    private static let stepsInAPoint = 4.0
    /// The signs of arithmetic are as wide as even digits.
    private static let evenDigit: Unicode.Scalar = "+"
    /// Times have it before AM and PM.
    private static let narrowSpace = (scalar: "\u{202F}" as Unicode.Scalar, advance: 0.143)

    init(size: Double, weight: FontWeight, hasEvenDigits: Bool) {
      displayShare = displayShares[(size * Self.stepsInAPoint).rounded() / Self.stepsInAPoint]
      weightShare = weightShares[weight.rawValue]
      self.hasEvenDigits = hasEvenDigits
    }

    /// Nil for a character of which there is no record.
    func advance(of scalar: Unicode.Scalar) -> Double? {
      if scalar == Self.narrowSpace.scalar { return Self.narrowSpace.advance }
      let isEven = hasEvenDigits && ("0"..."9").contains(scalar)
      guard let recorded = advances[isEven ? Self.evenDigit : scalar] ?? advances[Self.plain(scalar)] else {
        return nil
      }
      func atWeight(regular: Int) -> Double {
        recorded[regular] + abs(weightShare) * (recorded[regular + (weightShare < 0 ? -1 : 1)] - recorded[regular])
      }
      let text = atWeight(regular: 1)
      return (text + displayShare * (atWeight(regular: 4) - text)) / 1000
    }

    /// A letter is as wide with an accent as without.
    private static func plain(_ scalar: Unicode.Scalar) -> Unicode.Scalar {
      if scalar == "\u{A0}" { return " " }
      return String(scalar).decomposedStringWithCanonicalMapping.unicodeScalars.first ?? scalar
    }
  }
}
