import LaminaRuntime
import LaminaTime

extension UIView {
  public struct AnimationOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let allowUserInteraction = Self(rawValue: 1 << 1)
    /// Every animation does, with or without this.
    public static let beginFromCurrentState = Self(rawValue: 1 << 2)
    public static let `repeat` = Self(rawValue: 1 << 3)
    public static let autoreverse = Self(rawValue: 1 << 4)
    public static let layoutSubviews = Self(rawValue: 1 << 0)
    public static let allowAnimatedContent = Self(rawValue: 1 << 7)
    public static let transitionFlipFromLeft = Self(rawValue: 1 << 20)
    public static let transitionFlipFromRight = Self(rawValue: 2 << 20)
    public static let transitionCurlUp = Self(rawValue: 3 << 20)
    public static let transitionCurlDown = Self(rawValue: 4 << 20)
    public static let transitionCrossDissolve = Self(rawValue: 5 << 20)
    public static let transitionFlipFromTop = Self(rawValue: 6 << 20)
    public static let transitionFlipFromBottom = Self(rawValue: 7 << 20)
    public static let curveEaseInOut: Self = []
    public static let curveEaseIn = Self(rawValue: 1 << 16)
    public static let curveEaseOut = Self(rawValue: 2 << 16)
    public static let curveLinear = Self(rawValue: 3 << 16)

    fileprivate var curve: CAMediaTimingFunctionName {
      switch intersection(.curveLinear) {
      case .curveEaseIn: .easeIn
      case .curveEaseOut: .easeOut
      case .curveLinear: .linear
      default: .easeInEaseOut
      }
    }
  }

  public struct KeyframeAnimationOptions: OptionSet, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let allowUserInteraction = Self(rawValue: 1 << 1)
    public static let beginFromCurrentState = Self(rawValue: 1 << 2)
    public static let `repeat` = Self(rawValue: 1 << 3)
    public static let autoreverse = Self(rawValue: 1 << 4)
    public static let calculationModeLinear: Self = []
    public static let calculationModeDiscrete = Self(rawValue: 1 << 10)
    public static let calculationModePaced = Self(rawValue: 2 << 10)
    public static let calculationModeCubic = Self(rawValue: 3 << 10)
    public static let calculationModeCubicPaced = Self(rawValue: 4 << 10)
  }

  public static func animate(withDuration duration: TimeInterval, animations: () -> Void) {
    animate(withDuration: duration, delay: 0, animations: animations)
  }

  public static func animate(
    withDuration duration: TimeInterval, animations: () -> Void, completion: ((Bool) -> Void)?
  ) {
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
    initialSpringVelocity velocity: CGFloat, options: AnimationOptions = [], animations: () -> Void,
    completion: ((Bool) -> Void)? = nil
  ) {
    let spring = Oscillator(settlingDuration: duration, dampingRatio: ratio)
    run(animations, duration: duration, delay: delay, options: options, completion: completion) {
      let animation = CASpringAnimation()
      animation.stiffness = spring.stiffness
      animation.damping = spring.damping
      animation.initialVelocity = velocity
      return animation
    }
  }

  public static func transition(
    with view: UIView, duration: TimeInterval, options: AnimationOptions = [], animations: (() -> Void)?,
    completion: ((Bool) -> Void)? = nil
  ) {
    performWithoutAnimation { animations?() }
    let transition = CATransition()
    transition.duration = duration
    if !options.isDisjoint(with: .transitionFlipFromBottom),
      options.intersection(.transitionFlipFromBottom) != .transitionCrossDissolve
    {
      unsupported("flips and curls of a view", instead: "it fades")
    }
    func start() { view.layer.add(transition, forKey: kCATransition) }
    CATransaction.run(start) { $0.completion.block = completion }
  }

  public static func animateKeyframes(
    withDuration duration: TimeInterval, delay: TimeInterval, options: KeyframeAnimationOptions = [],
    animations: () -> Void, completion: ((Bool) -> Void)? = nil
  ) {
    if !options.isDisjoint(with: [.repeat, .autoreverse]) {
      unsupported("repeats of a view's keyframes", instead: "they run once")
    }
    if !options.isDisjoint(with: [.calculationModeCubic, .calculationModeCubicPaced]) {
      unsupported("calculation modes of a view's keyframes", instead: "they are linear")
    }
    func steps() { CATransaction.run(animations) { $0.isInKeyframes = true } }
    animate(withDuration: duration, delay: delay, options: .curveLinear, animations: steps, completion: completion)
  }

  public static func addKeyframe(
    withRelativeStartTime start: Double, relativeDuration length: Double, animations: () -> Void
  ) {
    guard let whole = CATransaction.current.viewAnimation else { return animations() }
    CATransaction.run(animations) { transaction in
      transaction.viewAnimation = {
        let step = whole()
        step.beginTime += start * step.duration
        step.duration = max(step.duration * length, PictureClock.tolerance)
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
      transaction.completion.block = completion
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
