public struct Animation: Hashable, Sendable {
  private indirect enum Kind: Hashable {
    case curve(UnitCurve, duration: Double)
    case spring(Spring, velocity: Double)
    case delayed(Animation, by: Double)
    case sped(Animation, by: Double)
    case repeated(Animation, count: Double, autoreverses: Bool)
    case held(progress: Double)
    case custom(RecordedCourse)
  }

  private let kind: Kind
  /// Whether it would ease from the stiffness of a spring that it interrupts to its own.
  private var blends = false

  private init(_ kind: Kind) { self.kind = kind }

  public init(_ animation: some CustomAnimation) { kind = .custom(RecordedCourse(of: animation)) }

  public static let `default` = spring(response: 0.55, dampingFraction: 1)

  private static let usualDuration = 0.35
  public static let linear = linear(duration: usualDuration)
  public static let easeIn = easeIn(duration: usualDuration)
  public static let easeOut = easeOut(duration: usualDuration)
  public static let easeInOut = easeInOut(duration: usualDuration)

  public static func linear(duration: TimeInterval) -> Animation { timingCurve(.linear, duration: duration) }
  public static func easeIn(duration: TimeInterval) -> Animation { timingCurve(.easeIn, duration: duration) }
  public static func easeOut(duration: TimeInterval) -> Animation { timingCurve(.easeOut, duration: duration) }
  public static func easeInOut(duration: TimeInterval) -> Animation { timingCurve(.easeInOut, duration: duration) }

  public static func timingCurve(_ curve: UnitCurve, duration: TimeInterval) -> Animation {
    Animation(.curve(curve, duration: max(duration, 0)))
  }

  public static func timingCurve(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double, duration: TimeInterval = 0.35)
    -> Animation
  {
    timingCurve(UnitCurve(x1, y1, x2, y2), duration: duration)
  }

  public static let spring = spring(duration: 0.5)
  public static let smooth = smooth(duration: 0.5)
  public static let snappy = snappy(duration: 0.5)
  public static let bouncy = bouncy(duration: 0.5)
  public static let interactiveSpring = interactiveSpring(response: 0.15)
  public static let interpolatingSpring = interpolatingSpring(duration: 0.5)

  public static func spring(_ spring: Spring, blendDuration: TimeInterval = 0) -> Animation {
    var animation = interpolatingSpring(spring)
    animation.blends = blendDuration > 0
    return animation
  }

  public static func spring(duration: TimeInterval = 0.5, bounce: Double = 0, blendDuration: Double = 0) -> Animation {
    spring(Spring(duration: duration, bounce: bounce), blendDuration: blendDuration)
  }

  @_disfavoredOverload
  public static func spring(response: Double = 0.5, dampingFraction: Double = 0.825, blendDuration: TimeInterval = 0)
    -> Animation
  {
    spring(Spring(response: response, dampingRatio: dampingFraction), blendDuration: blendDuration)
  }

  public static func interactiveSpring(
    response: Double = 0.15, dampingFraction: Double = 0.86, blendDuration: TimeInterval = 0.25
  ) -> Animation {
    spring(response: response, dampingFraction: dampingFraction, blendDuration: blendDuration)
  }

  @_disfavoredOverload
  public static func interactiveSpring(
    duration: TimeInterval = 0.15, extraBounce: Double = 0, blendDuration: TimeInterval = 0.25
  ) -> Animation {
    spring(.snappy(duration: duration, extraBounce: extraBounce), blendDuration: blendDuration)
  }

  public static func smooth(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
    spring(.smooth(duration: duration, extraBounce: extraBounce))
  }

  public static func snappy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
    spring(.snappy(duration: duration, extraBounce: extraBounce))
  }

  public static func bouncy(duration: TimeInterval = 0.5, extraBounce: Double = 0) -> Animation {
    spring(.bouncy(duration: duration, extraBounce: extraBounce))
  }

  public static func interpolatingSpring(_ spring: Spring, initialVelocity: Double = 0) -> Animation {
    Animation(.spring(spring, velocity: initialVelocity))
  }

  public static func interpolatingSpring(
    mass: Double = 1, stiffness: Double, damping: Double, initialVelocity: Double = 0
  )
    -> Animation
  {
    interpolatingSpring(Spring(mass: mass, stiffness: stiffness, damping: damping), initialVelocity: initialVelocity)
  }

  public static func interpolatingSpring(duration: TimeInterval = 0.5, bounce: Double = 0, initialVelocity: Double = 0)
    -> Animation
  {
    interpolatingSpring(Spring(duration: duration, bounce: bounce), initialVelocity: initialVelocity)
  }

  /// One that stays part of the way for ever.
  static func held(at progress: Double) -> Animation { Animation(.held(progress: progress)) }

  public func delay(_ delay: TimeInterval) -> Animation { Animation(.delayed(self, by: delay)) }
  public func speed(_ speed: Double) -> Animation { Animation(.sped(self, by: max(speed, 0))) }

  public func repeatCount(_ count: Int, autoreverses: Bool = true) -> Animation {
    Animation(.repeated(self, count: Double(max(count, 1)), autoreverses: autoreverses))
  }

  public func repeatForever(autoreverses: Bool = true) -> Animation {
    Animation(.repeated(self, count: .infinity, autoreverses: autoreverses))
  }

  func wouldBlend(with earlier: Animation) -> Bool {
    guard blends, case .spring(let own, _) = kind, case .spring(let other, _) = earlier.kind else { return false }
    return own.response != other.response
  }

  /// Until nothing moves.
  var duration: Double { length(ofSpring: \.settlingDuration) }
  /// Until it looks done, which for a spring is before its last small swings.
  var logicalDuration: Double { length(ofSpring: \.response) }

  private func length(ofSpring springLength: (Spring) -> Double) -> Double {
    switch kind {
    case .curve(_, let duration): duration
    case .held: .infinity
    case .custom(let course): course.duration
    case .spring(let spring, _): springLength(spring)
    case .delayed(let base, let delay): base.length(ofSpring: springLength) + delay
    case .sped(let base, let speed): speed > 0 ? base.length(ofSpring: springLength) / speed : .infinity
    case .repeated(let base, let count, _): base.duration > 0 ? base.duration * count : 0
    }
  }

  /// From 0 at the old value to 1 at the new.
  func progress(at time: Double) -> Double {
    guard time < duration else { return 1 }
    switch kind {
    case .held(let progress): return progress
    case .custom(let course): return course.progress(at: time)
    case .curve(let curve, let duration): return curve.value(at: time / duration)
    case .spring(let spring, let velocity): return spring.value(target: 1.0, initialVelocity: velocity, time: time)
    case .delayed(let base, let delay): return time < delay ? 0 : base.progress(at: time - delay)
    case .sped(let base, let speed): return base.progress(at: time * speed)
    case .repeated(let base, _, let autoreverses):
      guard base.duration.isFinite else { return base.progress(at: time) }
      let passes = (time / base.duration).rounded(.down)
      let forward = base.progress(at: time - passes * base.duration)
      return autoreverses && passes.truncatingRemainder(dividingBy: 2) == 1 ? 1 - forward : forward
    }
  }
}
