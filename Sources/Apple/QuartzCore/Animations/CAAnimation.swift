public protocol CAAnimationDelegate: AnyObject {
  func animationDidStart(_ animation: CAAnimation)
  func animationDidStop(_ animation: CAAnimation, finished: Bool)
}

extension CAAnimationDelegate {
  public func animationDidStart(_ animation: CAAnimation) {}
  public func animationDidStop(_ animation: CAAnimation, finished: Bool) {}
}

open class CAAnimation: NSObject {
  open var beginTime: CFTimeInterval = 0
  open var duration: CFTimeInterval = 0
  open var speed: Float = 1
  open var timeOffset: CFTimeInterval = 0
  open var repeatCount: Float = 0
  open var repeatDuration: CFTimeInterval = 0
  open var autoreverses = false
  open var fillMode = CAMediaTimingFillMode.removed
  open var isRemovedOnCompletion = true
  open var timingFunction: CAMediaTimingFunction?
  open var delegate: (any CAAnimationDelegate)?

  public override init() {}

  /// A layer keeps the animation as it is when added, whatever is done to it later.
  func running(on layer: CALayer, usualDuration: Double) -> RunningAnimation {
    RunningAnimation(timing: MediaTiming(self, usualDuration: usualDuration))
  }
}

open class CAAnimationGroup: CAAnimation {
  open var animations: [CAAnimation]?

  override func running(on layer: CALayer, usualDuration: Double) -> RunningAnimation {
    var running = super.running(on: layer, usualDuration: usualDuration)
    let duration = running.timing.duration
    let members = (animations ?? []).map { animation in
      var member = animation.running(on: layer, usualDuration: duration)
      member.timing.isRemovedOnCompletion = false
      // One that fills the group still shows at the group's last moment.
      if member.timing.end >= duration {
        member.timing.fillMode = member.timing.fillMode.fillsBackwards ? .both : .forwards
      }
      return member
    }
    running.keys = members.flatMap(\.keys)
    running.change = { layer, progress in
      for member in members { member.apply(to: layer, at: progress.fraction * duration) }
    }
    return running
  }
}
