package import Lamina

/// All that a finger has done since it came down, in the screen's points.
package struct Touch: Sendable {
  package enum Phase: Sendable {
    case began, moved
    /// Only time has passed.
    case resting
    case lifted
    /// It has been lifted for too long for another tap to count with it.
    case over
  }

  /// What a second finger has done.
  package struct Pinch: Equatable, Sendable {
    package var scale, radians: Double

    package init(scale: Double, radians: Double) {
      self.scale = scale
      self.radians = radians
    }
  }

  /// A control stays pressed until the finger is so far outside it.
  package static let reach = 70.0

  package var phase = Phase.began
  package let start: Point
  package var location: Point { didSet { farthest = max(farthest, translation.length) } }
  package var velocity = Point.zero
  package let startTime: Double
  package var time: Double
  package let tapCount: Int
  package var pinch: Pinch?
  package private(set) var farthest = 0.0

  /// A finger that stays within so many points has not moved.
  package static let slop = 10.0
  /// A swipe from an edge of the screen starts within so many points of it.
  package static let edgeWidth = 24.0

  package init(at point: Point, time: Double, tapCount: Int) {
    start = point
    location = point
    startTime = time
    self.time = time
    self.tapCount = tapCount
  }

  package var translation: Point { location - start }
  package var isDown: Bool { phase != .lifted && phase != .over }
  package var hasMoved: Bool { farthest >= Self.slop || pinch != nil }

  package func hasLasted(_ seconds: Double) -> Bool { time - startTime >= seconds - 1e-6 }

  /// Whether it is so many taps.
  package func verdict(asTaps count: Int) -> Recognizer.Verdict {
    hasMoved || tapCount > count ? .fails : !isDown && tapCount == count ? .claims : .undecided
  }
}
