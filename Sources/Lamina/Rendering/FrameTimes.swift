/// The frames of an animation that are to be written, and the moment that each shows.
struct FrameTimes {
  private(set) var numbers: Range<Int>
  private(set) var rate: Double
  /// The time of frame 0.
  private var start = 0.0
  /// Whether the last of these frames shows the scene at rest.
  private let endsAtRest: Bool

  init(of scene: Scene, options: RenderOptions) throws {
    rate = scene.framesPerSecond
    guard scene.duration >= 0, rate > 0, rate.isFinite else {
      throw LaminaError("the duration must not be negative, and the frame rate must be above 0")
    }
    let count = max((scene.duration * rate).rounded(), 1)
    try options.limits.check(count, against: .frames, "an animation of \(count.text) frames")
    let last = Int(count) - 1
    let wanted = options.frames ?? 0...last
    guard (0...last).contains(wanted.lowerBound) else {
      throw LaminaError("there is no frame \(wanted.lowerBound): the frames are 0..\(last)")
    }
    numbers = wanted.lowerBound..<min(wanted.upperBound, last) + 1
    endsAtRest = scene.endsAtRest && last > 0 && numbers.contains(last)
  }

  subscript(number: Int) -> Double { endsAtRest && number == numbers.last ? .infinity : start + Double(number) / rate }

  /// Covers the same stretch of time with fewer frames, if the rate is above `most`.
  mutating func limitRate(to most: Double) {
    guard rate > most else { return }
    start = Double(numbers.lowerBound) / rate
    numbers = 0..<max(Int((Double(numbers.count) * most / rate).rounded()), 1)
    rate = most
  }
}
