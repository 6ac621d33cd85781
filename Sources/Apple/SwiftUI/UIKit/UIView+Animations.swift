import LaminaRuntime
import LaminaTime

extension UIView {
  public struct AnimationOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let allowUserInteraction = Self(rawValue: 1 << 1), beginFromCurrentState = Self(rawValue: 1 << 2),
      `repeat` = Self(rawValue: 1 << 3),
      autoreverse = Self(rawValue: 1 << 4), curveEaseInOut = Self([]), curveEaseIn = Self(rawValue: 1 << 16),
      curveEaseOut = Self(rawValue: 2 << 16),
      curveLinear = Self(rawValue: 3 << 16), calculationModeLinear = Self([])

    fileprivate var curve: CAMediaTimingFunctionName {
      [.easeInEaseOut, .easeIn, .easeOut, .linear][Int(rawValue >> 16 & 3)]
    }
  }

  public typealias KeyframeAnimationOptions = AnimationOptions

  public static func animate(withDuration duration: TimeInterval, animations: () -> Void) {
    animate(withDuration: duration, delay: 0, animations: animations)
  }

  public static func animate(withDuration duration: TimeInterval, animations: () -> Void, completion: ((Bool) -> Void)?)
  {
    animate(withDuration: duration, delay: 0, animations: animations, completion: completion)
  }

  public static func animate(
    withDuration duration: TimeInterval, delay: TimeInterval, options: AnimationOptions = [], animations: () -> Void,
    completion: ((Bool) -> Void)? = nil
  ) {
    run(animations, duration: duration, delay: delay, options: options, completion: completion) {
      let animation = CABasicAnimation()
      animation.timingFunction = CAMediaTimingFunction(name: options.curve)
      return animation
    }
  }

  public static func animate(
    withDuration duration: TimeInterval, delay: TimeInterval, usingSpringWithDamping ratio: CGFloat,
    initialSpringVelocity velocity: CGFloat,
    options: AnimationOptions = [], animations: () -> Void, completion: ((Bool) -> Void)? = nil
  ) {
    let spring = Spring(settlingDuration: duration, dampingRatio: ratio)
    run(animations, duration: duration, delay: delay, options: options, completion: completion) {
      let animation = CASpringAnimation()
      (animation.stiffness, animation.damping, animation.initialVelocity) = (spring.stiffness, spring.damping, velocity)
      return animation
    }
  }

  public static func animateKeyframes(
    withDuration duration: TimeInterval, delay: TimeInterval, options: KeyframeAnimationOptions = [],
    animations: () -> Void, completion: ((Bool) -> Void)? = nil
  ) {
    if !options.isDisjoint(with: [.repeat, .autoreverse]) {
      Device.current.warn(notDrawn: "the repeating of a view's keyframes")
    }
    animate(
      withDuration: duration, delay: delay, options: .curveLinear,
      animations: { CATransaction.run(animations) { $0.isInKeyframes = true } }, completion: completion)
  }

  public static func addKeyframe(
    withRelativeStartTime start: Double, relativeDuration length: Double, animations: () -> Void
  ) {
    guard let whole = CATransaction.viewAnimation else { return animations() }
    CATransaction.run(animations) {
      $0.viewAnimation = {
        let step = whole()
        step.beginTime += start * step.duration
        step.duration *= length
        return step
      }
    }
  }

  public static func performWithoutAnimation(_ changes: () -> Void) {
    CATransaction.run(changes) { $0.viewAnimation = nil }
  }

  private static func run(
    _ changes: () -> Void, duration: Double, delay: Double, options: AnimationOptions, completion: ((Bool) -> Void)?,
    _ make: @escaping () -> CABasicAnimation
  ) {
    CATransaction.run(changes) { transaction in
      transaction.completion = completion.map { completion in { completion(true) } }
      transaction.viewAnimation = {
        let animation = make()
        animation.duration = max(duration, PictureClock.tolerance)
        animation.beginTime = CACurrentMediaTime() + delay
        animation.fillMode = .backwards
        animation.autoreverses = options.contains(.autoreverse)
        animation.repeatCount = options.contains(.repeat) ? .infinity : 0
        return animation
      }
    }
  }
}
