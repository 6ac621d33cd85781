public enum UIViewAnimatingPosition: Sendable { case end, start, current }

extension UIView {
  public enum AnimationCurve: Int, Sendable { case easeInOut, easeIn, easeOut, linear }
}

/// It runs from start to end. It cannot be paused or scrubbed.
@MainActor @preconcurrency open class UIViewPropertyAnimator: NSObject {
  public let duration: TimeInterval
  public private(set) var isRunning = false
  private var options: UIView.AnimationOptions = []
  private var dampingRatio: CGFloat?
  private var changes: [() -> Void]
  private var completions: [(UIViewAnimatingPosition) -> Void] = []

  public init(duration: TimeInterval, curve: UIView.AnimationCurve, animations: (() -> Void)? = nil) {
    self.duration = duration
    options = UIView.AnimationOptions(rawValue: UInt(curve.rawValue) << 16)
    changes = animations.map { [$0] } ?? []
  }

  public convenience init(duration: TimeInterval, dampingRatio: CGFloat, animations: (() -> Void)? = nil) {
    self.init(duration: duration, curve: .easeInOut, animations: animations)
    self.dampingRatio = dampingRatio
  }

  @discardableResult public class func runningPropertyAnimator(
    withDuration duration: TimeInterval, delay: TimeInterval, options: UIView.AnimationOptions = [],
    animations: @escaping () -> Void, completion: ((UIViewAnimatingPosition) -> Void)? = nil
  ) -> UIViewPropertyAnimator {
    let animator = UIViewPropertyAnimator(duration: duration, curve: .easeInOut, animations: animations)
    animator.options = options
    if let completion { animator.addCompletion(completion) }
    animator.startAnimation(afterDelay: delay)
    return animator
  }

  open func addAnimations(_ animation: @escaping () -> Void) { changes.append(animation) }
  open func addCompletion(_ completion: @escaping (UIViewAnimatingPosition) -> Void) { completions.append(completion) }
  open func startAnimation() { startAnimation(afterDelay: 0) }

  open func startAnimation(afterDelay delay: TimeInterval) {
    isRunning = true
    func change() { for change in changes { change() } }
    func finish(_: Bool) {
      isRunning = false
      for completion in completions { completion(.end) }
    }
    guard let dampingRatio else {
      return UIView.animate(
        withDuration: duration, delay: delay, options: options, animations: change, completion: finish)
    }
    UIView.animate(
      withDuration: duration, delay: delay, usingSpringWithDamping: dampingRatio, initialSpringVelocity: 0,
      animations: change, completion: finish)
  }
}
