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
  func running(usualDuration: Double) -> RunningAnimation {
    RunningAnimation(timing: MediaTiming(self, usualDuration: usualDuration))
  }
}

open class CAAnimationGroup: CAAnimation {
  open var animations: [CAAnimation]?

  override func running(usualDuration: Double) -> RunningAnimation {
    var running = super.running(usualDuration: usualDuration)
    let duration = running.timing.duration
    let members = (animations ?? []).map { $0.running(usualDuration: duration) }.map { member in
      var member = member
      member.timing.isRemovedOnCompletion = false
      // One that fills the group still shows at the group's last moment.
      if member.timing.end >= duration {
        member.timing.fillMode = member.timing.fillMode.fillsBackwards ? .both : .forwards
      }
      return member
    }
    running.keyPaths = members.flatMap(\.keyPaths)
    running.change = { layer, fraction, _ in for member in members { member.apply(to: layer, at: fraction * duration) }
    }
    return running
  }
}

open class CAPropertyAnimation: CAAnimation {
  open var keyPath: String?
  open var isAdditive = false
  open var isCumulative = false

  public convenience init(keyPath: String?) {
    self.init()
    self.keyPath = keyPath
  }

  /// Gives the value at a fraction of one pass, from the value without the animation.
  func sampler(duration: Double) -> (_ fraction: Double, _ base: LayerValue) -> LayerValue { { $1 } }

  override func running(usualDuration: Double) -> RunningAnimation {
    var running = super.running(usualDuration: usualDuration)
    guard let keyPath else { return running }
    let sample = sampler(duration: running.timing.duration)
    running.keyPaths = [keyPath]
    running.change = { [isAdditive, isCumulative] layer, fraction, repeats in
      guard let property = layer.property(at: keyPath) else { return }
      let base = property.get(layer)
      var value = sample(fraction, base)
      if isCumulative, case .numbers = value { value = value.adding(sample(1, base), times: repeats) }
      property.set(layer, isAdditive ? base.adding(value) : value)
    }
    return running
  }
}

open class CABasicAnimation: CAPropertyAnimation {
  open var fromValue: Any?
  open var toValue: Any?
  open var byValue: Any?

  override func sampler(duration: Double) -> (Double, LayerValue) -> LayerValue {
    let (from, to, by) = (fromValue.map(LayerValue.init), toValue.map(LayerValue.init), byValue.map(LayerValue.init))
    return { fraction, base in
      let start = from ?? by.flatMap { to?.adding($0, times: -1) } ?? base
      return start.mixed(with: to ?? by.map { start.adding($0) } ?? base, fraction)
    }
  }
}

open class CASpringAnimation: CABasicAnimation {
  open var mass: CGFloat = 1
  open var stiffness: CGFloat = 100
  open var damping: CGFloat = 10
  open var initialVelocity: CGFloat = 0

  private var spring: Spring { Spring(mass: mass, stiffness: stiffness, damping: damping) }
  open var settlingDuration: CFTimeInterval { spring.settlingDuration }

  override func sampler(duration: Double) -> (Double, LayerValue) -> LayerValue {
    { [sample = super.sampler(duration: duration), spring, initialVelocity] fraction, base in
      sample(spring.value(target: 1.0, initialVelocity: Double(initialVelocity), time: fraction * duration), base)
    }
  }
}
